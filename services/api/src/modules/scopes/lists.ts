import { and, eq, isNull, or } from "drizzle-orm";
import { quote } from "../../core/errors.ts";
import { idInProject, overrideId } from "../../core/ids.ts";
import { checkKey } from "../../core/input.ts";
import type { Page, PageArgs } from "../../core/page.ts";
import { patchListFields, type ListFieldsInput } from "../../core/record-fields.ts";
import type { ListRecord } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { EACH_PROJECT } from "../../database/reading/per-project.ts";
import { matchesSearch } from "../../database/reading/search.ts";
import { tablePage } from "../../database/reading/table-page.ts";
import {
  checkExpectedRevision,
  checkUnused,
  write,
  type Deleted,
  type GuardedInput,
  type Written,
} from "../../features/write.ts";
import type { Context } from "../../graphql/context.ts";
import { findRecord, findRecords, findToChange, requireProject } from "../../log/lookups.ts";
import { endRuns, runningIn } from "../runs/running.ts";
import { runs } from "../runs/table.ts";
import { lists, tasks } from "./table.ts";

interface ListInput extends GuardedInput {
  project: string;
  key: string;
}

export function getList({ store }: Context, projectId: string, key: string): Promise<ListRecord | null> {
  return findRecord(store.db, "LIST", idInProject(projectId, key));
}

export function listLists(
  { store }: Context,
  projectId: string,
  args: PageArgs & { search?: string | null },
): Promise<Page<ListRecord>> {
  const where = and(eq(lists.projectId, EACH_PROJECT), matchesSearch(args.search, [lists.key, lists.name]));
  return tablePage(store.db, lists, "key", where, args, projectId);
}

export function saveList(
  context: Context,
  input: ListInput & ListFieldsInput,
): Promise<Written<{ list: ListRecord }>> {
  return write(context, "edit", input, async (tx, changes) => {
    checkKey(input.key, "/key");
    const project = await requireProject(tx, context.viewer, input.project);
    const id = idInProject(project.id, input.key);
    const before = await findRecord(tx, "LIST", id);
    checkExpectedRevision(input, before, `List ${quote(input.key)}`, { list: before });

    const list = changes.put("LIST", before, {
      id,
      projectId: project.id,
      key: input.key,
      ...patchListFields(input, before, input.key),
    });
    return { list };
  });
}

export function deleteList(
  context: Context,
  input: ListInput & { force?: boolean | null },
): Promise<Deleted> {
  return write(context, "edit", input, async (tx, changes) => {
    const project = await requireProject(tx, context.viewer, input.project);
    const list = await findRecord(tx, "LIST", idInProject(project.id, input.key));
    const subject = `List ${quote(input.key)}`;
    checkExpectedRevision(input, list, subject);
    if (!list) return { deleted: false };

    const inList = and(eq(tasks.projectId, project.id), eq(tasks.listKey, list.key));
    const conversations = and(isNull(runs.taskKey), eq(runs.listKey, list.key));
    if (!input.force) {
      const counts = {
        task: await tx.$count(tasks, inList),
        "running run": await tx.$count(runs, and(runningIn(project.id), conversations)),
      };
      checkUnused(
        counts,
        (found) => `${subject} still has ${found}. Pass force to delete it with its tasks.`,
      );
    }

    const itsTasks = await findToChange(tx, "TASK", inList);
    const ofList = or(
      conversations,
      isAnyOf(
        runs.taskKey,
        itsTasks.map((task) => task.key),
      ),
    );
    await endRuns(
      tx,
      changes,
      await findToChange(tx, "RUN", and(runningIn(project.id), ofList)),
      "CANCELLED",
    );
    changes.remove("LIST", [list]);
    changes.remove("TASK", itsTasks);
    const overrideIds = [overrideId("LIST", list.id), ...itsTasks.map((task) => overrideId("TASK", task.id))];
    changes.remove("OVERRIDE", await findRecords(tx, "OVERRIDE", overrideIds));
    return { deleted: true };
  });
}
