import { projectKeys } from "../../configs/around-changes.ts";
import { idInProject } from "../../core/ids.ts";
import { pageSize } from "../../core/page.ts";
import { placeOf } from "../../log/append.ts";
import type { ChangeHeader } from "../../log/read.ts";
import { findRecords } from "../../log/lookups.ts";
import type { Context } from "../../graphql/context.ts";
import type { Outcome } from "../../features/write.ts";

/** The first changes of a write, as the log has them, or after a dry run would have. */
export async function writtenChanges(
  { store: { db } }: Context,
  { changeSet }: Outcome,
  first?: number | null,
): Promise<ChangeHeader[]> {
  const size = pageSize(first);
  if (!changeSet) return [];
  const nowhere = { projectId: null, listKey: null, taskKey: null, blueprintKey: null, profileKey: null };
  const page = changeSet.changes
    .slice(0, size)
    .map((change) => ({ ...change, ...nowhere, ...placeOf(change) }));
  const keys = await projectKeys(db, changeSet.changes, page);

  const taskIdOf = ({ projectId, taskKey }: (typeof page)[number]): string =>
    idInProject(projectId ?? "", taskKey ?? "");
  const tasks = [
    ...(await findRecords(db, "TASK", page.map(taskIdOf))),
    ...changeSet.ofKind("TASK").flatMap(({ before, after }) => after ?? before ?? []),
  ];
  const listKeys = new Map(tasks.map(({ id, listKey }) => [id, listKey]));

  return page.map((change, position) => {
    const { before, after, ...place } = change;
    return {
      ...place,
      revision: changeSet.revision,
      position,
      recordId: (after ?? before)?.id ?? "",
      action: !before ? "CREATED" : !after ? "DELETED" : "UPDATED",
      projectKey: keys.get(place.projectId ?? "") ?? null,
      listKey: place.listKey ?? listKeys.get(taskIdOf(change)) ?? null,
      formerListKey: change.kind === "TASK" ? (change.before?.listKey ?? null) : null,
      records: [before, after],
    };
  });
}
