import type { Problem } from "@reins/agent-defs/internal";
import { ADMIN, type Viewer } from "../core/access.ts";
import { serverActor } from "../core/actor.ts";
import { Refusal } from "../core/errors.ts";
import { shortText, type Patch } from "../core/input.ts";
import { Reader } from "../database/reading/reader.ts";
import { appendToLog } from "./append.ts";
import { ChangeSet, type Plan, type WriteContext } from "./change-set.ts";
import { checkChanges } from "./check-changes.ts";
import type { Content } from "./definitions.ts";
import type { Change } from "./kind.ts";
import type { Tally } from "./meter.ts";
import { newestRevision } from "./read.ts";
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
): Promise<Committed<Result>> {
  checkWriteRate(context.viewer);
  const note = shortText(input.note, "/note") ?? null;
  const run = <Planned>(planned: Plan<Planned>): Promise<Committed<Planned>> =>
    input.dryRun
      ? withUnstoredSet(context, (changes) => planAndCheck(changes, note, planned, true))
      : store(context, note, planned);
  if (input.proposal == null && !input.propose) return run(plan);

  const committed = await run((changes) => changes.kinds.hooks.propose(changes, input, plan));
  const { result, written } = committed.result;
  return { ...committed, result, written: { ...written, isDryRun: committed.written.isDryRun } };
}

/** For the commits that the server makes by itself. `actor` is their author in the log. */
export function asServer(services: Omit<WriteContext, "viewer">, actor: string): WriteContext {
  return { ...services, viewer: { ...ADMIN, actorId: serverActor(actor).actorId, name: actor } };
}

/** What a commit keeps of who made it. */
export function authorOf({ name, actorId }: Viewer): { actor: string; actorId: string } {
  return { actor: name, actorId };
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
): Promise<Committed<Result>> {
  const { kinds, definitions, feed } = context.store;
  let saved: WrittenChanges | undefined;
  // Locked before the plan reads, so no rule sees stale rows and revision order is commit order.
  const { logged, afterCommit, ...committed } = await underWriteLock(
    context.store,
    async (tx, newest, budget) => {
      const changes = new ChangeSet(context, tx, newest + 1);
      const checked = await planAndCheck(changes, note, plan, false).catch((error: unknown) => {
        budget.check();
        // Ends any read that the plan has left under way.
        budget.refuse();
        throw error;
      });
      // What follows reads back only a short row for each change, and mustn't be refused.
      budget.release();
      budget.check();
      for (const effect of changes.onSave) await effect(tx);
      saved = checked.written;
      const author = { ...authorOf(context.viewer), note };
      const logged = saved.changes.length > 0 ? await appendToLog(tx, kinds, saved, author) : null;
      if (logged) feed.expect(logged);
      return { ...checked, logged, afterCommit: changes.afterCommit };
    },
  ).catch((error: unknown) => {
    if (saved) definitions.forget(saved.content);
    throw error;
  });
  if (logged) feed.accept(logged);
  feed.advance(committed.revision);
  for (const effect of afterCommit) effect();
  return committed;
}
