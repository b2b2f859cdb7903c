import { and, eq } from "drizzle-orm";
import { quote } from "../../core/errors.ts";
import { checkExpectedRevision, type GuardedInput } from "../../core/expected-revision.ts";
import { idInProject } from "../../core/ids.ts";
import { checkKey } from "../../core/input.ts";
import type { Page, PageArgs } from "../../core/page.ts";
import type { ListRecord } from "../../core/records.ts";
import { EACH_PROJECT } from "../../database/reading/per-project.ts";
import { matchesSearch } from "../../database/reading/search.ts";
import { tablePage } from "../../database/reading/table-page.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { checkNeedsNoForce, deleteWithDependents } from "../../log/references.ts";
import { pageOfProject } from "../history/past-page.ts";
import { listDraft, type ListFieldsInput } from "./fields.ts";
import { requireProject } from "./lookups.ts";
import { pastLists } from "./past-pages.ts";
import { lists } from "./table.ts";

interface ListInput extends GuardedInput {
  project: string;
  key: string;
}

export function getList({ store }: Context, projectId: string, key: string): Promise<ListRecord | null> {
  return store.records.find("LIST", idInProject(projectId, key));
}

export function listLists(
  context: Context,
  projectId: string,
  args: PageArgs & { search?: string | null },
): Promise<Page<ListRecord>> {
  const { store } = context;
  const where = and(eq(lists.projectId, EACH_PROJECT), matchesSearch(args.search, [lists.key, lists.name]));
  return pageOfProject(context, projectId, ["LIST"], {
    fromTables: () => tablePage(store.db, lists, "key", where, args, projectId),
    fromLog: () => pastLists(store.records, projectId, args),
  });
}

export async function saveList(
  changes: ChangeSet,
  input: ListInput & ListFieldsInput,
): Promise<{ list: ListRecord }> {
  checkKey(input.key, "/key");
  const project = await requireProject(changes, changes.viewer, input.project);
  const current = await changes.find("LIST", idInProject(project.id, input.key));
  checkExpectedRevision(input, current, `List ${quote(input.key)}`, { list: current });
  return { list: changes.put("LIST", current, listDraft(project.id, input, current)) };
}

export async function deleteList(
  changes: ChangeSet,
  input: ListInput & { force?: boolean | null },
): Promise<{ deleted: boolean }> {
  const project = await requireProject(changes, changes.viewer, input.project);
  const list = await changes.find("LIST", idInProject(project.id, input.key));
  const subject = `List ${quote(input.key)}`;
  checkExpectedRevision(input, list, subject);
  if (!list) return { deleted: false };

  const describe = (found: string): string =>
    `${subject} still has ${found}. Pass force to delete it with its tasks.`;
  if (input.force) changes.allow("FORCED", ({ id }) => id === list.id);
  else await checkNeedsNoForce(changes, "LIST", list, describe);
  await deleteWithDependents(changes, "LIST", [list]);
  return { deleted: true };
}
