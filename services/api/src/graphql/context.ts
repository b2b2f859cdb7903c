import type { Problem } from "@reins/agent-defs/internal";
import type { LayerLoader } from "../configs/layer-cache.ts";
import type { Viewer } from "../core/access.ts";
import { AnswerBudget } from "../core/answer-budget.ts";
import type { Keyring } from "../core/keyring.ts";
import type { ModelSource } from "../core/model.ts";
import { RequestStore, type Store } from "../log/store.ts";

/** What a running server is made of. */
export interface Services {
  store: Store;
  loadLayers: LayerLoader;
  models: ModelSource;
  keyring: Keyring;
  catalog: { readonly problems: Problem[]; reload(): void; keepAlive(): Promise<void> };
}

/** What one answer is worked out with. */
export type Context = Services & { viewer: Viewer; budget: AnswerBudget };

export function contextFor(services: Services, viewer: Viewer): Context {
  const budget = new AnswerBudget();
  return { viewer, budget, ...services, store: new RequestStore(services.store, budget.load) };
}
