import type { Holding } from "../../core/budget/holding.ts";
import type { Kinds } from "../../log/kinds.ts";
import type { ChangeHeader, LoggedCommit } from "../../log/read.ts";

export interface BoardTask {
  key: string;
  listKey: string | null;
  /** Null until it has been looked up, for a task that has just come from another list. */
  hasOverride: boolean | null;
}

/** Here, in a round of changes, and in what its subscriber was last sent. */
const BYTES_PER_TASK = 256;

const bytesOf = (key: string): number => BYTES_PER_TASK + 2 * key.length;

/** The tasks that one subscription covers, kept from the log, and which of them may have another config by now. */
export class Board {
  readonly #tasks = new Map<string, BoardTask>();
  readonly #dueTasks = new Set<string>();
  readonly #dueLists = new Set<string | null>();
  #isAllDue = true;

  constructor(
    readonly projectId: string,
    /** Null for the whole project. */
    readonly listKey: string | null,
    private readonly holding: Holding,
  ) {}

  get isDue(): boolean {
    return this.#isAllDue || this.#dueTasks.size > 0 || this.#dueLists.size > 0;
  }

  /** Throws if the subscriber's budget has no room for them. */
  add(tasks: BoardTask[]): void {
    this.holding.add(tasks.reduce((sum, { key }) => sum + bytesOf(key), 0));
    for (const task of tasks) this.#tasks.set(task.key, task);
  }

  apply(kinds: Kinds, commit: LoggedCommit): void {
    const changes = commit.changes.filter(
      ({ kind, projectId }) => (projectId === null || projectId === this.projectId) && kinds.get(kind).config,
    );
    // Tasks first, as a commit may name a new task's override before the task.
    this.add(changes.flatMap((change) => (change.kind === "TASK" ? this.#place(change) : [])));
    for (const change of changes) if (change.kind !== "TASK") this.#note(change);
  }

  /** Those that are due, and the keys of those that may have gone. Then none is due. */
  takeDue(): { tasks: BoardTask[]; gone: string[] } {
    const named = [...this.#dueTasks];
    const isDue = ({ key, listKey }: BoardTask): boolean =>
      this.#isAllDue || this.#dueLists.has(listKey) || this.#dueTasks.has(key);
    const tasks =
      this.#isAllDue || this.#dueLists.size > 0
        ? [...this.#tasks.values()].filter(isDue)
        : named.flatMap((key) => this.#tasks.get(key) ?? []);
    this.#isAllDue = false;
    this.#dueTasks.clear();
    this.#dueLists.clear();
    return { tasks, gone: named.filter((key) => !this.#tasks.has(key)) };
  }

  /** Moves or drops a task that is here, and returns one that comes. */
  #place({ action, taskKey, listKey }: ChangeHeader): BoardTask[] {
    const key = taskKey ?? "";
    const known = this.#tasks.get(key);
    const isCovered = action !== "DELETED" && (this.listKey === null || listKey === this.listKey);
    if (isCovered ? known?.listKey === listKey : !known) return [];
    this.#dueTasks.add(key);
    if (!known) return [{ key, listKey, hasOverride: action === "CREATED" ? false : null }];
    known.listKey = listKey;
    if (!isCovered && this.#tasks.delete(key)) this.holding.set(this.holding.bytes - bytesOf(key));
    return [];
  }

  /** What lies beyond a list, such as a profile or a snippet, may be in any task's config. */
  #note({ action, taskKey, listKey }: ChangeHeader): void {
    if (taskKey !== null) {
      const task = this.#tasks.get(taskKey);
      if (!task) return;
      task.hasOverride = action !== "DELETED";
      this.#dueTasks.add(taskKey);
    } else if (listKey === null) {
      this.#isAllDue = true;
    } else if (this.listKey === null || listKey === this.listKey) {
      this.#dueLists.add(listKey);
    }
  }
}
