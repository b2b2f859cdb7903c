import { idInProject, overrideId } from "../../core/ids.ts";
import type { OverrideRecord, Records } from "../../core/records.ts";
import { throughOutage } from "../../store/feed.ts";
import { recordAt, type ChangeHeader } from "../../store/log-read.ts";
import type { Context } from "../context.ts";
import { watchChanges, type ChangeFilter } from "./changes.ts";

type ScopeKind = "LIST" | "TASK";

/** A list or a task. One that an event carries also has the override that it had then. */
export type WithOverride<Kind extends ScopeKind> = Records[Kind] & { override?: OverrideRecord | null };

export interface ScopeEvent<Kind extends ScopeKind> {
  key: string;
  revision: number;
  /** As that commit left it, so that a replay tells the story in order. Null once deleted. */
  load(): Promise<WithOverride<Kind> | null>;
}

/** One event for each list, or each task, that a commit changed or whose override it changed. */
export async function* watchScopes<Kind extends ScopeKind>(
  context: Context,
  kind: Kind,
  filter: ChangeFilter,
  signal: AbortSignal,
): AsyncGenerator<ScopeEvent<Kind>> {
  const { db } = context.store;
  for await (const { revision, changes } of watchChanges(
    context,
    { ...filter, kinds: [kind, "OVERRIDE"] },
    signal,
  )) {
    const keysById = new Map<string, string>();
    for (const change of changes) {
      const key = subjectKey(change, kind);
      if (change.projectId !== null && key !== null) keysById.set(idInProject(change.projectId, key), key);
    }
    for (const [id, key] of keysById) {
      const read = async (): Promise<WithOverride<Kind> | null> => {
        const record = await recordAt(db, kind, id, revision);
        return (
          record && { ...record, override: await recordAt(db, "OVERRIDE", overrideId(kind, id), revision) }
        );
      };
      yield { key, revision, load: () => throughOutage(read, signal) };
    }
  }
}

function subjectKey({ listKey, taskKey }: ChangeHeader, kind: ScopeKind): string | null {
  if (kind === "TASK") return taskKey;
  return taskKey === null ? listKey : null;
}
