import type { Problem } from "@reins/agent-defs/internal";
import { ADMIN } from "../core/access.ts";
import { serverActor } from "../core/actor.ts";
import { Refusal } from "../core/errors.ts";
import { shortText, type Patch } from "../core/input.ts";
import { Reader } from "../database/reading/reader.ts";
import { ChangeSet, type Plan, type WriteContext } from "./change-set.ts";
import { checkChanges } from "./check-changes.ts";
import type { Content } from "./definitions.ts";
import type { Change } from "./kind.ts";
import type { Tally } from "./meter.ts";
import { forget, publish, save, type Planned } from "./planned-write.ts";
import { newestRevision } from "./read.ts";
import { storeWithOthers, type OnlyTask } from "./task-writes.ts";
import { underWriteLock } from "./write-lock.ts";
import { checkWriteRate } from "./write-rate.ts";

export interface WriteInput {
  note?: Patch<string>;
  dryRun?: Patch<boolean>;
  /** The number of the proposal that the write goes into. */
  proposal?: Patch<number>;
  /** Saves that proposal in the same commit, or without a number finds or makes one. */
  propose?: Patch<Partial<Record<"project" | "key" | "title" | "description", Patch<string>>>>;
  /** Makes the write all that the proposal holds. */
  replaceChanges?: Patch<boolean>;
}

/** What a write stored or, on a dry run, would have. */
export interface WrittenChanges {
  revision: number;
  isDryRun: boolean;
  changes: Change[];
  content: Content;
  tally?: Tally;
  /** For a write into a proposal: what releasing that would now write. */
  release?: WrittenChanges;
  /** That proposal's number, where it exists. */
  proposal?: number;
}

export interface Committed<Result> {
  result: Result;
  /** Of the new commit, or the newest revision when nothing changed. */
  revision: number;
  /** Only a dry run has any: that the write needs a review. */
  errors: Problem[];
  warnings: Problem[];
  written: WrittenChanges;
}

/**
 * The one way to write. It runs the plan, holds the changes to the author's rights and to each kind's references
 * and rules, and stores all or nothing, with one revision and a log row for each record.
 */
export async function commit<Result>(
  context: WriteContext,
  input: WriteInput,
  plan: Plan<Result>,
  only?: OnlyTask,
): Promise<Committed<Result>> {
  checkWriteRate(context.viewer);
  const note = shortText(input.note, "/note") ?? null;
  const run = <Done>(planned: Plan<Done>, within?: OnlyTask): Promise<Committed<Done>> =>
    input.dryRun
      ? withUnstoredSet(context, (changes) => planAndCheck(changes, note, planned, true))
      : store(context, note, planned, within);
  if (input.proposal == null && !input.propose) return run(plan, only);

  const committed = await run((changes) => changes.kinds.hooks.propose(changes, input, plan));
  const { result, written } = committed.result;
  return { ...committed, result, written: { ...written, isDryRun: committed.written.isDryRun } };
}

/** For the commits that the server makes by itself. `actor` is their author in the log. */
export function asServer(services: Omit<WriteContext, "viewer">, actor: string): WriteContext {
  return { ...services, viewer: { ...ADMIN, actorId: serverActor(actor).actorId, name: actor } };
}

/** A set on one snapshot and without the lock, which nothing stores. Its side effects stay in their queues. */
export function withUnstoredSet<Result>(
  context: WriteContext,
  work: (changes: ChangeSet) => Promise<Result>,
): Promise<Result> {
  const { pool, caller } = context.store.reader;
  return new Reader(pool, caller).inSnapshot(async (tx) =>
    work(new ChangeSet(context, tx, (await newestRevision(tx)) + 1)),
  );
}

async function planAndCheck<Result>(
  changes: ChangeSet,
  note: string | null,
  plan: Plan<Result>,
  isDryRun: boolean,
): Promise<Committed<Result>> {
  const { kinds, findings, content, revision } = changes;
  const result = await plan(changes);
  await checkChanges(changes);
  // A dry run says so too, and still tells what the write would do.
  const errors = await kinds.hooks.reviewsMissing(changes);
  if (errors.length > 0 && !isDryRun) throw new Refusal(errors);
  await kinds.hooks.endTrials(changes);

  const written: WrittenChanges = { revision, isDryRun, changes: changes.all, content };
  written.tally = await kinds.hooks.meter(changes, written, note);
  const isStored = !isDryRun && written.changes.length > 0;
  return {
    result,
    revision: isStored ? revision : revision - 1,
    errors,
    warnings: await findings.warnings(),
    written,
  };
}

async function store<Result>(
  context: WriteContext,
  note: string | null,
  plan: Plan<Result>,
  only?: OnlyTask,
): Promise<Committed<Result>> {
  const check = async (changes: ChangeSet): Promise<Planned<Result>> => ({
    changes,
    note,
    committed: await planAndCheck(changes, note, plan, false),
  });
  // A paced caller's time under the lock is measured, so it can't be shared.
  const { isPaced } = context.store.reader.caller.account.pace;
  const shared = only && !isPaced ? await storeWithOthers(context, only, check) : null;
  return (shared ?? (await storeAlone(context, check))).committed;
}

async function storeAlone<Result>(
  context: WriteContext,
  check: (changes: ChangeSet) => Promise<Planned<Result>>,
): Promise<Planned<Result>> {
  let saved: Planned<Result> | undefined;
  // Locked before the plan reads, so no rule sees stale rows and revision order is commit order.
  const { planned } = await underWriteLock(context.store, async (tx, newest, budget) => {
    const planned = await check(new ChangeSet(context, tx, newest + 1)).catch((error: unknown) => {
      budget.check();
      // Ends any read that the plan has left under way.
      budget.refuse();
      throw error;
    });
    // What follows reads back only a short row for each change, and mustn't be refused.
    budget.release();
    budget.check();
    await save(tx, [(saved = planned)]);
    return { planned, revision: planned.committed.revision };
  }).catch((error: unknown) => {
    if (saved) forget(saved);
    throw error;
  });
  publish(planned);
  return planned;
}
