import { blueprintAt, versionAddress, type Blueprint } from "../../core/definition.ts";
import { blueprintNotFound } from "../../core/errors.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import type { RecordReader } from "../../log/record-reader.ts";

/** At its current version unless another is named. */
export async function findBlueprint(
  records: RecordReader,
  key: string,
  version?: string | null,
): Promise<Blueprint | null> {
  const record = await records.find("BLUEPRINT", key);
  const definition = record && (await records.definition(versionAddress(key, version ?? record.version)));
  return record && definition?.key === key ? blueprintAt(record, definition) : null;
}

export async function requireBlueprint(records: RecordReader, key: string): Promise<BlueprintRecord> {
  const blueprint = await records.find("BLUEPRINT", key);
  if (!blueprint) throw blueprintNotFound(key);
  return blueprint;
}
