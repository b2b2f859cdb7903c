import { pageOfAll, type Page, type PageArgs } from "../../core/page.ts";
import type { ListRecord, TaskRecord } from "../../core/records.ts";
import { textsMatch } from "../../database/reading/search.ts";
import { anyOf } from "../../log/filter.ts";
import type { RecordReader } from "../../log/record-reader.ts";

// The pages of a project's lists and tasks at an earlier revision, which no table holds. They filter as the
// statements in lists.ts and tasks.ts do.

export async function pastLists(
  records: RecordReader,
  projectId: string,
  args: PageArgs & { search?: string | null },
): Promise<Page<ListRecord>> {
  const lists = await records.findAll("LIST", { projectId });
  return pageOfAll(
    lists.filter(({ key, name }) => textsMatch(args.search, [key, name])),
    args,
  );
}

export async function pastTasks(
  records: RecordReader,
  projectId: string,
  args: PageArgs & { keys?: string[] | null; list?: string | null; search?: string | null },
): Promise<Page<TaskRecord>> {
  const { keys, list, search } = args;
  const filter = { projectId, listKey: list ?? undefined, key: keys ? anyOf(keys) : undefined };
  const tasks = await records.findAll("TASK", filter);
  const lists = list == null && search ? await records.findAll("LIST", { projectId }) : [];
  const listTexts = new Map<string | null, string[]>(lists.map(({ key, name }) => [key, [key, name]]));
  return pageOfAll(
    tasks.filter((it) => textsMatch(search, [it.key, it.title, ...(listTexts.get(it.listKey) ?? [])])),
    args,
  );
}
