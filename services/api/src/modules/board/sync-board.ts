import type { GuardedInput } from "../../core/expected-revision.ts";
import { idInProject } from "../../core/ids.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf } from "../../log/filter.ts";
import { ofKind } from "../../log/kind.ts";
import { checkUnchangedSince } from "../../log/unchanged-since.ts";
import { listDraft, taskDraft } from "../scopes/fields.ts";
import { requireProject } from "../scopes/lookups.ts";
import { checkBoard, checkBoardSize, type Board } from "./check-board.ts";
import { prune } from "./prune.ts";

/** Of lists and tasks together. */
export type BoardCounts = Record<"created" | "updated" | "deleted", number>;

export async function syncBoard(changes: ChangeSet, board: Board & GuardedInput): Promise<BoardCounts> {
  checkBoardSize(board);
  const { id: projectId } = await requireProject(changes, changes.viewer, board.project);
  const lists = byKey(await changes.findAll("LIST", { projectId }));
  checkBoard(board, new Set(lists.keys()));
  // A project may hold many more tasks than one board, and only pruning needs the others.
  const wanted = board.prune
    ? { projectId }
    : { id: anyOf(board.tasks.map(({ key }) => idInProject(projectId, key))) };
  const tasks = byKey(await changes.findAll("TASK", wanted));

  for (const list of board.lists) {
    const current = lists.get(list.key) ?? null;
    changes.put("LIST", current, listDraft(projectId, list, current));
  }
  for (const task of board.tasks) {
    const current = tasks.get(task.key) ?? null;
    changes.put("TASK", current, taskDraft(projectId, task, current));
  }
  if (board.prune) await prune(changes, board, { projectId, lists, tasks });

  changes.findings.namesRecords = true;
  if (board.expectedRevision != null)
    await checkUnchangedSince(changes, board.expectedRevision, changes.requested);
  return countsOf(changes);
}

function byKey<Row extends { key: string }>(records: Row[]): Map<string, Row> {
  return new Map(records.map((record) => [record.key, record]));
}

function countsOf(changes: ChangeSet): BoardCounts {
  const counts = { created: 0, updated: 0, deleted: 0 };
  for (const { before, after } of ofKind(changes.all, "LIST", "TASK"))
    counts[!before ? "created" : after ? "updated" : "deleted"]++;
  return counts;
}
