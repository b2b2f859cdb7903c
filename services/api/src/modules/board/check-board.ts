import type { Problem } from "@reins/agent-defs/internal";
import { listNotFound, quote, Refusal, ReinsError } from "../../core/errors.ts";
import { badInput, checkKey, shortText, type Patch } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { MAX_PROBLEMS, problemsOf } from "../../log/findings.ts";
import { displayName } from "../scopes/fields.ts";

interface BoardList {
  key: string;
  name?: Patch<string>;
}

interface BoardTask {
  key: string;
  list?: Patch<string>;
  title?: Patch<string>;
}

/** A project's lists and tasks, as its host has them. */
export interface Board {
  project: string;
  lists: BoardList[];
  tasks: BoardTask[];
  prune?: Patch<boolean>;
}

export function checkBoardSize(board: Board): void {
  const problems = (["lists", "tasks"] as const).flatMap((field) => {
    const [count, limit] = [board[field].length, LIMITS.board[field]];
    if (count <= limit) return [];
    const message = `The board has ${count.toLocaleString("en")} ${field}, and the limit is ${limit.toLocaleString("en")}. Send it in parts, without prune.`;
    return new ReinsError("LIMIT_EXCEEDED", message, `/${field}`).toProblem();
  });
  if (problems.length > 0) throw new Refusal(problems);
}

/** Refuses a board with all of its faults, up to `MAX_PROBLEMS`. `storedLists` has the keys of the project's lists. */
export function checkBoard(board: Board, storedLists: Set<string>): void {
  const problems: Problem[] = [];
  function attempt(check: () => unknown): void {
    try {
      if (problems.length < MAX_PROBLEMS) check();
    } catch (error) {
      problems.push(...problemsOf(error));
    }
  }

  const listPaths = new Map<string, string>();
  for (const [index, { key, name }] of board.lists.entries()) {
    attempt(() => checkNewKey(listPaths, key, `/lists/${index}/key`));
    attempt(() => displayName(name, undefined, key, `/lists/${index}/name`));
  }
  const taskPaths = new Map<string, string>();
  for (const [index, { key, list, title }] of board.tasks.entries()) {
    attempt(() => checkNewKey(taskPaths, key, `/tasks/${index}/key`));
    if (list != null && !listPaths.has(list))
      attempt(() => checkOtherList(board, storedLists, list, `/tasks/${index}/list`));
    attempt(() => shortText(title, `/tasks/${index}/title`));
  }
  if (problems.length > 0) throw new Refusal(problems);
}

/** `seen` has the path of each key so far, and gains this one. */
function checkNewKey(seen: Map<string, string>, key: string, path: string): void {
  const first = seen.get(key);
  if (first !== undefined)
    throw badInput(path, `is ${quote(key)}, and so is ${quote(first.slice(1))}. Give each key once.`);
  seen.set(key, path);
  checkKey(key, path);
}

/** For a task's list that the board doesn't give. */
function checkOtherList(
  { project, prune }: Board,
  storedLists: Set<string>,
  key: string,
  path: string,
): void {
  if (!storedLists.has(key)) throw listNotFound(project, key, path, "Add it to lists.");
  if (prune) throw badInput(path, `is ${quote(key)}, which prune would delete. Add it to lists.`);
}
