import type { Problem } from "@reins/agent-defs";
import type { LayerLoader } from "../config/layers.ts";
import type { Keyring } from "../core/keyring.ts";
import type { ModelSource } from "../core/model.ts";
import type { Store } from "../store/store.ts";

/** Whoever a token stands for. */
export interface Viewer {
  name: string;
  role: "ADMIN";
}

/** What a running server is made of. */
export interface Services {
  store: Store;
  loadLayers: LayerLoader;
  models: ModelSource;
  keyring: Keyring;
  catalog: { readonly problems: Problem[]; reload(): void; keepAlive(): Promise<void> };
}

export type Context = Services & { viewer: Viewer };
