import { ofKind, recordOf, type Change } from "./kind.ts";
import type { RecordReader } from "./record-reader.ts";

/** The keys of these projects by their ids, also of projects that the changes create or delete. */
export async function projectKeys(
  records: RecordReader,
  changes: Change[],
  ids: (string | null | undefined)[],
): Promise<Map<string, string>> {
  const asked = [...new Set(ids)].filter((id) => id != null);
  const found = await Promise.all(asked.map((id) => records.find("PROJECT", id)));
  const changed = ofKind(changes, "PROJECT").map(recordOf);
  return new Map([...found, ...changed].flatMap((project) => (project ? [[project.id, project.key]] : [])));
}
