import { randomUUID } from "node:crypto";
import type pg from "pg";
import { pause, TICK_MS } from "../ticks.ts";

/** A notification only tells the other replicas to look at the counter. It carries its sender. */
export const COMMIT_CHANNEL = "reins_commits";
export const THIS_SERVER = randomUUID();

const HEARTBEAT_MS = 2 * TICK_MS;

export async function readCounter(pool: pg.Pool): Promise<number> {
  const { rows } = await pool.query<{ revision: string }>("select revision from reins.revision_counter");
  return Number(rows[0]?.revision ?? 0);
}

/** Reports the counter on each notification. This only makes a server quick: the feed also looks by itself. */
export async function keepListening(
  poolOfOne: pg.Pool,
  report: (revision: number) => void | Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  let isListening = false;
  let rest = new AbortController();
  const wake = (): void => rest.abort();
  poolOfOne.on("connect", (client) => {
    isListening = false;
    client.on("notification", ({ payload }) => payload === THIS_SERVER || wake());
  });
  signal.addEventListener("abort", wake);

  while (!signal.aborted) {
    try {
      rest = new AbortController();
      // A frozen connection raises no error, so each read is also a heartbeat.
      await report(await readCounter(poolOfOne));
      if (isListening) {
        await pause(HEARTBEAT_MS, rest.signal);
      } else {
        await poolOfOne.query(`listen ${COMMIT_CHANNEL}`);
        isListening = true;
      }
    } catch {
      // The pool has told whoever watches the connections.
      await pause(HEARTBEAT_MS, signal);
    }
  }
}
