import { ID_SEPARATOR } from "../core/ids.ts";
import type { ChangeHeader, LoggedCommit } from "../log/read.ts";
import { emptySnapshot, type Scope, type Snapshot } from "./snapshot.ts";

// The records behind configurations fall into parts that are read together: the global layer, a project, a
// list, a task, and an agent globally or in a project. A change touches one part. A part with no records is
// read like any other, so that creating one reaches whoever found it absent.

export type Part = Partial<Omit<Snapshot, "revision">>;

type Place = Partial<Pick<ChangeHeader, "projectId" | "projectKey" | "listKey" | "taskKey" | "blueprintKey">>;

function partKey({ projectId, projectKey, listKey, taskKey, blueprintKey }: Place): string {
  const within = (projectId ?? "") + ID_SEPARATOR;
  if (blueprintKey != null) return `agent ${within}${blueprintKey}`;
  if (taskKey != null) return `task ${within}${taskKey}`;
  if (listKey != null) return `list ${within}${listKey}`;
  return projectKey == null ? "global" : `project ${projectKey}`;
}

const touched = new WeakMap<LoggedCommit, Set<string>>();

export function partsTouchedBy(commit: LoggedCommit): Set<string> {
  let keys = touched.get(commit);
  if (!keys) {
    keys = new Set(commit.changes.filter(({ kind }) => kind !== "RUN" && kind !== "TOKEN").map(partKey));
    touched.set(commit, keys);
  }
  return keys;
}

export function splitIntoParts(snapshot: Snapshot): Map<string, Part> {
  const parts = new Map<string, Part>();
  function file<Field extends keyof Part>(
    field: Field,
    placeOf: (record: Snapshot[Field][number]) => Place,
  ): void {
    for (const record of snapshot[field]) {
      const key = partKey(placeOf(record));
      const part: Record<string, object[]> = parts.get(key) ?? {};
      (part[field] ??= []).push(record);
      parts.set(key, part);
    }
  }
  const projectKeys = new Map(snapshot.projects.map(({ id, key }) => [id, key]));
  file("replacements", () => ({}));
  file("projects", ({ key }) => ({ projectKey: key }));
  file("lists", ({ projectId, key }) => ({ projectId, listKey: key }));
  file("tasks", ({ projectId, key }) => ({ projectId, taskKey: key }));
  file("overrides", (it) => ({ ...it, projectKey: projectKeys.get(it.projectId ?? "") }));
  file("blueprints", ({ id }) => ({ blueprintKey: id }));
  file("profiles", ({ projectId, blueprintKey }) => ({ projectId, blueprintKey }));
  file("toggles", ({ projectId, blueprintKey }) => ({ projectId, blueprintKey }));
  return parts;
}

/** The records that one scope needs, as the statement in snapshot.ts finds them. Null if a part is missing. */
export function gatherParts(
  scope: Scope,
  revision: number,
  find: (key: string) => Part | undefined,
): Snapshot | null {
  const snapshot = emptySnapshot(revision);
  function add(place: Place): boolean {
    const part = find(partKey(place));
    for (const field in part)
      (snapshot[field as keyof Part] as object[]).push(...(part[field as keyof Part] ?? []));
    return part !== undefined;
  }

  if (!add({})) return null;
  if (scope.project != null && !add({ projectKey: scope.project })) return null;
  const projectId = snapshot.projects[0]?.id;
  if (projectId !== undefined) {
    if (scope.task != null && !add({ projectId, taskKey: scope.task })) return null;
    const listKey = scope.list ?? snapshot.tasks[0]?.listKey;
    if (listKey != null && !add({ projectId, listKey })) return null;
  }
  const agents = scope.blueprint ?? snapshot.overrides.flatMap((it) => it.agentBlueprint ?? []);
  for (const blueprintKey of typeof agents === "string" ? [agents] : new Set(agents)) {
    if (!add({ blueprintKey })) return null;
    if (projectId !== undefined && !add({ projectId, blueprintKey })) return null;
  }
  return snapshot;
}
