import { sql } from "drizzle-orm";
import { withConnection, type Db } from "../../database/database.ts";
import { sqlState } from "../../database/failures.ts";
import { pause } from "../../database/ticks.ts";
import type { Store } from "../../log/store.ts";
import { counter, erasing } from "../../log/table.ts";
import { underWriteLock } from "../../log/write-lock.ts";
import { DAY_MS } from "../run-stats/totals.ts";
import { endedBefore } from "../runs/delete-runs.ts";
import { looseSnapshots, runs } from "../runs/table.ts";
import { retentionSteps, SNAPSHOTS_STEPS, stepsOf, type Job, type Step } from "./steps.ts";

/** "Erase" in ASCII. Two batches at once could each leave the other's half of a commit, and so its note. */
const BATCH_LOCK = 0x4572617365;
const LOCK_TIMEOUT = "55P03";

const JOBS_AT_ONCE = 20;
/** After a batch it rests so many times as long as that took, which leaves most of the database to others. */
const REST = 3;
const LEAST_REST_MS = 10;

/** Carries out erasures and the retention of runs. Every replica does, and one batch runs at a time. */
export class Forgetting {
  constructor(
    private readonly store: Store,
    private readonly retentionDays: number | null,
  ) {}

  /**
   * Goes on until nothing is left. Jobs take turns, so that a small one needn't wait for a large one. One that
   * fails sits out the rest, and its error is thrown at the end.
   */
  async run(signal: AbortSignal): Promise<void> {
    // Fixed until then. Where a run expires every moment, this would otherwise never end, and never rest.
    const before = this.retentionDays === null ? null : Date.now() - this.retentionDays * DAY_MS;
    const failures = new Map<string, unknown>();
    while (!signal.aborted) {
      const work = [...(await this.#findWork(before))].filter(([name]) => !failures.has(name));
      if (work.length === 0) break;
      for (const [name, steps] of work)
        await this.#advance(steps, signal).catch((error: unknown) => failures.set(name, error));
    }
    for (const error of failures.values()) throw error;
  }

  /** The steps of each job, by a name for it. */
  async #findWork(before: number | null): Promise<Map<string, Step[]>> {
    const { db, kinds } = this.store;
    const oldRun =
      before === null
        ? sql`null`
        : sql`select true from ${runs} where ${endedBefore(before)} order by started_at limit 1`;
    const [found] = await db
      .select({
        jobs: sql<Job[] | null>`(
          select json_agg(json_build_object('revision', erased_in, 'projectId', erased_project, 'subject', erased_subject))
          from (select * from ${erasing} order by erased_in limit ${JOBS_AT_ONCE}) as oldest)`,
        hasOldRuns: sql<boolean | null>`(${oldRun})`,
        hasLooseSnapshots: sql<boolean>`exists (select from ${looseSnapshots})`,
      })
      .from(counter);

    const work = new Map(
      found?.jobs?.map((job) => [`${job.revision} ${job.projectId}`, stepsOf(kinds, job)]),
    );
    // An erasure sees to its own snapshots, once its runs are gone.
    if (found?.hasLooseSnapshots && work.size === 0) work.set("snapshots", SNAPSHOTS_STEPS);
    if (found?.hasOldRuns && before !== null) work.set("retention", retentionSteps(before));
    return work;
  }

  /** Does a batch of each step, up to the first that has more to do. */
  async #advance(steps: Step[], signal: AbortSignal): Promise<void> {
    for (const step of steps) {
      const begunAt = performance.now();
      if (signal.aborted) return;
      if (!(await this.#runBatch(step))) continue;
      return void (await pause(Math.max((performance.now() - begunAt) * REST, LEAST_REST_MS), signal));
    }
  }

  async #runBatch({ needsWriteLock, run }: Step): Promise<boolean> {
    const alone = async (tx: Db): Promise<boolean> => {
      const { rows } = await tx.execute<{ isFree: boolean }>(
        sql`select pg_try_advisory_xact_lock(${BATCH_LOCK}) as "isFree"`,
      );
      return !rows[0]?.isFree || run(tx);
    };
    if (needsWriteLock)
      return (await underWriteLock(this.store, async (tx, revision) => ({ revision, more: await alone(tx) })))
        .more;

    return withConnection(this.store.database.readers, (db) =>
      db.transaction(
        async (tx) => {
          // A batch that a crash loses is done again, so it needn't wait for the disk. The job's last step does.
          await tx.execute(sql`
            select set_config('synchronous_commit', 'off', true), set_config('enable_seqscan', 'off', true),
              set_config('jit', 'off', true), set_config('lock_timeout', '1s', true),
              set_config('idle_in_transaction_session_timeout', '10s', true)`);
          return alone(tx);
        },
        { isolationLevel: "read committed" },
      ),
    ).catch((error: unknown) => {
      if (sqlState(error) === LOCK_TIMEOUT) return true;
      throw error;
    });
  }
}
