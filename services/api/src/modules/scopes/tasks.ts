import { and, eq } from "drizzle-orm";
import { quote } from "../../core/errors.ts";
import { idInProject, overrideId } from "../../core/ids.ts";
import type { Patch } from "../../core/input.ts";
import type { Page, PageArgs } from "../../core/page.ts";
import type { TaskRecord } from "../../core/records.ts";
import { EACH_PROJECT } from "../../database/reading/per-project.ts";
import { matchesSearch } from "../../database/reading/search.ts";
import { tablePage } from "../../database/reading/table-page.ts";
import { putTask } from "../../features/put-task.ts";
import {
  checkExpectedRevision,
  write,
  type Deleted,
  type GuardedInput,
  type Written,
} from "../../features/write.ts";
import type { Context } from "../../graphql/context.ts";
import { findRecord, requireProject } from "../../log/lookups.ts";
import { checkTaskIsIdle } from "../runs/running.ts";
import { tasks } from "./table.ts";

interface TaskInput extends GuardedInput {
  project: string;
  key: string;
}

export function getTask({ store }: Context, projectId: string, key: string): Promise<TaskRecord | null> {
  return findRecord(store.db, "TASK", idInProject(projectId, key));
}

export function listTasks(
  { store }: Context,
  projectId: string,
  args: PageArgs & { list?: string | null; search?: string | null },
): Promise<Page<TaskRecord>> {
  const inList = args.list == null ? undefined : eq(tasks.listKey, args.list);
  const matches = matchesSearch(args.search, [tasks.key, tasks.title]);
  const where = and(eq(tasks.projectId, EACH_PROJECT), inList, matches);
  return tablePage(store.db, tasks, "key", where, args, projectId);
}

export function saveTask(
  context: Context,
  input: TaskInput & { list?: Patch<string>; title?: Patch<string> },
): Promise<Written<{ task: TaskRecord }>> {
  return write(context, "edit", input, async (tx, changes) => {
    const project = await requireProject(tx, context.viewer, input.project);
    const before = await findRecord(tx, "TASK", idInProject(project.id, input.key));
    checkExpectedRevision(input, before, `Task ${quote(input.key)}`, { task: before });
    return { task: await putTask(tx, changes, project, before, { ...input, keyPath: "/key" }) };
  });
}

export function deleteTask(context: Context, input: TaskInput): Promise<Deleted> {
  return write(context, "edit", input, async (tx, changes) => {
    const project = await requireProject(tx, context.viewer, input.project);
    const task = await findRecord(tx, "TASK", idInProject(project.id, input.key));
    checkExpectedRevision(input, task, `Task ${quote(input.key)}`);
    if (!task) return { deleted: false };
    await checkTaskIsIdle(tx, changes, project.id, task.key);

    changes.remove("TASK", [task]);
    changes.remove("OVERRIDE", [await findRecord(tx, "OVERRIDE", overrideId("TASK", task.id))]);
    return { deleted: true };
  });
}
