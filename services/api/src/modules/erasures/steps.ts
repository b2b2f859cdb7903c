import { and, eq, lt, sql, type SQL } from "drizzle-orm";
import { proposedChanges } from "../../configs/proposed/table.ts";
import type { Db } from "../../database/database.ts";
import { deleteChanges } from "../../log/delete-changes.ts";
import { eraseRows, isOutsideErasedProjects, someRows, type Eraser } from "../../log/erasing.ts";
import type { Kinds } from "../../log/kinds.ts";
import { changes, erasing, texts } from "../../log/table.ts";
import { lastApplied } from "../documents/table.ts";
import { projectUsage } from "../quotas/table.ts";
import { eraseTotals } from "../run-stats/totals.ts";
import { deleteLooseSnapshots, deleteRuns, endedBefore, lookAtLooseSnapshots } from "../runs/delete-runs.ts";
import { runs } from "../runs/table.ts";
import { eraseSecrets } from "../secrets/service.ts";
import { eraseResults, keepResults } from "../trials/kept-results.ts";
import { changesOfProjects, runsOf } from "./target.ts";

/**
 * A part of forgetting, done in batches of one transaction each. The database alone knows how far it has got, so
 * any server goes on after any crash.
 */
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
const OTHER_ERASERS = [
  eraseTotals,
  eraseResults,
  ...[texts, lastApplied, projectUsage, proposedChanges].map(eraseRows),
  eraseSecrets,
];

export const SNAPSHOTS_STEPS: Step[] = [
  { needsWriteLock: false, run: (tx) => lookAtLooseSnapshots(tx, ROWS_UNDER_THE_LOCK).then(() => false) },
  {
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
  },
];

/** An erasure's steps, in order. */
export function stepsOf(kinds: Kinds, job: Job): Step[] {
  const rows = job.subject === null ? projectStep(kinds, job) : subjectStep(job);
  const finish: Step = {
    needsWriteLock: false,
    async run(tx) {
      // Deleting the job ends the hiding, so the same transaction makes sure that nothing is left to show.
      if (job.subject === null ? await rows.run(tx) : await hasRuns(tx, job)) return true;
      await tx.execute(sql`set local synchronous_commit to default`);
      await tx
        .delete(erasing)
        .where(and(eq(erasing.revision, job.revision), eq(erasing.projectId, job.projectId)));
      return false;
    },
  };
  return [rows, ...SNAPSHOTS_STEPS, finish];
}

/** Deletes a batch from the first table that has any rows left. Nothing writes into an erased project. */
function projectStep(kinds: Kinds, { projectId, revision }: Job): Step {
  // A kind comes after those that it points to. What configurations read goes first, as global writes can meet it.
  const lastFirst = kinds.all.toReversed();
  const ofKinds = [...lastFirst.filter(({ config }) => config), ...lastFirst.filter(({ config }) => !config)];
  const ofLog = changesOfProjects([projectId]).map((where): Eraser => {
    // The sum keeps the planner from going through the whole log by its revisions.
    const isEarlier = sql`${where} and revision + 0.0 < ${revision}`;
    return async (tx, _projectId, most) =>
      (await deleteChanges(tx, someRows(changes, isEarlier, most))).length;
  });
  const erasers = [...ofKinds.flatMap(({ erase }) => erase ?? []), ...ofLog, ...OTHER_ERASERS];
  return {
    needsWriteLock: false,
    async run(tx) {
      for (const erase of erasers) if ((await erase(tx, projectId, ROWS_IN_A_BATCH)) > 0) return true;
      return false;
    },
  };
}

function runsOfJob({ projectId, subject, revision }: Job): SQL | undefined {
  return and(
    runsOf({ projectIds: projectId === "" ? [] : [projectId], subject }),
    lt(runs.revision, revision),
  );
}

async function hasRuns(tx: Db, job: Job): Promise<boolean> {
  return (await tx.$count(runs, someRows(runs, runsOfJob(job), 1, sql`subject`))) > 0;
}

function subjectStep(job: Job): Step {
  // An erased project's runs go with its statistics, which mustn't be counted down meanwhile.
  const where = and(runsOfJob(job), isOutsideErasedProjects(runs.projectId));
  return runsStep(someRows(runs, where, ROWS_UNDER_THE_LOCK, sql`subject`));
}

export function retentionSteps(before: number): Step[] {
  const oldest = (most: number): SQL => someRows(runs, endedBefore(before), most, sql`started_at`);
  return [
    // With more than will go, as runs that started together come in no fixed order.
    { needsWriteLock: false, run: (tx) => keepResults(tx, oldest(ROWS_IN_A_BATCH)) },
    runsStep(oldest(ROWS_UNDER_THE_LOCK)),
  ];
}

function runsStep(some: SQL): Step {
  return { needsWriteLock: true, run: async (tx) => (await deleteRuns(tx, some)) === ROWS_UNDER_THE_LOCK };
}
