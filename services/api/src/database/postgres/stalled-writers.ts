import type pg from "pg";
import type { Logger } from "pino";
import { describeFailure, isDatabaseUnavailable } from "../failures.ts";
import { pause } from "../ticks.ts";
import { WRITER_NAME, WRITER_PREFIX } from "../write-transaction.ts";

const PERIOD_MS = 1000;

// All of that server's writers go, or its next in line would take the lock and stall in turn.
const EVICT = `
  with writers as (
    select * from pg_stat_activity
    where datname = current_database() and usename = current_user and application_name like '${WRITER_PREFIX} %'
  ),
  stalled as (
    select holder.application_name
    from writers waiter join writers holder on holder.pid = any(pg_blocking_pids(waiter.pid))
    where waiter.wait_event_type = 'Lock' and holder.application_name <> $1
      and holder.wait_event_type = 'Client' and holder.state_change < now() - interval '5 seconds'
  )
  select pg_terminate_backend(pid) from writers where application_name in (select * from stalled)`;

/**
 * While this server writes, ends the transaction of any other that holds a lock and has gone quiet. PostgreSQL's
 * own timeout only covers the time between statements, not a client that freezes halfway through sending one.
 */
export async function evictStalledWriters(
  { readers, writers }: { readers: pg.Pool; writers: pg.Pool },
  signal: AbortSignal,
  log: Logger,
): Promise<void> {
  while (await pause(PERIOD_MS, signal)) {
    if (writers.idleCount === writers.totalCount) continue;
    try {
      const { rows } = await readers.query(EVICT, [WRITER_NAME]);
      if (rows.length > 0) log.warn("Another server had stalled in the middle of a write, which was undone.");
    } catch (error) {
      if (!isDatabaseUnavailable(error))
        log.warn(`Couldn't look for stalled writes: ${describeFailure(error)}`);
    }
  }
}
