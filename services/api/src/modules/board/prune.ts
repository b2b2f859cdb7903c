import type { Problem } from "@reins/agent-defs/internal";
import { counted, quote, warning } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import type { ListRecord, TaskRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { ofKind, recordOf } from "../../log/kind.ts";
import { deleteWithDependents } from "../../log/references.ts";
import { overridesOf } from "../overrides/references.ts";
import { rulesOver } from "../reviews/coverage.ts";
import { IS_RUNNING, withLeaseRunOut, endRuns } from "../runs/running.ts";
import type { Board } from "./check-board.ts";

/** All of a project's lists and tasks before the sync, by their keys. */
interface StoredBoard {
  projectId: string;
  lists: Map<string, ListRecord>;
  tasks: Map<string, TaskRecord>;
}

/** By the key of each list or task that can't be deleted: the warning that says why. */
type Kept = Map<string, Problem>;

/** Deletes the lists and tasks that the board lacks. It cancels no run, and takes no task out of its list. */
export async function prune(changes: ChangeSet, board: Board, stored: StoredBoard): Promise<void> {
  const [lists, tasks] = [lacking(stored.lists, board.lists), lacking(stored.tasks, board.tasks)];
  if (lists.size + tasks.size === 0) return;
  const keptLists: Kept = new Map();
  const keptTasks: Kept = new Map();
  function keepList(key: string | null | undefined, code: string, reason: string, path?: string): void {
    if (key != null && lists.delete(key))
      keptLists.set(key, warning(code, `List ${quote(key)} stays, as ${reason}`, path));
  }

  for (const [index, { key, list }] of board.tasks.entries()) {
    const listKey = list === undefined ? stored.tasks.get(key)?.listKey : null;
    if (listKey == null || !lists.has(listKey)) continue;
    const reason = `task ${quote(key)} is still in it. Give that task another list, or null for none.`;
    keepList(listKey, "IN_USE", reason, `/tasks/${index}/list`);
  }

  const running = await changes.findAll("RUN", { projectId: stored.projectId, status: IS_RUNNING });
  const inTheWay = running.filter(({ listKey, taskKey }) =>
    taskKey === null ? lists.has(listKey ?? "") : tasks.has(taskKey),
  );
  const expired = await withLeaseRunOut(changes, inTheWay);
  endRuns(changes, [...expired], "EXPIRED");
  for (const { listKey, taskKey } of inTheWay.filter((run) => !expired.has(run))) {
    const later = "Sync again once the run is finished.";
    if (taskKey === null) keepList(listKey, "IN_USE", `a run in it is under way. ${later}`);
    else {
      keepList(tasks.get(taskKey)?.listKey, "IN_USE", `its task ${quote(taskKey)} is running. ${later}`);
      tasks.delete(taskKey);
      keptTasks.set(
        taskKey,
        warning("TASK_RUNNING", `Task ${quote(taskKey)} stays, as it is running. ${later}`),
      );
    }
  }

  if (lists.size > 0 && (await rulesOver(changes, stored.projectId)).length > 0) {
    const reason = "deleting its override needs a review. Send deleteList into a proposal.";
    for (const { listKey } of await changes.findAll("OVERRIDE", overridesOf("LIST")([...lists.values()])))
      keepList(listKey, "REVIEW_REQUIRED", reason);
  }

  await deleteWithDependents(changes, "TASK", [...tasks.values()]);
  await deleteWithDependents(changes, "LIST", [...lists.values()]);
  changes.findings.warn(capped([...keptLists.values(), ...keptTasks.values(), ...lostOverrides(changes)]));
}

function lacking<Row>(stored: Map<string, Row>, given: { key: string }[]): Map<string, Row> {
  const rest = new Map(stored);
  for (const { key } of given) rest.delete(key);
  return rest;
}

function lostOverrides(changes: ChangeSet): Problem[] {
  return ofKind(changes.all, "OVERRIDE").map((change) => {
    const { listKey, taskKey } = recordOf(change);
    const owner = taskKey === null ? `list ${quote(listKey ?? "")}` : `task ${quote(taskKey)}`;
    return warning("OVERRIDE_DELETED", `The override of ${owner} goes with it.`);
  });
}

function capped(warnings: Problem[]): Problem[] {
  const rest = warnings.splice(LIMITS.board.warnings);
  if (!rest[0]) return warnings;
  return [...warnings, warning(rest[0].code, `This leaves out ${counted(rest.length, "more warning")}.`)];
}
