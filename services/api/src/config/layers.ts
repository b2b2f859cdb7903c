import type { Db } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import { layersIn, versionsIn, type ScopedLayers } from "./snapshot-layers.ts";
import { readSnapshot, type Scope } from "./snapshot.ts";

/** For a write, which has to read through its own transaction, and never from the cache. */
export async function readLayers({ definitions }: Store, tx: Db, scope: Scope): Promise<ScopedLayers> {
  const snapshot = await readSnapshot(tx, [scope]);
  return layersIn(snapshot, await definitions.getAll(tx, versionsIn(snapshot, [scope])))(scope);
}
