import type { Viewer } from "../core/access.ts";
import type { Db } from "../database/database.ts";
import { appendToLog } from "./append.ts";
import type { ChangeSet } from "./change-set.ts";
import type { Committed } from "./commit.ts";
import type { LoggedCommit } from "./read.ts";

/** A write that has passed its checks. */
export interface Planned<Result> {
  changes: ChangeSet;
  committed: Committed<Result>;
  note: string | null;
  /** Set once it is in the log of the open transaction. */
  logged?: LoggedCommit;
}

/** What a commit keeps of who made it. */
export function authorOf({ name, actorId }: Viewer): { actor: string; actorId: string } {
  return { actor: name, actorId };
}

/** Carries out the writes' side effects, and logs a commit for each that changes something. */
export async function save(tx: Db, writes: Planned<unknown>[]): Promise<void> {
  await Promise.all(
    writes.map(async ({ changes }) => {
      for (const effect of changes.onSave) await effect(tx);
    }),
  );
  const changing = writes.filter(({ committed }) => committed.written.changes.length > 0);
  if (!changing[0]) return;
  const { kinds, feed } = changing[0].changes.context.store;
  const logged = await appendToLog(
    tx,
    kinds,
    changing.map(({ changes, committed, note }) => ({
      ...authorOf(changes.viewer),
      note,
      written: committed.written,
    })),
  );
  for (const [index, write] of changing.entries()) write.logged = logged[index];
  for (const commit of logged) feed.expect(commit);
}

/** For a write whose transaction is on disk. */
export function publish({ changes, committed, logged }: Planned<unknown>): void {
  const { feed } = changes.context.store;
  if (logged) feed.accept(logged);
  feed.advance(committed.revision);
  for (const effect of changes.afterCommit) effect();
}

/** For a write whose transaction has failed. */
export function forget({ changes }: Planned<unknown>): void {
  changes.context.store.definitions.forget(changes.content);
}
