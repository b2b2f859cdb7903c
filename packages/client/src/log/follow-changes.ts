import type { Connection } from "../connection.ts";
import { ReinsError } from "../errors.ts";
import { NewestRevisionDocument } from "../generated/operations.ts";
import { commitEvents } from "./commit-events.ts";
import { isTooLarge, openReader, type LogReader } from "./log-reader.ts";
import type { ChangeFilter, ChangesOptions, Commit } from "./types.ts";
import { wholeCommit } from "./whole-commit.ts";

/** Few, since the server holds back an event until the token's budget has room for it. */
const CHANGES_IN_EVENT = 10;
const MOST_MISMATCHES = 4;

/** Every commit after a revision, whole, once and in order. It ends quietly on `signal`, and with the client. */
export async function* followChanges(
  connection: Connection,
  { after, signal, ...filter }: ChangesOptions,
): AsyncGenerator<Commit, void> {
  connection.closing.throwIfAborted();
  const { reader, release } = openReader(connection, signal);
  try {
    // Without a revision to go back to, an outage before the first commit would lose those made during it.
    const start = after ?? (await reader.read(NewestRevisionDocument, () => ({}))).revision;
    yield* commitsAfter(reader, filter, start);
  } catch (error) {
    if (!reader.signal.aborted) throw error;
  } finally {
    release();
  }
}

/** Subscribes as often as it takes, each time after the last commit that it gave out. */
async function* commitsAfter(
  reader: LogReader,
  filter: ChangeFilter,
  after: number,
): AsyncGenerator<Commit, never> {
  let first = CHANGES_IN_EVENT;
  let failures = 0;
  /** How often each commit since the last whole one has differed from its event. */
  const mismatches = new Map<number, number>();
  for (;;) {
    const subscribedAt = performance.now();
    try {
      for await (const event of commitEvents(reader, { ...filter, after, first })) {
        const commit = await wholeCommit(reader, filter, event);
        if (!commit) throw countMismatch(mismatches, event.revision);
        mismatches.clear();
        yield commit;
        after = event.revision;
        failures = 0;
        if (first === 1 && event.changes.pageInfo.hasNextPage) break;
      }
      first = CHANGES_IN_EVENT;
    } catch (error) {
      // A quiet log sends nothing to show that the last outage is over, but a subscription that lasted does.
      if (performance.now() - subscribedAt > 2 * reader.connection.endpoint.timeoutMs) failures = 0;
      if (!isTooLarge(error, first)) await reader.waitOut(error, failures++);
      // An event may have been too large for an answer or for the line, so events stay small until one is cut short.
      first = 1;
    }
  }
}

/** An outage at first, since a new subscription gives what is left of the commit, or says why it can't. */
function countMismatch(mismatches: Map<number, number>, revision: number): ReinsError {
  const times = (mismatches.get(revision) ?? 0) + 1;
  mismatches.set(revision, times);
  if (times < MOST_MISMATCHES)
    return new ReinsError("UNAVAILABLE", `Commit ${revision} changed while it was read.`);
  return new ReinsError(
    "BAD_RESPONSE",
    `Commit ${revision} differed from its event ${times} times, so it can't be read whole. List the records again, and follow from there.`,
  );
}
