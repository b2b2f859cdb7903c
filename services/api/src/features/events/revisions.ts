import { unknownRevision } from "../../store/feed.ts";
import { findCommit, newestRevision } from "../../store/log-read.ts";
import type { Context } from "../context.ts";

export function currentRevision({ store }: Context): Promise<number> {
  return newestRevision(store.db);
}

export async function commitTime({ store }: Context, revision: number): Promise<Date> {
  const commit = await findCommit(store.db, revision);
  if (!commit) throw unknownRevision(revision);
  return commit.at;
}
