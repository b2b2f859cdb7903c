import { idInProject } from "../../core/ids.ts";
import type { Sides } from "../around-changes.ts";
import type { Scope, Snapshot } from "../snapshot.ts";
import type { Reach } from "./reach.ts";
import type { Reached } from "./read-reached.ts";

export interface ReachedScope {
  /** The request that gives its configuration. */
  scope: Scope & { project: string };
  /** Written at this very scope. A request may name them, whichever agent the scope chooses. */
  agents: Iterable<string>;
  /** For a task: its list. */
  listKey?: string | null;
  /** Set where it stands for these tasks, which have no override, and so have the scope's own configuration. */
  plainTasks?: string[];
}

/** The projects, then the lists, then the tasks, each by project and key. */
export function* reachedScopes(
  reach: Reach,
  { writtenTasks, taskGroups }: Reached,
  { before, after }: Sides<Snapshot>,
  counts: (projectId: string) => boolean,
): Generator<ReachedScope> {
  const projects = distinct([...before.projects, ...after.projects]).filter(({ id }) => counts(id));
  const covers = (projectId: string, listKey: string | null = null): boolean =>
    reach.global !== null ||
    reach.projects.has(projectId) ||
    (listKey !== null && reach.lists.has(idInProject(projectId, listKey)));

  for (const { id, key } of projects.filter(({ id }) => covers(id))) {
    yield {
      scope: { project: key },
      agents: new Set([...(reach.global ?? []), ...(reach.projects.get(id) ?? [])]),
    };
  }

  const lists = byProject(distinct([...before.lists, ...after.lists]));
  for (const project of projects) {
    for (const { id, key } of lists.get(project.id) ?? []) {
      if (covers(project.id, key))
        yield { scope: { project: project.key, list: key }, agents: reach.lists.get(id) ?? [] };
    }
  }

  const groups = byProject(taskGroups);
  const written = byProject(distinct([...before.tasks, ...after.tasks]));
  const overridden = byProject(
    [...before.overrides, ...after.overrides].filter(({ scope }) => scope === "TASK"),
  );
  for (const { id: projectId, key: project } of projects) {
    for (const { id, key, listKey } of written.get(projectId) ?? []) {
      if (reach.tasks.has(id) || covers(projectId, listKey))
        yield { scope: { project, task: key }, agents: reach.tasks.get(id) ?? [], listKey };
    }
    const withOverride = new Set(overridden.get(projectId)?.map(({ taskKey }) => taskKey));
    for (const { listKey, keys } of groups.get(projectId) ?? []) {
      const unwritten =
        writtenTasks.size > 0 ? keys.filter((key) => !writtenTasks.has(idInProject(projectId, key))) : keys;
      for (const task of unwritten.filter((key) => withOverride.has(key)))
        yield { scope: { project, list: listKey, task }, agents: [], listKey };
      yield {
        scope: { project, list: listKey },
        agents: [],
        listKey,
        plainTasks: unwritten.filter((key) => !withOverride.has(key)),
      };
    }
  }
}

/** In the order of their keys. Of two with one id, the later. */
function distinct<Row extends { id: string; key: string }>(rows: Row[]): Row[] {
  return [...new Map(rows.map((row) => [row.id, row])).values()].sort((a, b) => (a.key < b.key ? -1 : 1));
}

function byProject<Row extends { projectId: string | null }>(rows: Row[]): Map<string | null, Row[]> {
  const groups = new Map<string | null, Row[]>();
  for (const row of rows) {
    const group = groups.get(row.projectId);
    if (group) group.push(row);
    else groups.set(row.projectId, [row]);
  }
  return groups;
}
