import type { Resource } from "../../client/resource.ts";
import { requireFound } from "../../client/unknown-scope.ts";
import type { PageRequest } from "../../ui/pager.ts";
import { ListRowsDocument, type ListRowsQuery } from "./generated/lists.ts";

type ListPage = NonNullable<ListRowsQuery["project"]>["lists"];
export type ListRow = ListPage["nodes"][number];

export function listRows(project: string, page: PageRequest): Resource<ListPage> {
  return {
    key: ["listRows", project],
    page,
    load: async (send) =>
      requireFound((await send(ListRowsDocument, { project, ...page })).project, "project", project).lists,
    affectedBy: (change) => change.projectKey === project && !change.taskKey,
  };
}
