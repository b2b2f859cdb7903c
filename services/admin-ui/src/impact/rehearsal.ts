import type { View } from "../base/view.ts";
import { ReinsError, request } from "../client/request.ts";
import type { Send } from "../client/resource.ts";
import type { Draft } from "../editing/draft.ts";
import type { ImpactFieldsFragment } from "./generated/impact.ts";

export interface Rehearsal {
  /** The write that it is about, or will be. */
  about: string;
  /** While this is true, the rest is about an earlier write. */
  isPending: boolean;
  impact?: ImpactFieldsFragment | null;
  /** Why there is no impact. */
  reason?: string;
}

const PAUSE_MS = 400;

const rehearsals = new WeakMap<object, Rehearsal>();

/** What saving a draft would do, by a dry run that follows each pause in the editing. */
export function rehearse<Fields extends object>(view: View, draft: Draft<Fields>): Rehearsal | undefined {
  const { store } = view;
  const { write } = draft;
  if (!write || !store) return void rehearsals.delete(draft);
  const about = JSON.stringify(write);
  const last = rehearsals.get(draft);
  if (last?.about === about) return last;

  const rehearsal: Rehearsal = { ...last, about, isPending: true };
  rehearsals.set(draft, rehearsal);
  // Not the store's `write`, after which the whole page is read again.
  const send: Send = (operation, variables) => request(store.server, operation, variables);
  const run = async (): Promise<void> => {
    if (rehearsals.get(draft) !== rehearsal) return;
    const { impact, errors } = await draft.target
      .save(send, { ...write, dryRun: true })
      .catch((error) => ({ impact: null, errors: [ReinsError.from(error)] }));
    Object.assign(rehearsal, { impact, reason: errors[0]?.message, isPending: false });
    view.update();
  };
  setTimeout(() => void run(), PAUSE_MS);
  return rehearsal;
}
