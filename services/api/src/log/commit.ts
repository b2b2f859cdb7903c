import type { Problem } from "@reins/agent-defs/internal";
import { ADMIN, forbidden, type Viewer } from "../core/access.ts";
import { serverActor } from "../core/actor.ts";
import { shortText, type Patch } from "../core/input.ts";
import type { AnyRecord } from "../core/records.ts";
import { Reader } from "../database/reading/reader.ts";
import { appendToLog } from "./append.ts";
import { ChangeSet, type Plan, type WriteContext } from "./change-set.ts";
import type { Content } from "./definitions.ts";
import { recordOf, type Change } from "./kind.ts";
import type { Kinds } from "./kinds.ts";
import type { Tally } from "./meter.ts";
import { newestRevision } from "./read.ts";
import { checkDeletedAreUnused, checkLinksExist } from "./references.ts";
import { underWriteLock } from "./write-lock.ts";
import { checkWriteRate } from "./write-rate.ts";

export interface WriteInput {
  note?: Patch<string>;
  dryRun?: Patch<boolean>;
}

/** What a write stored or, on a dry run, would have. */
export interface WrittenChanges {
  revision: number;
  isDryRun: boolean;
  changes: Change[];
  content: Content;
  tally?: Tally;
}

export interface Committed<Result> {
  result: Result;
  /** Of the new commit, or the newest revision when nothing changed. */
  revision: number;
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
  return input.dryRun ? dryRun(context, note, plan) : store(context, note, plan);
}

/** For the commits that the server makes by itself. `actor` is their author in the log. */
export function asServer(services: Omit<WriteContext, "viewer">, actor: string): WriteContext {
  return { ...services, viewer: { ...ADMIN, actorId: serverActor(actor).actorId, name: actor } };
}

/** What a commit keeps of who made it. */
export function authorOf({ name, actorId }: Viewer): { actor: string; actorId: string } {
  return { actor: name, actorId };
}

export function checkRights(kinds: Kinds, viewer: Viewer, changes: Change[]): void {
  for (const change of changes) {
    kinds.get(change.kind).access.write(viewer, change);
    if (!kinds.showsRecord(viewer, change.kind, recordOf<AnyRecord>(change)))
      throw forbidden("This write reaches beyond this token's projects.");
  }
}

async function planAndCheck<Result>(
  changes: ChangeSet,
  note: string | null,
  plan: Plan<Result>,
  isDryRun: boolean,
): Promise<Committed<Result>> {
  const { kinds, findings, content, revision } = changes;
  const result = await plan(changes);
  // Rights come first, so that nobody learns from the other checks about what they may not touch.
  checkRights(kinds, changes.viewer, changes.requested);
  await findings.refuseOnErrors();

  const changed = new Set(changes.all.map(({ kind }) => kind));
  const rules = kinds.all.flatMap(({ name, rules }) => (changed.has(name) ? rules : []));
  // A rule that several kinds share runs once, after all that any of them puts before it.
  const distinct = rules.filter((rule, index) => rules.lastIndexOf(rule) === index);
  for (const rule of [checkDeletedAreUnused, checkLinksExist, ...distinct]) {
    await rule(changes);
    await findings.refuseOnErrors();
  }

  const written: WrittenChanges = { revision, isDryRun, changes: changes.all, content };
  written.tally = await kinds.meter?.(changes, written, note);
  const isStored = !isDryRun && written.changes.length > 0;
  return {
    result,
    revision: isStored ? revision : revision - 1,
    warnings: await findings.warnings(),
    written,
  };
}

/** On one snapshot, without the lock. Side effects stay in their queues. */
function dryRun<Result>(
  context: WriteContext,
  note: string | null,
  plan: Plan<Result>,
): Promise<Committed<Result>> {
  const { pool, caller } = context.store.reader;
  return new Reader(pool, caller).inSnapshot(async (tx) =>
    planAndCheck(new ChangeSet(context, tx, (await newestRevision(tx)) + 1), note, plan, true),
  );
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
