import { sql } from "drizzle-orm";
import { quote, ReinsError, warning } from "../../core/errors.ts";
import { idInProject } from "../../core/ids.ts";
import type { ProjectRecord, TaskRecord } from "../../core/records.ts";
import { prepared } from "../../database/prepared.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { changes as log } from "../../log/table.ts";

// A run or an override stores a task that was never stored, but not one that was deleted: a late message would
// bring it back without its list. Only the log tells the two apart. A task's id holds its project's, so a project
// that is made anew has no deleted tasks.

const lastDeleted = prepared((db) =>
  db.select({ id: sql<string>`asked` }).from(sql`unnest(${sql.placeholder("ids")}::text[]) asked`).where(sql`(
    select after is null and before -> 'wasIncidental' is null from ${log}
    where record_id = asked collate "C" and kind = 'TASK' and revision < ${sql.placeholder("revision")}::bigint
    order by revision desc limit 1)`),
);

/** Those of these tasks that stood deleted before the commit `revision`. */
export async function deletedTaskIds(
  changes: ChangeSet,
  ids: string[],
  revision = changes.revision,
): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  return new Set((await lastDeleted(changes.db, { ids, revision })).map(({ id }) => id));
}

export async function requireNotDeleted(
  changes: ChangeSet,
  project: Pick<ProjectRecord, "id" | "key">,
  key: string,
): Promise<void> {
  if ((await deletedTaskIds(changes, [idInProject(project.id, key)])).size === 0) return;
  const message = `Task ${quote(key)} was deleted from project ${quote(project.key)}. ${HOW_TO_BRING_BACK}`;
  throw new ReinsError("NOT_FOUND", message, "/task");
}

/** For a task that a save stores without saying its list, as a late message about its title would. */
export async function warnIfBackWithoutList(changes: ChangeSet, task: TaskRecord): Promise<void> {
  if ((await deletedTaskIds(changes, [task.id])).size === 0) return;
  const message =
    "It had been deleted, and is back in no list. Pass list, or it runs with the project's agent.";
  changes.findings.add(
    { kind: "TASK", before: null, after: task },
    warning("TASK_DELETED", message, "/list"),
  );
}

export const HOW_TO_BRING_BACK = "To bring it back, use saveTask or syncBoard, or revert its deletion.";

/**
 * Takes back tasks that the commit `storedIn` stored for their override's sake. Nobody asked to delete those, so
 * one that was new then is logged with a mark, and counts as never stored.
 */
export async function removeIncidental(
  changes: ChangeSet,
  tasks: TaskRecord[],
  storedIn: number,
): Promise<void> {
  const restored = await deletedTaskIds(
    changes,
    tasks.map(({ id }) => id),
    storedIn,
  );
  changes.remove(
    "TASK",
    tasks.map((task) => (restored.has(task.id) ? task : { ...task, wasIncidental: true })),
  );
}
