import { and, asc, gt, inArray, isNull, or, sql, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { idInProject, overrideId } from "../../core/ids.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import type { Change, ChangeSet } from "../../log/change-set.ts";
import { findRecords } from "../../log/lookups.ts";
import { changes as log } from "../../log/table.ts";
import { modelReplacements } from "../../modules/models/table.ts";
import { overrides } from "../../modules/overrides/table.ts";
import { profiles } from "../../modules/profiles/table.ts";
import { lists, projects, tasks } from "../../modules/scopes/table.ts";
import { agentToggles } from "../../modules/switches/table.ts";
import { overlaid } from "../around-changes.ts";
import { SNAPSHOT_KINDS, type Snapshot } from "../snapshot.ts";
import type { Reach } from "./reach.ts";

export interface TaskGroup {
  projectId: string;
  listKey: string | null;
  keys: string[];
}

export interface Reached {
  /** Of the tasks it has only those in `writtenTasks`. */
  snapshot: Snapshot;
  /** The ids of the tasks that this write or a later one touched. For them, `taskGroups` doesn't count. */
  writtenTasks: Set<string>;
  /** Keys alone, as there can be a million. */
  taskGroups: TaskGroup[];
}

/** All that a write reaches, as it stood at that write: what has been committed since is undone from the log. */
export async function readReached(tx: Db, changeSet: ChangeSet, reach: Reach): Promise<Reached> {
  const later = await changesSince(tx, changeSet.revision - (changeSet.isDryRun ? 1 : 0));
  const within = (ids: Iterable<string>, column: AnyPgColumn): SQL =>
    reach.global ? sql`true` : isAnyOf(column, [...ids]);
  const nearby = (column: AnyPgColumn): SQL | undefined =>
    or(isNull(column), within(reach.projectIds, column));

  const writtenTasks = new Set([
    ...reach.tasks.keys(),
    ...later.flatMap(({ kind, before, after }) => (kind === "TASK" ? ((before ?? after)?.id ?? []) : [])),
  ]);
  const reachedLists = tx
    .select({ projectId: lists.projectId, key: lists.key })
    .from(lists)
    .where(isAnyOf(lists.id, [...reach.lists.keys()]));
  const inReachedList = sql`(${tasks.projectId}, ${tasks.listKey}) in ${reachedLists}`;
  const taskGroups = [
    ...(await groupedTasks(tx, within(reach.projects.keys(), tasks.projectId))),
    ...(reach.global || reach.lists.size === 0
      ? []
      : await groupedTasks(
          tx,
          and(inReachedList, sql`not ${isAnyOf(tasks.projectId, [...reach.projects.keys()])}`),
        )),
  ];

  const isCovered = (projectId: string): boolean => reach.global !== null || reach.projects.has(projectId);
  const singleTasks = taskGroups
    .filter(({ projectId }) => !isCovered(projectId))
    .flatMap(({ projectId, keys }) => keys.map((key) => idInProject(projectId, key)));
  const foundOverrides = await tx
    .select()
    .from(overrides)
    .where(
      or(
        within(reach.projects.keys(), overrides.projectId),
        and(isNull(overrides.taskKey), nearby(overrides.projectId)),
        isAnyOf(
          overrides.id,
          [...singleTasks, ...writtenTasks].map((id) => overrideId("TASK", id)),
        ),
      ),
    );

  const choosers = [
    ...foundOverrides,
    ...[...later, ...changeSet.changes].flatMap((it) =>
      it.kind === "OVERRIDE" ? [it.before, it.after] : [],
    ),
  ];
  const written = [
    reach.global ?? [],
    ...reach.projects.values(),
    ...reach.lists.values(),
    ...reach.tasks.values(),
  ];
  const agents = [
    ...new Set([
      ...choosers.flatMap((it) => it?.agentBlueprint ?? []),
      ...written.flatMap((keys) => [...keys]),
    ]),
  ];

  const snapshot: Snapshot = {
    revision: changeSet.revision,
    projects: await tx.select().from(projects).where(within(reach.projectIds, projects.id)),
    lists: await tx.select().from(lists).where(within(reach.projectIds, lists.projectId)),
    tasks: await findRecords(tx, "TASK", [...writtenTasks]),
    overrides: foundOverrides,
    blueprints: await findRecords(tx, "BLUEPRINT", agents),
    profiles: await tx
      .select()
      .from(profiles)
      .where(and(isAnyOf(profiles.blueprintKey, agents), nearby(profiles.projectId))),
    toggles: await tx
      .select()
      .from(agentToggles)
      .where(and(isAnyOf(agentToggles.blueprintKey, agents), nearby(agentToggles.projectId))),
    replacements: await tx.select().from(modelReplacements),
  };
  return { snapshot: overlaid(snapshot, later, "before"), writtenTasks, taskGroups };
}

function groupedTasks(tx: Db, where: SQL | undefined): Promise<TaskGroup[]> {
  return tx
    .select({
      projectId: tasks.projectId,
      listKey: tasks.listKey,
      keys: sql<string[]>`json_agg(${tasks.key} order by ${tasks.key})`,
    })
    .from(tasks)
    .where(where)
    .groupBy(tasks.projectId, tasks.listKey);
}

/** The first for each record, whose `before` is the record at that revision. */
async function changesSince(tx: Db, revision: number): Promise<Change[]> {
  const rows = await tx
    .selectDistinctOn([log.kind, log.recordId], { kind: log.kind, before: log.before, after: log.after })
    .from(log)
    .where(and(gt(log.revision, revision), inArray(log.kind, Object.values(SNAPSHOT_KINDS))))
    .orderBy(log.kind, log.recordId, asc(log.revision));
  return rows as Change[];
}
