import { unknownRevision } from "../../core/errors.ts";
import { findCommit, newestRevision, revisionAt } from "../../log/read.ts";
import type { Context } from "../../graphql/context.ts";

/** The newest, or the one that was in force at a time. */
export function revisionInForce({ store }: Context, at?: Date | null): Promise<number> {
  return at ? revisionAt(store.db, at) : newestRevision(store.db);
}

export async function commitTime({ store }: Context, revision: number): Promise<Date> {
  const commit = await findCommit(store.db, revision);
  if (!commit) throw unknownRevision(revision);
  return commit.at;
}
