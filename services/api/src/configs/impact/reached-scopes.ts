import { groupBy } from "../../core/group-by.ts";
import { idInProject } from "../../core/ids.ts";
import type { RecordKind, Records } from "../../core/records.ts";
import type { Scope } from "../layers.ts";
import type { Sides } from "../overlay.ts";
import type { Part } from "../parts.ts";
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
  { before, after }: Sides<Part>,
  counts: (projectId: string) => boolean,
): Generator<ReachedScope> {
  const onEitherSide = <Name extends RecordKind>(kind: Name): Records[Name][] =>
    [before, after].flatMap((side) => side[kind] ?? []);
  const projects = distinct(onEitherSide("PROJECT")).filter(({ id }) => counts(id));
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

  const lists = byProject(distinct(onEitherSide("LIST")));
  for (const project of projects) {
    for (const { id, key } of lists.get(project.id) ?? []) {
      if (covers(project.id, key))
        yield { scope: { project: project.key, list: key }, agents: reach.lists.get(id) ?? [] };
    }
  }

  const groups = byProject(taskGroups);
  const written = byProject(distinct(onEitherSide("TASK")));
  const overridden = byProject(onEitherSide("OVERRIDE").filter(({ scope }) => scope === "TASK"));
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
  return groupBy(rows, (row) => row.projectId);
}
