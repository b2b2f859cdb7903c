import { and, asc, lte, sql } from "drizzle-orm";
import { ReinsError } from "../../core/errors.ts";
import type { Keyring } from "../../core/keyring.ts";
import { LoadRefused } from "../../core/budget/load-budget.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { unwrapQueryError } from "../../database/failures.ts";
import type { Services } from "../../graphql/context.ts";
import { CHANGE_IS_NOT_ERASED } from "../../log/erasing.ts";
import { changes } from "../../log/table.ts";
import { underWriteLock } from "../../log/write-lock.ts";
import { Sealing, type Candidate } from "./sealing.ts";
import { advance, workLeft, type Progress } from "./sealing-progress.ts";

/** One call begins no further step after this, as leases and heartbeats wait for it. */
const TURN_MS = 200;
const CHANGES_IN_A_STEP = 500;
/** Records can be large, so only a few are in memory together. */
const LOADED_AT_ONCE = 8;

/** A server's keys stay the same while it runs, so it says only once that it has none. */
const reported = new WeakSet<Keyring>();

/**
 * Encrypts what the log and the run snapshots hold of settings that have become secret since. Each call does a
 * part, in steps that are stored with their progress, so any server goes on from there.
 */
export async function sealThePast(services: Pick<Services, "store" | "keyring">): Promise<void> {
  if (reported.has(services.keyring)) return;
  const endsAt = performance.now() + TURN_MS;
  try {
    while (performance.now() < endsAt) {
      const progress = await workLeft(services.store);
      if (!progress) return;
      await step(services, progress, LOADED_AT_ONCE).catch((error: unknown) => {
        if (!(unwrapQueryError(error) instanceof LoadRefused)) throw error;
        // A few of the largest snapshots mustn't hold up all that comes after them.
        return step(services, progress, 1);
      });
    }
  } catch (error) {
    if (!(error instanceof ReinsError && error.code === "NO_SECRET_KEY")) throw error;
    reported.add(services.keyring);
    throw new ReinsError(
      "NO_SECRET_KEY",
      "The change log holds plain values of settings that have become secret, and this server has no key to encrypt them with. Start it with REINS_SECRET_KEY.",
    );
  }
}

/** Reads and encrypts without the write lock, and takes that only to store the result. */
async function step(
  { store, keyring }: Pick<Services, "store" | "keyring">,
  from: Progress,
  atOnce: number,
): Promise<void> {
  const { revision, position, kind, blueprintKey } = changes;
  const isOfAgent = sql`(${isAnyOf(blueprintKey, from.blueprintKeys)} or ${changes.scopes} is not null)`;
  // Of a run's changes, the first is enough to find its snapshot.
  const isCandidate = sql<boolean>`${CHANGE_IS_NOT_ERASED} and (${kind} = 'OVERRIDE' or (${isOfAgent}
    and (${kind} = 'PROFILE' or (${kind} = 'RUN' and ${changes.before} is null))))`;
  const next = await store.db
    .select({ revision, position, isCandidate })
    .from(changes)
    .where(
      and(
        sql`(${revision}, ${position}) > (${from.revision}, ${from.position})`,
        lte(revision, from.noticed),
      ),
    )
    .orderBy(asc(revision), asc(position))
    .limit(CHANGES_IN_A_STEP);

  const sealing = new Sealing(store, keyring, from.blueprintKeys);
  const left: Candidate[] = next.filter((change) => change.isCandidate);
  let last: Candidate | undefined;
  while (left.length > 0 && !sealing.isFull) {
    const some = left.splice(0, atOnce);
    await sealing.add(some);
    last = some.at(-1);
  }
  if (left.length === 0) last = next.at(-1);

  const to = last
    ? { ...from, revision: last.revision, position: last.position }
    : { ...from, blueprintKeys: [] };
  if (sealing.isEmpty) return void (await advance(store.db, from, to));
  // Under the lock, no write can come to point to a text that is being deleted.
  await underWriteLock(store, async (tx, newest) => {
    if ((await sealing.isCurrent(tx)) && (await advance(tx, from, to))) await sealing.save(tx);
    return { revision: newest };
  });
}
