import { and, eq, sql } from "drizzle-orm";
import { Holding } from "../../core/budget/holding.ts";
import { overrideId } from "../../core/ids.ts";
import { checkScope } from "../../core/input.ts";
import { throughOutage } from "../../database/through-outage.ts";
import type { Context } from "../../graphql/context.ts";
import { followLog } from "../../log/follow.ts";
import { newestRevision } from "../../log/read.ts";
import { RecordReader } from "../../log/record-reader.ts";
import { overrides } from "../overrides/table.ts";
import { requireList, requireProject } from "../scopes/lookups.ts";
import { deletesScope, scopeDeleted } from "../scopes/scope-deleted.ts";
import { tasks } from "../scopes/table.ts";
import { groupAlike, type AlikeTasks } from "./alike.ts";
import { Board } from "./board.ts";

/** The tasks whose configuration may have changed by a revision. The first round has all of them. */
export interface Round {
  revision: number;
  projectId: string;
  tasks: AlikeTasks[];
}

interface BoardArgs {
  project: string;
  list?: string | null;
}

/** A round is worked out only when the last has been sent, so a slow subscriber gets many commits as one. */
export async function* watchBoard(
  context: Context,
  args: BoardArgs,
  signal: AbortSignal,
): AsyncGenerator<Round> {
  const { store } = context;
  const { feed, kinds } = store;
  checkScope(args);
  const holding = new Holding(store.reader.caller.account, true);
  try {
    const { board, start } = await readBoard(context, args, holding);
    async function roundAt(revision: number): Promise<Round> {
      const { projectId } = board;
      const { tasks: due, gone } = board.takeDue();
      const at = { project: args.project, projectId, revision };
      const alike = await throughOutage(() => groupAlike(context, at, due), signal);
      return {
        revision,
        projectId,
        tasks: gone.length > 0 ? [...alike, { keys: gone, request: null }] : alike,
      };
    }

    await feed.reach(start);
    yield roundAt(start);
    let caughtUpAt = feed.applied;
    for await (const page of followLog(store, start, signal)) {
      for (const commit of page) {
        const deletion = commit.changes.find((it) => deletesScope(it, board.projectId, board.listKey));
        if (deletion) throw scopeDeleted(deletion);
        board.apply(kinds, commit);
      }
      const revision = page.at(-1)?.revision ?? 0;
      if (revision < caughtUpAt || !board.isDue) continue;
      yield roundAt(revision);
      caughtUpAt = feed.applied;
    }
  } finally {
    holding.release();
  }
}

async function readBoard(
  { store, viewer }: Context,
  { project: projectKey, list }: BoardArgs,
  holding: Holding,
): Promise<{ board: Board; start: number }> {
  const { projectId, start, stored } = await store.reader.inSnapshot(async (tx) => {
    const records = new RecordReader(store, tx);
    const project = await requireProject(records, viewer, projectKey);
    if (list != null) await requireList(records, project, list);
    const itsOverride = sql`${overrideId("TASK", "")} || ${tasks.id}`;
    return {
      projectId: project.id,
      start: await newestRevision(tx),
      stored: await tx
        .select({
          key: tasks.key,
          listKey: tasks.listKey,
          hasOverride: sql<boolean>`${overrides.id} is not null`,
        })
        .from(tasks)
        .leftJoin(overrides, and(eq(overrides.projectId, project.id), eq(overrides.id, itsOverride)))
        .where(and(eq(tasks.projectId, project.id), list == null ? undefined : eq(tasks.listKey, list)))
        .orderBy(tasks.key),
    };
  });
  const board = new Board(projectId, list ?? null, holding);
  board.add(stored);
  return { board, start };
}
