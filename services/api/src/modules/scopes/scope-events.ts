import type { RecordKind } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import { scopesOf } from "../../log/read.ts";
import type { MemberScope } from "../../log/table.ts";
import { watchChanges, type ChangeFilter } from "../history/changes.ts";

type ScopeKind = "LIST" | "TASK";

export interface ScopeEvent {
  projectId: string;
  key: string;
  revision: number;
}

/** One event for each list, or each task, that a commit changed or whose override or run it changed. */
export async function* watchScopes(
  context: Context,
  kind: ScopeKind,
  filter: ChangeFilter,
  signal: AbortSignal,
): AsyncGenerator<ScopeEvent> {
  const kinds: RecordKind[] = kind === "TASK" ? [kind, "OVERRIDE", "RUN"] : [kind, "OVERRIDE"];
  for await (const { revision, changes } of watchChanges(context, { ...filter, kinds }, signal)) {
    const events = new Map<string, ScopeEvent>();
    for (const change of changes) {
      const { projectId } = change;
      for (const key of scopesOf(change).map((scope) => subjectKey(scope, kind)))
        if (projectId !== null && key !== null) events.set(key, { projectId, key, revision });
    }
    yield* events.values();
  }
}

function subjectKey({ listKey, taskKey }: MemberScope, kind: ScopeKind): string | null {
  if (kind === "TASK") return taskKey;
  return taskKey === null ? listKey : null;
}
