import { LoadBudget } from "../core/budget/load-budget.ts";
import { Refusal, ReinsError } from "../core/errors.ts";
import { ID_SEPARATOR } from "../core/ids.ts";
import type { AnyRecord } from "../core/records.ts";
import type { Db } from "../database/database.ts";
import { isDatabaseUnavailable } from "../database/failures.ts";
import { inWriteTransaction } from "../database/write-transaction.ts";
import { ChangeSet, type WriteContext } from "./change-set.ts";
import { recordOf } from "./kind.ts";
import { forget, publish, save, type Planned } from "./planned-write.ts";
import type { Store } from "./store.ts";

/**
 * Says that a write changes only one task, its override and its runs, and depends on no other task's records.
 * Without a task, it only adds a run. Two such writes are independent unless they have a task or a key in common.
 */
export interface OnlyTask {
  project?: string | null;
  task?: string | null;
  idempotencyKey?: string | null;
}

interface Write {
  context: WriteContext;
  only: OnlyTask;
  plan(changes: ChangeSet): Promise<Planned<unknown>>;
  /** With null, the write hasn't been stored, and is to be made alone. */
  resolve(planned: Planned<unknown> | null): void;
  reject(error: unknown): void;
}

const BATCH_SIZE = 64;
/** A batch that loads more is taken apart, so that each write loads on its own caller's budget. */
const BATCH_BYTES = 16 * 1024 * 1024;

/** The writes of the batch that is waiting for the lock. */
const waitingIn = new WeakMap<Store["database"], Write[]>();

/**
 * Stores a write together with those to other tasks that wait for the lock: their plans run side by side and share
 * their reads, and one statement logs a commit for each. Null where it has to be made alone after all.
 */
export function storeWithOthers<Result>(
  context: WriteContext,
  only: OnlyTask,
  plan: (changes: ChangeSet) => Promise<Planned<Result>>,
): Promise<Planned<Result> | null> {
  return new Promise((resolve, reject) => join({ context, only, plan, resolve, reject } as Write));
}

function join(write: Write): void {
  const { store } = write.context;
  const waiting = waitingIn.get(store.database);
  if (waiting) return void waiting.push(write);
  const writes = [write];
  waitingIn.set(store.database, writes);
  void storeBatch(store, writes);
}

async function storeBatch(store: Store, waiting: Write[]): Promise<void> {
  const { database, reader } = store;
  const budget = new LoadBudget(reader.caller.account, BATCH_BYTES);
  let batch: Batch | undefined;
  let isWritten = false;
  try {
    await inWriteTransaction(database.writers, budget, async (tx, newest, committed) => {
      waitingIn.delete(database);
      batch = new Batch(takeIndependent(waiting), tx, budget);
      // The refusal ends any read that a failed plan has left under way.
      const revision = await batch
        .write(newest, store.feed.isCurrentAt(committed))
        .finally(() => budget.refuse());
      isWritten = true;
      return { revision };
    });
  } catch (error) {
    if (!batch) waitingIn.delete(database);
    const writes = batch?.writes ?? waiting;
    // One write may have failed them all. After a commit that was sent, or in an outage, none may be tried again.
    const isRetried = batch && !isWritten && !isDatabaseUnavailable(error);
    batch?.forget();
    for (const write of writes) {
      if (isRetried) write.resolve(null);
      else write.reject(error);
    }
    return;
  }
  batch?.answer();
}

/** The others wait for the next batch, in their order. */
function takeIndependent(waiting: Write[]): Write[] {
  const claimed = new Set<string>();
  const taken: Write[] = [];
  for (const write of waiting) {
    const claims = claimsOf(write.only);
    if (taken.length < BATCH_SIZE && !claims.some((claim) => claimed.has(claim))) taken.push(write);
    else join(write);
    for (const claim of claims) claimed.add(claim);
  }
  return taken;
}

function claimsOf({ project, task, idempotencyKey }: OnlyTask): string[] {
  const claims = [];
  if (task != null) claims.push(["task", project, task].join(ID_SEPARATOR));
  if (idempotencyKey != null) claims.push(["key", project, idempotencyKey].join(ID_SEPARATOR));
  return claims;
}

class Batch {
  readonly #planned = new Map<Write, Planned<unknown>>();
  /** For the writes that store nothing here. Like all answers, they wait for the transaction's end. */
  readonly #answers: (() => void)[] = [];

  constructor(
    readonly writes: Write[],
    private readonly tx: Db,
    private readonly budget: LoadBudget,
  ) {}

  /** Returns the newest revision after it. */
  async write(newest: number, isMemoryCurrent: boolean): Promise<number> {
    // Each plan is told its revision beforehand. One that stores nothing leaves a gap, so those behind it run again.
    for (let rest = this.writes; rest.length > 0;) {
      const first = newest + this.#planned.size + 1;
      const outcomes = await Promise.allSettled(
        rest.map((write, index) => this.#plan(write, first + index, isMemoryCurrent)),
      );
      this.budget.check();
      const again: Write[] = [];
      for (const [index, write] of rest.entries())
        if (!this.#settle(write, outcomes[index], newest)) again.push(write);
      rest = again;
    }
    this.budget.release();
    const planned = [...this.#planned.values()];
    await save(this.tx, planned);
    return newest + planned.length;
  }

  answer(): void {
    for (const [write, planned] of this.#planned) finish(write, planned);
    for (const answer of this.#answers) answer();
  }

  forget(): void {
    for (const planned of this.#planned.values()) forget(planned);
  }

  async #plan(write: Write, revision: number, isMemoryCurrent: boolean): Promise<Planned<unknown>> {
    const { context } = write;
    await context.store.reader.caller.checkToken?.(this.tx, isMemoryCurrent);
    return write.plan(new ChangeSet(context, this.tx, revision));
  }

  /** False where the write has to be planned again, with an earlier revision. */
  #settle(
    write: Write,
    outcome: PromiseSettledResult<Planned<unknown>> | undefined,
    newest: number,
  ): boolean {
    if (outcome?.status !== "fulfilled") {
      const error: unknown = outcome?.reason;
      if (!(error instanceof ReinsError || error instanceof Refusal)) throw error;
      this.#answers.push(() => write.reject(error));
      return true;
    }
    const planned = outcome.value;
    if (!fitsBatch(planned, write.only)) {
      this.#answers.push(() => write.resolve(null));
    } else if (planned.committed.written.changes.length === 0) {
      planned.committed.revision = newest;
      this.#answers.push(() => finish(write, planned));
    } else if (planned.changes.revision === newest + this.#planned.size + 1) {
      this.#planned.set(write, planned);
    } else {
      return false;
    }
    return true;
  }
}

/** What one write does after its commit can fail only that write. */
function finish(write: Write, planned: Planned<unknown>): void {
  try {
    publish(planned);
    write.resolve(planned);
  } catch (error) {
    write.reject(error);
  }
}

/** Whether it stays within its task. One that is metered, or has only side effects, needs statements of its own. */
function fitsBatch(
  { changes: { kinds, onSave }, committed: { written } }: Planned<unknown>,
  only: OnlyTask,
): boolean {
  if (written.changes.length === 0) return onSave.length === 0;
  return (
    !written.tally &&
    written.changes.every(
      (change) =>
        kinds.scopeOf(change.kind, recordOf<AnyRecord>(change)).taskKey === (only.task ?? null) &&
        (only.task != null || change.before === null),
    )
  );
}
