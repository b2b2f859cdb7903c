import DataLoader from "dataloader";
import type { Viewer } from "../core/access.ts";
import type { Db } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import { layersIn, versionsIn, type LayersFor, type ScopedLayers } from "./snapshot-layers.ts";
import { snapshotReader, type Scope } from "./snapshot.ts";

export type LayerLoader = (scope: Scope, viewer: Viewer) => Promise<ScopedLayers>;

/** Scopes asked for in the same tick, by any number of callers, share one query. */
export function createLayerLoader(store: Store): LayerLoader {
  const read = layerReader(store, store.db);
  const loader = new DataLoader<Scope, LayersFor>(
    async (scopes) => {
      const layersFor = await read(scopes);
      return scopes.map(() => layersFor);
    },
    { cache: false, maxBatchSize: 1000 },
  );
  return async (scope, viewer) => (await loader.load(scope))(scope, viewer);
}

/** For a write, which has to read through its own transaction. */
export async function readLayers(store: Store, tx: Db, scope: Scope): Promise<ScopedLayers> {
  return (await layerReader(store, tx)([scope]))(scope);
}

function layerReader({ definitions }: Store, db: Db): (scopes: readonly Scope[]) => Promise<LayersFor> {
  const readSnapshot = snapshotReader(db);
  return async (scopes) => {
    const snapshot = await readSnapshot(scopes);
    // A definition never changes, so reading it afterwards gives what the snapshot would have.
    return layersIn(snapshot, await definitions.getAll(db, versionsIn(snapshot, scopes)));
  };
}
