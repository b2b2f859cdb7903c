import { idInProject } from "../core/ids.ts";
import { checkKey, patched, shortText, type Patch } from "../core/input.ts";
import type { ProjectRecord, TaskRecord } from "../core/records.ts";
import type { ChangeSet } from "../log/change-set.ts";
import type { Db } from "../database/database.ts";
import { requireList } from "../log/lookups.ts";

interface TaskFields {
  key: string;
  /** Where the key is in the caller's input. */
  keyPath: string;
  list?: Patch<string>;
  title?: Patch<string>;
}

/** Saving a task and overriding one both store it, by these same rules. */
export async function putTask(
  tx: Db,
  changes: ChangeSet,
  project: ProjectRecord,
  before: TaskRecord | null,
  { key, keyPath, list, title }: TaskFields,
): Promise<TaskRecord> {
  checkKey(key, keyPath);
  if (list != null && list !== before?.listKey) await requireList(tx, project, list);
  return changes.put("TASK", before, {
    id: idInProject(project.id, key),
    projectId: project.id,
    key,
    listKey: patched(list, before?.listKey),
    title: patched(shortText(title, "/title"), before?.title),
  });
}
