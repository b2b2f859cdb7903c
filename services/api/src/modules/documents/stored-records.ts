import type { Part } from "../../configs/parts.ts";
import type { AnyRecord } from "../../core/records.ts";
import { anyOf } from "../../log/filter.ts";
import { inScope } from "../../log/kinds.ts";
import type { RecordReader } from "../../log/record-reader.ts";

export interface Scopes {
  global: boolean;
  projectIds: string[];
  /** Whether what belongs to a task counts. */
  tasks: boolean;
}

/** What a document can speak of in some scopes, besides their projects and tasks. */
export async function storedRecords(
  reader: RecordReader,
  { global, projectIds, tasks }: Scopes,
): Promise<Part> {
  const wanted = {
    projectId: anyOf(global ? [...projectIds, null] : projectIds),
    taskKey: tasks ? undefined : null,
  };
  const records: Record<string, AnyRecord[]> = {};
  for (const kind of reader.kinds.all) {
    if (!kind.document || kind.name === "PROJECT" || kind.name === "TASK") continue;
    if (global || kind.scope.projectId)
      records[kind.name] = await reader.findAll(kind.name, inScope(kind, wanted));
  }
  return records;
}
