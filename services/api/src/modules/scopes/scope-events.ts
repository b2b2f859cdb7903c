import { idInProject, overrideId } from "../../core/ids.ts";
import type { OverrideRecord, RecordKind, Records } from "../../core/records.ts";
import { recordAt, scopesOf } from "../../log/read.ts";
import type { MemberScope } from "../../log/table.ts";
import { throughOutage } from "../../database/through-outage.ts";
import type { Context } from "../../graphql/context.ts";
import { maskOverride } from "../secrets/secrets-in-the-past.ts";
import { watchChanges, type ChangeFilter } from "../history/changes.ts";

type ScopeKind = "LIST" | "TASK";

/** A list or a task. One that an event carries also says as of when, and has the override that it had then. */
export type WithOverride<Kind extends ScopeKind> = Records[Kind] & {
  asOf?: number;
  override?: OverrideRecord | null;
};

export interface ScopeEvent<Kind extends ScopeKind> {
  key: string;
  revision: number;
  /** As that commit left it, so that a replay tells the story in order. Null once deleted. */
  load(): Promise<WithOverride<Kind> | null>;
}

/** One event for each list, or each task, that a commit changed or whose override or run it changed. */
export async function* watchScopes<Kind extends ScopeKind>(
  context: Context,
  kind: Kind,
  filter: ChangeFilter,
  signal: AbortSignal,
): AsyncGenerator<ScopeEvent<Kind>> {
  const { store } = context;
  const kinds: RecordKind[] = kind === "TASK" ? [kind, "OVERRIDE", "RUN"] : [kind, "OVERRIDE"];
  for await (const { revision, changes } of watchChanges(context, { ...filter, kinds }, signal)) {
    const keysById = new Map<string, string>();
    for (const change of changes) {
      for (const key of scopesOf(change).map((scope) => subjectKey(scope, kind)))
        if (change.projectId !== null && key !== null) keysById.set(idInProject(change.projectId, key), key);
    }
    for (const [id, key] of keysById) {
      const read = async (): Promise<WithOverride<Kind> | null> => {
        const record = await recordAt(store.records, kind, id, revision);
        if (!record) return null;
        const override = await recordAt(store.records, "OVERRIDE", overrideId(kind, id), revision);
        return {
          ...record,
          asOf: revision,
          override: override && (await maskOverride(store, override, revision)),
        };
      };
      yield { key, revision, load: () => throughOutage(read, signal) };
    }
  }
}

function subjectKey({ listKey, taskKey }: MemberScope, kind: ScopeKind): string | null {
  if (kind === "TASK") return taskKey;
  return taskKey === null ? listKey : null;
}
