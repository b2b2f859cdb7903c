import { idInProject } from "../../core/ids.ts";
import { pageSize } from "../../core/page.ts";
import type { AnyRecord } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import type { Outcome } from "../../graphql/outcome.ts";
import { anyOf } from "../../log/filter.ts";
import { ofKind, recordOf, type Change, type RecordScope } from "../../log/kind.ts";
import { projectKeys } from "../../log/project-keys.ts";
import type { ChangeHeader } from "../../log/read.ts";

/** A limited token's write may end the trial of a proposal that it can't see. */
export function visibleChanges({ store: { kinds }, viewer }: Context, { written }: Outcome): Change[] {
  return written?.changes.filter((it) => kinds.showsRecord(viewer, it.kind, recordOf<AnyRecord>(it))) ?? [];
}

/** The first changes of a write, as the log has them, or after a dry run would have. */
export async function writtenChanges(
  context: Context,
  outcome: Outcome,
  first?: number | null,
): Promise<ChangeHeader[]> {
  const size = pageSize(first);
  const { records, kinds } = context.store;
  const { written } = outcome;
  if (!written) return [];
  const page = visibleChanges(context, outcome)
    .slice(0, size)
    .map((change) => ({ change, ...kinds.scopeOf(change.kind, recordOf<AnyRecord>(change)) }));
  const keys = await projectKeys(
    records,
    written.changes,
    page.map(({ projectId }) => projectId),
  );

  const taskIdOf = ({ projectId, taskKey }: RecordScope): string =>
    idInProject(projectId ?? "", taskKey ?? "");
  const tasks = [
    ...(await records.findAll("TASK", { id: anyOf(page.map(taskIdOf)) })),
    ...ofKind(written.changes, "TASK").map(recordOf),
  ];
  const listKeys = new Map(tasks.map(({ id, listKey }) => [id, listKey]));

  return page.map(({ change, ...scope }, position) => ({
    ...scope,
    kind: change.kind,
    revision: written.revision,
    position,
    recordId: recordOf<AnyRecord>(change).id,
    action: !change.before ? "CREATED" : !change.after ? "DELETED" : "UPDATED",
    projectKey: keys.get(scope.projectId ?? "") ?? null,
    listKey: scope.listKey ?? listKeys.get(taskIdOf(scope)) ?? null,
    scopes: null,
    formerListKey: change.kind === "TASK" ? (change.before?.listKey ?? null) : null,
    records: change,
    proposed: written.release?.content,
  }));
}
