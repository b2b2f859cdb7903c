import type { Db } from "../database/database.ts";
import type { Store } from "../log/store.ts";
import { layersIn, versionsIn, type ScopedLayers } from "./snapshot-layers.ts";
import { readSnapshot, type Scope, type Snapshot } from "./snapshot.ts";

/** For a write, which has to read through its own transaction, and never from the cache. */
export async function readLayers(store: Store, tx: Db, scope: Scope): Promise<ScopedLayers> {
  return layersOf(store, tx, await readSnapshot(tx, [scope]), scope);
}

export async function layersOf(
  { definitions }: Store,
  tx: Db,
  snapshot: Snapshot,
  scope: Scope,
): Promise<ScopedLayers> {
  return layersIn(snapshot, await definitions.getAll(tx, versionsIn(snapshot, [scope])))(scope);
}
