import { and, eq, gt, sql, type SQL } from "drizzle-orm";
import { proposedChanges } from "../../configs/proposed/table.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { ReadDb } from "../../database/database.ts";
import { CHANGE_IS_NOT_ERASED } from "../../log/erasing.ts";
import { projectIdsWithKey } from "../../log/read.ts";
import { changes, PROJECT_OR_GLOBAL, SOLE_PROJECT } from "../../log/table.ts";
import { IS_RECORDED, RUN_IS_NOT_ERASED, runs } from "../runs/table.ts";

/** What an erasure takes. */
export interface Target {
  /** Empty for a subject's runs in all projects. */
  projectIds: string[];
  /** Null for the projects as a whole. */
  subject: string | null;
}

export interface Counts {
  runs: number;
  changes: number;
}

/** Each project that a proposal would have created with the key, and then each that has had it, oldest first. */
export async function projectIdsEverWith(db: ReadDb, key: string): Promise<string[]> {
  const proposed = await db
    .selectDistinct({ id: proposedChanges.projectId })
    .from(proposedChanges)
    .where(and(eq(proposedChanges.kind, "PROJECT"), eq(proposedChanges.projectKey, key)));
  const stored = await projectIdsWithKey(db, key);
  return [...proposed.map(({ id }) => id).filter((id) => !stored.includes(id)), ...stored];
}

export function runsOf({ projectIds, subject }: Target): SQL | undefined {
  return and(
    projectIds.length > 0 ? isAnyOf(runs.projectId, projectIds) : undefined,
    subject === null ? undefined : eq(runs.subject, subject),
  );
}

/** A project's own changes, and those of the tokens that opened only it. Each has an index. */
export function changesOfProjects(projectIds: string[]): [own: SQL, ofTokens: SQL] {
  return [
    isAnyOf(PROJECT_OR_GLOBAL, projectIds),
    sql`kind = 'TOKEN' and ${isAnyOf(SOLE_PROJECT, projectIds)}`,
  ];
}

/** The coalesce() hides the condition from the planner, so it reads the few new rows and not the whole project. */
export function onlyNew(after: number, isNew: SQL, where: SQL | undefined): SQL | undefined {
  return after === 0 ? where : sql`${isNew} and coalesce(${where}, false)`;
}

/** How much of the target the commits after a revision have stored. */
export async function countTarget(db: ReadDb, target: Target, after: number): Promise<Counts> {
  const isTaken = and(runsOf(target), RUN_IS_NOT_ERASED);
  const isCounted = onlyNew(after, gt(runs.startRevision, after), isTaken);
  const countChanges = (where: SQL): SQL => sql`(
    select count(*) from ${changes} where ${onlyNew(after, gt(changes.revision, after), where)} and ${CHANGE_IS_NOT_ERASED})`;
  const ofRuns = sql`kind = 'RUN' and exists (select from ${runs} where id = record_id and ${isTaken})`;
  const countEmptiedBatches = sql`(
    select count(*) from (
      select start_revision as stored_in, project_id as project, count(*) as taken from ${runs}
      where ${isCounted} and ${IS_RECORDED} group by 1, 2
    ) as batches
    where taken = (select count(*) from ${runs} where start_revision = stored_in and project_id is not distinct from project))`;
  const counted =
    target.subject === null
      ? changesOfProjects(target.projectIds).map(countChanges)
      : [countChanges(ofRuns), countEmptiedBatches];

  const { rows } = await db.execute<{ runs: number; changes: number }>(sql`
    select (select count(*)::int from ${runs} where ${isCounted}) as runs,
      (${sql.join(counted, sql` + `)})::int as changes`);
  return rows[0] ?? { runs: 0, changes: 0 };
}
