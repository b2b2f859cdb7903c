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
import { retentionStep, SNAPSHOTS_STEP, stepsOf, type Job, type Step } from "./steps.ts";

/** "Erase" in ASCII. Two batches at once could each leave the other's half of a commit, and so its note. */
const BATCH_LOCK = 0x4572617365;
const LOCK_TIMEOUT = "55P03";

const JOBS_AT_ONCE = 20;
/** After a batch it rests so many times as long as that took, which leaves most of the database to others. */
const REST = 3;
const BUSY_MS = 20;

/** Carries out erasures and the retention of runs. Every replica does, and one batch runs at a time. */
export class Forgetting {
  /** What is left of each job. After a restart, a job's steps are simply done again. */
  #stepsLeft = new Map<string, Step[]>();

  constructor(
    private readonly store: Store,
    private readonly retentionDays: number | null,
  ) {
    store.feed.onReset(() => this.#stepsLeft.clear());
  }

  /** Goes on until nothing is left. Jobs take turns, so that a small one needn't wait for a large one. */
  async run(signal: AbortSignal): Promise<void> {
    // Fixed for this turn. Where a run expires every moment, it would otherwise never end, and never rest.
    const before = this.retentionDays === null ? null : Date.now() - this.retentionDays * DAY_MS;
    while (!signal.aborted) {
      const work = await this.#findWork(before);
      if (work.length === 0) return;
      for (const steps of work) await this.#advance(steps, signal);
    }
  }

  async #findWork(before: number | null): Promise<Step[][]> {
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

    this.#stepsLeft = new Map(
      (found?.jobs ?? []).map((job) => {
        const key = `${job.revision} ${job.projectId}`;
        const left = this.#stepsLeft.get(key);
        return [key, left?.length ? left : stepsOf(kinds, job)];
      }),
    );
    const work = [...this.#stepsLeft.values()];
    // An erasure sees to its own snapshots, once its runs are gone.
    if (found?.hasLooseSnapshots && work.length === 0) work.push([SNAPSHOTS_STEP]);
    if (found?.hasOldRuns && before !== null) work.push([retentionStep(before)]);
    return work;
  }

  /** Takes finished steps off the list, up to the first that has more to do. */
  async #advance(steps: Step[], signal: AbortSignal): Promise<void> {
    for (let step = steps[0]; step && !signal.aborted; step = steps[0]) {
      const begunAt = performance.now();
      const hasMore = await this.#runBatch(step);
      if (hasMore) return void (await pause(Math.max((performance.now() - begunAt) * REST, BUSY_MS), signal));
      steps.shift();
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
