import type { View } from "../base/view.ts";
import { ReinsError } from "../client/request.ts";
import { retryDelay } from "../client/retry-delay.ts";
import type { Draft } from "../editing/draft.ts";
import type { Problem } from "../editing/target.ts";
import type { ImpactFieldsFragment } from "./generated/impact.ts";

export interface DryRun {
  /** The write that it is about, or will be. */
  writeJson: string;
  /** While this is true, the rest is about an earlier write. */
  isPending: boolean;
  impact?: ImpactFieldsFragment | null;
  warnings?: Problem[];
  /** Why there is no impact. */
  reason?: Problem;
}

const PAUSE_MS = 400;

const dryRuns = new WeakMap<object, DryRun>();

/** What saving a draft would do, by a dry run that follows each pause in the editing. */
export function dryRunOf<Fields extends object>(view: View, draft: Draft<Fields>): DryRun | undefined {
  const { store } = view;
  const { write } = draft;
  if (!write || !store) return void dryRuns.delete(draft);
  const writeJson = JSON.stringify(write);
  const last = dryRuns.get(draft);
  if (last?.writeJson === writeJson) return last;

  const dryRun: DryRun = { ...last, writeJson, isPending: true };
  dryRuns.set(draft, dryRun);
  let failures = 0;
  const run = async (): Promise<void> => {
    if (dryRuns.get(draft) !== dryRun) return;
    const { impact, warnings, errors } = await draft.target
      .save(store.read, { ...write, dryRun: true })
      .catch((cause) => {
        const error = ReinsError.from(cause);
        const delay = retryDelay(error, ++failures);
        if (delay && view.host.isConnected) setTimeout(() => void run(), delay);
        return { impact: null, warnings: [], errors: [error] };
      });
    Object.assign(dryRun, { impact, warnings, reason: errors[0], isPending: false });
    view.update();
  };
  setTimeout(() => void run(), PAUSE_MS);
  return dryRun;
}
