import type { Problem } from "@reins/agent-defs/internal";
import type { LayerLoader } from "../configs/layer-cache.ts";
import type { Viewer } from "../core/access.ts";
import type { AddressRange } from "../core/addresses.ts";
import { AnswerBudget } from "../core/budget/answer-budget.ts";
import { ReinsError } from "../core/errors.ts";
import type { Keyring } from "../core/keyring.ts";
import type { ModelSource } from "../core/model.ts";
import type { Caller } from "../database/reading/reader.ts";
import { RequestStore, type Store } from "../log/store.ts";

/** What a running server is made of. */
export interface Services {
  store: Store;
  loadLayers: LayerLoader;
  models: ModelSource;
  keyring: Keyring;
  runRetentionDays: number | null;
  /** Whether people can sign in through OpenID Connect. */
  hasSignIn: boolean;
  webhooks: { allowed: AddressRange[]; consoleUrl: string };
  catalog: { readonly problems: Problem[]; reload(): void; keepAlive(): Promise<void> };
}

/** Who asks, and on whose account. */
export interface Asker extends Caller {
  viewer: Viewer;
  /** Whether nobody is waiting for the answer any more. */
  hasLeft?: () => boolean;
}

/** What one answer is worked out with. */
export interface Context extends Services {
  store: RequestStore;
  viewer: Viewer;
  budget: AnswerBudget;
  hasLeft: Asker["hasLeft"];
  /** Set where `store.records` and `loadLayers` read as of a revision. A statement on the tables must heed it. */
  past?: { revision: number; now: Context };
}

export function contextFor(services: Services, { viewer, account, checkToken, hasLeft }: Asker): Context {
  const budget = new AnswerBudget(account);
  const caller: Caller = {
    account,
    checkToken:
      checkToken &&
      ((...args) =>
        checkToken(...args).catch((error: unknown) => {
          // A token that has ended fails the whole request, as it would have at the start.
          if (error instanceof ReinsError && error.code === "UNAUTHENTICATED") budget.load.refuse(error);
          throw error;
        })),
  };
  return {
    viewer,
    budget,
    hasLeft,
    ...services,
    store: new RequestStore(services.store, caller, budget.load),
  };
}
