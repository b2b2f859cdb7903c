import { sql, type SQL } from "drizzle-orm";
import { ID_SEPARATOR, idInProject } from "../../core/ids.ts";
import type { AnyRecord } from "../../core/records.ts";
import type { WrittenChanges } from "../../log/commit.ts";
import { anyOf, type Condition, type Filter } from "../../log/filter.ts";
import { ofKind, recordOf, type Kind } from "../../log/kind.ts";
import { inScope } from "../../log/kinds.ts";
import { firstChangesSince } from "../../log/read.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import { overlaid } from "../overlay.ts";
import { idIn, type Part } from "../parts.ts";
import type { Reach } from "./reach.ts";

export interface TaskGroup {
  projectId: string;
  listKey: string | null;
  keys: string[];
}

export interface Reached {
  /** The records of every part in reach. Of the tasks, it has only those in `writtenTasks`. */
  records: Part;
  /** The ids of the tasks that this write or a later one touched. For them, `taskGroups` doesn't count. */
  writtenTasks: Set<string>;
  /** Keys alone, as there can be a million. */
  taskGroups: TaskGroup[];
}

/**
 * Whole projects at a time, since a write can reach more scopes than could be asked for one by one. What has been
 * committed since the write is undone from the log.
 */
export async function readReached(
  reader: RecordReader,
  { revision, isDryRun, changes }: WrittenChanges,
  reach: Reach,
): Promise<Reached> {
  const inLayers = reader.kinds.all.filter(({ config }) => config);
  const names = inLayers.map(({ name }) => name);
  const later = await firstChangesSince(reader, names, revision - (isDryRun ? 1 : 0));
  const writtenTasks = new Set([
    ...reach.tasks.keys(),
    ...ofKind(later, "TASK").map((it) => recordOf(it).id),
  ]);
  const taskGroups = await tasksInReach(reader, reach);

  const isCovered = (projectId: string): boolean => reach.global !== null || reach.projects.has(projectId);
  const singleTasks = taskGroups
    .filter(({ projectId }) => !isCovered(projectId))
    .flatMap(({ projectId, keys }) => keys.map((key) => idInProject(projectId, key)));

  const records: Record<string, AnyRecord[]> = {
    TASK: await reader.findAll("TASK", { id: anyOf(writtenTasks) }),
  };
  const isOfAgent = ({ scope }: Kind): boolean => "blueprintKey" in scope;
  for (const kind of inLayers.filter((it) => it.name !== "TASK" && !isOfAgent(it)))
    records[kind.name] = await reader.findAll(
      kind.name,
      inReach(kind, reach, [...singleTasks, ...writtenTasks]),
    );

  const choosers = [
    ...((records as Part).OVERRIDE ?? []),
    ...ofKind([...later, ...changes], "OVERRIDE").flatMap(({ before, after }) => [before, after]),
  ];
  const written = [
    reach.global ?? [],
    ...reach.projects.values(),
    ...reach.lists.values(),
    ...reach.tasks.values(),
  ];
  const blueprintKey = anyOf([
    ...choosers.flatMap((it) => it?.agentBlueprint ?? []),
    ...written.flatMap((keys) => [...keys]),
  ]);
  for (const kind of inLayers.filter(isOfAgent))
    records[kind.name] = await reader.findAll(
      kind.name,
      inScope(kind, { projectId: nearby(reach), blueprintKey }),
    );

  return { records: overlaid(records, later, "before"), writtenTasks, taskGroups };
}

export function nearby({ global, projectIds }: Reach): Condition | undefined {
  return global ? undefined : anyOf([null, ...projectIds]);
}

/** Of the records in tasks' parts, only those in a project that is reached as a whole, or in one of these tasks. */
function inReach(kind: Kind, reach: Reach, taskIds: string[]): Filter<AnyRecord>[] {
  const inTask = kind.config?.cacheParts.task;
  if (inTask === undefined || reach.global) return [inScope(kind, { projectId: nearby(reach) })];
  const ids = taskIds.map((id) => {
    const [projectId, taskKey] = id.split(ID_SEPARATOR);
    return idIn(inTask, { projectId, taskKey });
  });
  return [
    inScope(kind, { projectId: nearby(reach), taskKey: null }),
    inScope(kind, { projectId: anyOf(reach.projects.keys()) }),
    { id: anyOf(ids) },
  ];
}

async function tasksInReach({ db, kinds }: RecordReader, reach: Reach): Promise<TaskGroup[]> {
  const grouped = async (where: SQL): Promise<TaskGroup[]> => {
    const { rows } = await db.execute<TaskGroup & Record<string, unknown>>(sql`
      select project_id as "projectId", list_key as "listKey", json_agg(key order by key) as keys
      from ${kinds.get("TASK").table} where ${where} group by project_id, list_key`);
    return rows;
  };
  const inProjects = reach.global
    ? sql`true`
    : sql`project_id = any(${sql.param([...reach.projects.keys()])})`;
  const inLists = sql`(project_id, list_key) in (
    select project_id, key from ${kinds.get("LIST").table} where id = any(${sql.param([...reach.lists.keys()])}))`;
  return [
    ...(await grouped(inProjects)),
    ...(reach.global || reach.lists.size === 0 ? [] : await grouped(sql`${inLists} and not ${inProjects}`)),
  ];
}
