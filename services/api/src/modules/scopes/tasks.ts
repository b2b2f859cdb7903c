import { and, eq, inArray, type SQL, type SQLWrapper } from "drizzle-orm";
import { quote } from "../../core/errors.ts";
import { checkExpectedRevision, type GuardedInput } from "../../core/expected-revision.ts";
import { idInProject } from "../../core/ids.ts";
import { checkKey, patched, shortText, type Patch } from "../../core/input.ts";
import type { Page, PageArgs } from "../../core/page.ts";
import type { ProjectRecord, TaskRecord } from "../../core/records.ts";
import { EACH_PROJECT } from "../../database/reading/per-project.ts";
import { matchesSearch } from "../../database/reading/search.ts";
import { tablePage } from "../../database/reading/table-page.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { deleteWithDependents } from "../../log/references.ts";
import { requireIdleTask } from "../runs/running.ts";
import { requireList, requireProject } from "./lookups.ts";
import { lists, tasks } from "./table.ts";

interface TaskInput extends GuardedInput {
  project: string;
  key: string;
}

export function getTask({ store }: Context, projectId: string, key: string): Promise<TaskRecord | null> {
  return store.records.find("TASK", idInProject(projectId, key));
}

export function listTasks(
  { store }: Context,
  projectId: string,
  args: PageArgs & { list?: string | null; search?: string | null },
): Promise<Page<TaskRecord>> {
  const inList = args.list == null ? undefined : eq(tasks.listKey, args.list);
  const byItsList = (hasWord: (texts: SQLWrapper[]) => SQL): SQL => {
    const isNamed = and(eq(lists.projectId, EACH_PROJECT), hasWord([lists.key, lists.name]));
    return inArray(tasks.listKey, store.db.select({ key: lists.key }).from(lists).where(isNamed));
  };
  // Within one list, its name would match every task.
  const matches = matchesSearch(args.search, [tasks.key, tasks.title], inList ? undefined : byItsList);
  const where = and(eq(tasks.projectId, EACH_PROJECT), inList, matches);
  return tablePage(store.db, tasks, "key", where, args, projectId);
}

export async function saveTask(
  changes: ChangeSet,
  input: TaskInput & { list?: Patch<string>; title?: Patch<string> },
): Promise<{ task: TaskRecord }> {
  const project = await requireProject(changes, changes.viewer, input.project);
  const current = await changes.find("TASK", idInProject(project.id, input.key));
  checkExpectedRevision(input, current, `Task ${quote(input.key)}`, { task: current });
  return { task: await putTask(changes, project, current, { ...input, keyPath: "/key" }) };
}

export async function deleteTask(changes: ChangeSet, input: TaskInput): Promise<{ deleted: boolean }> {
  const project = await requireProject(changes, changes.viewer, input.project);
  const task = await changes.find("TASK", idInProject(project.id, input.key));
  checkExpectedRevision(input, task, `Task ${quote(input.key)}`);
  if (!task) return { deleted: false };
  await requireIdleTask(changes, project.id, task.key);
  await deleteWithDependents(changes, "TASK", [task]);
  return { deleted: true };
}

interface TaskFields {
  key: string;
  /** Where the key is in the caller's input. */
  keyPath: string;
  list?: Patch<string>;
  title?: Patch<string>;
}

/** Saving a task and overriding one both store it, by these same rules. */
export async function putTask(
  changes: ChangeSet,
  project: ProjectRecord,
  current: TaskRecord | null,
  { key, keyPath, list, title }: TaskFields,
): Promise<TaskRecord> {
  checkKey(key, keyPath);
  if (list != null && list !== current?.listKey) await requireList(changes, project, list);
  return changes.put("TASK", current, {
    id: idInProject(project.id, key),
    projectId: project.id,
    key,
    listKey: patched(list, current?.listKey),
    title: patched(shortText(title, "/title"), current?.title),
  });
}
