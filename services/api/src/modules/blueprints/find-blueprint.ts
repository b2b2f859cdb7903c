import { blueprintAt, type Blueprint } from "../../core/definition.ts";
import type { Db } from "../../database/database.ts";
import { findRecord } from "../../log/lookups.ts";
import type { Store } from "../../log/store.ts";

/** At its current version unless another is named. */
export async function findBlueprint(
  store: Store,
  db: Db,
  key: string,
  version?: string | null,
): Promise<Blueprint | null> {
  const record = await findRecord(db, "BLUEPRINT", key);
  const definition = record && (await store.definitions.get(db, version ?? record.version));
  return record && definition?.key === key ? blueprintAt(record, definition) : null;
}
