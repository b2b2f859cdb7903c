import { setImmediate as nextTurn } from "node:timers/promises";
import { Holding } from "../core/budget/holding.ts";
import { unknownRevision } from "../core/errors.ts";
import { throughOutage } from "../database/through-outage.ts";
import { unbrokenPage } from "./feed.ts";
import { endOfGap } from "./gaps.ts";
import type { LoggedCommit } from "./read.ts";
import type { Store } from "./store.ts";

const BYTES_PER_CHANGE = 400;
/** A page is never split, so even the largest commit has to fit a token's budget, and leave room for its events. */
const MOST_OF_BUDGET = 1 / 8;

/**
 * Every commit after a revision, in order and in pages, until the signal. Each follower keeps its own place and
 * reads on when it is ready, so a slow one holds up nobody and has nothing piling up for it.
 */
export async function* followLog(
  { feed, db, reader }: Store,
  after: number,
  signal: AbortSignal,
): AsyncGenerator<LoggedCommit[]> {
  const { account } = reader.caller;
  // Not lasting, or a replay could never go on once subscriptions had filled their part of the budget.
  const holding = new Holding(account);
  let position = after;

  /** Never ahead of the listeners, so that a revoked token's socket is closed before it gets a later commit. */
  async function nextPage(): Promise<LoggedCommit[]> {
    await feed.reach(Math.min(position + 1, feed.newest));
    const recent = feed.recent.after(position);
    if (recent) return recent;
    const page = (await unbrokenPage(db, position)).filter(({ revision }) => revision <= feed.applied);
    const changeCount = page.reduce((sum, commit) => sum + commit.changeCount, 0);
    holding.add(
      Math.min(changeCount * BYTES_PER_CHANGE, Math.floor(account.shares[0].limit * MOST_OF_BUDGET)),
    );
    return page;
  }

  try {
    while (await feed.learntOf(position + 1, signal, account.pace)) {
      const page = await throughOutage(nextPage, signal);
      const next =
        page.at(-1)?.revision ?? (await throughOutage(() => endOfGap(db, position, after === 0), signal));
      if (next === null) throw unknownRevision(after);
      position = next;
      yield page;
      // The generators on either side would hold on to it while they wait for the next.
      page.length = 0;
      holding.release();
      // The embedded database answers without I/O, so a long replay would otherwise keep everyone waiting.
      await nextTurn();
    }
  } finally {
    holding.release();
  }
}
