import { and, eq, inArray, type SQL, type SQLWrapper } from "drizzle-orm";
import { quote } from "../../core/errors.ts";
import { checkExpectedRevision, type GuardedInput } from "../../core/expected-revision.ts";
import { idInProject } from "../../core/ids.ts";
import { checkKey, overLimit, type Patch } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Page, PageArgs } from "../../core/page.ts";
import type { ProjectRecord, TaskRecord } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { EACH_PROJECT } from "../../database/reading/per-project.ts";
import { matchesSearch } from "../../database/reading/search.ts";
import { tablePage } from "../../database/reading/table-page.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { deleteWithDependents } from "../../log/references.ts";
import { pageOfProject } from "../history/past-page.ts";
import { requireIdleTask } from "../runs/running.ts";
import { warnIfBackWithoutList } from "./deleted-tasks.ts";
import { taskDraft, type TaskFieldsInput } from "./fields.ts";
import { requireList, requireProject } from "./lookups.ts";
import { pastTasks } from "./past-pages.ts";
import { lists, tasks } from "./table.ts";

interface TaskInput extends GuardedInput {
  project: string;
  key: string;
}

export function getTask({ store }: Context, projectId: string, key: string): Promise<TaskRecord | null> {
  return store.records.find("TASK", idInProject(projectId, key));
}

export function listTasks(
  context: Context,
  projectId: string,
  args: PageArgs & { list?: string | null; keys?: string[] | null; search?: string | null },
): Promise<Page<TaskRecord>> {
  const { store } = context;
  const { keys } = args;
  if (keys && keys.length > LIMITS.pageSize) throw overLimit("/keys", `${LIMITS.pageSize} keys`);
  const inList = args.list == null ? undefined : eq(tasks.listKey, args.list);
  const byItsList = (hasWord: (texts: SQLWrapper[]) => SQL): SQL => {
    const isNamed = and(eq(lists.projectId, EACH_PROJECT), hasWord([lists.key, lists.name]));
    return inArray(tasks.listKey, store.db.select({ key: lists.key }).from(lists).where(isNamed));
  };
  // Within one list, its name would match every task.
  const matches = matchesSearch(args.search, [tasks.key, tasks.title], inList ? undefined : byItsList);
  const where = and(
    eq(tasks.projectId, EACH_PROJECT),
    inList,
    keys ? isAnyOf(tasks.key, keys) : undefined,
    matches,
  );
  return pageOfProject(context, projectId, args.search ? ["TASK", "LIST"] : ["TASK"], {
    fromTables: () => tablePage(store.db, tasks, "key", where, args, projectId),
    fromLog: () => pastTasks(store.records, projectId, args),
  });
}

export async function saveTask(
  changes: ChangeSet,
  input: TaskInput & TaskFieldsInput,
): Promise<{ task: TaskRecord }> {
  const project = await requireProject(changes, changes.viewer, input.project);
  const current = await changes.find("TASK", idInProject(project.id, input.key));
  checkExpectedRevision(input, current, `Task ${quote(input.key)}`, { task: current });
  const task = await putTask(changes, project, current, { ...input, keyPath: "/key" });
  if (!current && input.list === undefined) await warnIfBackWithoutList(changes, task);
  return { task };
}

export async function deleteTask(
  changes: ChangeSet,
  input: TaskInput & { force?: Patch<boolean> },
): Promise<{ deleted: boolean }> {
  const project = await requireProject(changes, changes.viewer, input.project);
  const task = await changes.find("TASK", idInProject(project.id, input.key));
  checkExpectedRevision(input, task, `Task ${quote(input.key)}`);
  if (!task) return { deleted: false };
  if (!input.force) await requireIdleTask(changes, project.id, task.key);
  await deleteWithDependents(changes, "TASK", [task]);
  return { deleted: true };
}

/** Saving a task and overriding one both store it, by these same rules. `keyPath` is the key's place in the input. */
export async function putTask(
  changes: ChangeSet,
  project: ProjectRecord,
  current: TaskRecord | null,
  input: TaskFieldsInput & { keyPath: string },
): Promise<TaskRecord> {
  checkKey(input.key, input.keyPath);
  if (input.list != null && input.list !== current?.listKey) await requireList(changes, project, input.list);
  return changes.put("TASK", current, taskDraft(project.id, input, current));
}
