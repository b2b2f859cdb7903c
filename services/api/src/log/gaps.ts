import { asc, gt, sql } from "drizzle-orm";
import { serverActor } from "../core/actor.ts";
import type { Db, ReadDb } from "../database/database.ts";
import { COMMIT_CHANNEL } from "../database/postgres/listener.ts";
import { findCommit } from "./read.ts";
import { commits, counter } from "./table.ts";

// A restore leaves a gap in the numbers, with every revision that was lost inside it. A commit without changes
// ends the gap, so that the newest revision is always one that the log holds.

const SAME_SITE = "restore";
/** The backup replaced the log of another site, whose clients know the same numbers for other commits. */
const OTHER_SITE = "restore over another site";

/** More than the one write lock lets through. */
const REVISIONS_A_MILLISECOND = 10;
const SKIP_WITHOUT_A_CLOCK = 1_000_000_000;

/**
 * Moves the counter past every number that can have been issued, and returns it. Only the clock can tell how far
 * a lost database got, or an earlier restore of the same backup.
 */
export async function skipAhead(tx: Db, highestKnown: number, isSameSite: boolean): Promise<number> {
  const byClock = Date.now() * REVISIONS_A_MILLISECOND;
  const revision = byClock > highestKnown + 1 ? byClock : highestKnown + SKIP_WITHOUT_A_CLOCK;
  const author = serverActor(isSameSite ? SAME_SITE : OTHER_SITE);
  await tx.insert(commits).values({ revision, at: sql`clock_timestamp()`, ...author, changeCount: 0 });
  await tx.update(counter).set({ revision });
  await tx.execute(sql`select pg_notify(${COMMIT_CHANNEL}, '')`);
  return revision;
}

export async function holdsRevision(db: ReadDb, revision: number): Promise<boolean> {
  return revision === 0 || (await findCommit(db, revision)) !== null;
}

/** Where a follower at the start of a gap goes on. Null if what it has kept may come from commits that are gone. */
export async function endOfGap(db: Db, position: number, startedEmpty: boolean): Promise<number | null> {
  if (!(await holdsRevision(db, position))) return null;
  const [next] = await db
    .select()
    .from(commits)
    .where(gt(commits.revision, position))
    .orderBy(asc(commits.revision))
    .limit(1);
  return next?.changeCount === 0 && (next.actor === SAME_SITE || startedEmpty) ? next.revision : null;
}
