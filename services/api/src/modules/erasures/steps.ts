import { and, eq, lt, sql } from "drizzle-orm";
import type { Db } from "../../database/database.ts";
import { deleteChanges } from "../../log/delete-changes.ts";
import { eraseRows, isOutsideErasedProjects, someRows, type Eraser } from "../../log/erasing.ts";
import type { Kinds } from "../../log/kinds.ts";
import { changes, erasing, texts } from "../../log/table.ts";
import { lastApplied } from "../documents/table.ts";
import { projectUsage } from "../quotas/table.ts";
import { eraseTotals } from "../run-stats/totals.ts";
import { deleteLooseSnapshots, deleteRuns, endedBefore } from "../runs/delete-runs.ts";
import { runs } from "../runs/table.ts";
import { eraseSecrets } from "../secrets/service.ts";
import { changesOfProjects, runsOf } from "./target.ts";

/** A part of forgetting, done in batches. Each batch is a transaction, and any may be done again after a crash. */
export interface Step {
  /** Set where it touches what other writes can, such as statistics or a shared snapshot. */
  needsWriteLock: boolean;
  /** Resolves to whether there may be more. */
  run: (tx: Db) => Promise<boolean>;
}

export type Job = typeof erasing.$inferSelect;

const ROWS_IN_A_BATCH = 1000;
/** Other writes wait for these. */
const ROWS_UNDER_THE_LOCK = 100;

/** For the tables that hold a project's rows, and no records. */
const OTHER_ERASERS = [eraseTotals, eraseSecrets, ...[texts, lastApplied, projectUsage].map(eraseRows)];

export const SNAPSHOTS_STEP: Step = {
  needsWriteLock: true,
  async run(tx) {
    // Deleting a snapshot loosens its texts, which take another round.
    for (let seen = 0; seen < ROWS_UNDER_THE_LOCK;) {
      const count = await deleteLooseSnapshots(tx, ROWS_UNDER_THE_LOCK);
      if (count === 0) return false;
      seen += count;
    }
    return true;
  },
};

/** All that is left to do of an erasure, in order. */
export function stepsOf(kinds: Kinds, job: Job): Step[] {
  const isJob = and(eq(erasing.revision, job.revision), eq(erasing.projectId, job.projectId));
  const finish: Step = {
    needsWriteLock: true,
    run: (tx) =>
      tx
        .delete(erasing)
        .where(isJob)
        .then(() => false),
  };
  return [...(job.subject === null ? projectSteps(kinds, job) : [subjectStep(job)]), SNAPSHOTS_STEP, finish];
}

/** Nothing writes into an erased project, so these need no lock. */
function projectSteps(kinds: Kinds, { projectId, revision }: Job): Step[] {
  // A kind comes after those that it points to. What configurations read goes first, as global writes can meet it.
  const lastFirst = kinds.all.toReversed();
  const ofKinds = [...lastFirst.filter(({ config }) => config), ...lastFirst.filter(({ config }) => !config)];
  const ofLog = changesOfProjects([projectId]).map(
    (where): Eraser =>
      async (tx, _projectId, most) =>
        (await deleteChanges(tx, someRows(changes, sql`${where} and revision + 0 < ${revision}`, most)))
          .length,
  );
  return [...ofKinds.flatMap(({ erase }) => erase ?? []), ...ofLog, ...OTHER_ERASERS].map((erase) => ({
    needsWriteLock: false,
    run: async (tx) => (await erase(tx, projectId, ROWS_IN_A_BATCH)) === ROWS_IN_A_BATCH,
  }));
}

function subjectStep({ projectId, subject, revision }: Job): Step {
  const where = and(
    runsOf({ projectIds: projectId === "" ? [] : [projectId], subject }),
    lt(runs.revision, revision),
    // An erased project's runs go with its statistics, which mustn't be counted down meanwhile.
    isOutsideErasedProjects(runs.projectId),
  );
  return runsStep(someRows(runs, where, ROWS_UNDER_THE_LOCK, sql`subject`));
}

export function retentionStep(before: number): Step {
  return runsStep(someRows(runs, endedBefore(before), ROWS_UNDER_THE_LOCK, sql`started_at`));
}

function runsStep(some: ReturnType<typeof someRows>): Step {
  return { needsWriteLock: true, run: async (tx) => (await deleteRuns(tx, some)) === ROWS_UNDER_THE_LOCK };
}
