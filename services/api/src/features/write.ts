import type { Problem } from "@reins/agent-defs";
import { requireAbility, type Ability } from "../core/access.ts";
import { Refusal, ReinsError } from "../core/errors.ts";
import { checkStorable, shortText, type Patch } from "../core/input.ts";
import type { ChangeSet } from "../log/change-set.ts";
import { commit, rehearse, type Committed, type Plan } from "../log/commit.ts";
import { checkMayChange } from "./check-changes.ts";
import { checkLocks } from "../modules/locks/check-locks.ts";
import { checkReplacements } from "./check-replacements.ts";
import type { Context } from "../graphql/context.ts";
import { checkWriteRate } from "../log/write-rate.ts";

export interface WriteInput {
  note?: Patch<string>;
  dryRun?: Patch<boolean>;
}

export interface GuardedInput extends WriteInput {
  expectedRevision?: number | null;
}

export interface Outcome {
  errors: Problem[];
  warnings: Problem[];
  revision: number | null;
  /** What was written, or on a dry run would be. A refused write has none. */
  changeSet?: ChangeSet;
}

/** What a plan returned, and how the write went. After a refusal only a conflict has records. */
export type Written<Result> = Outcome & Partial<Result>;

export type Deleted = Written<{ deleted: boolean }>;

/** A heartbeat is done without a commit. */
type Done<Result> = Omit<Committed<Result>, "changeSet"> & { changeSet?: ChangeSet };

/** A dry run returns no record, or a client's cache would take it for the stored one. */
const NOTHING_STORED = {
  revision: null,
  project: null,
  owner: null,
  override: null,
  profile: null,
  blueprint: null,
};

/** `current` goes into the payload, so that the caller can merge without another read. */
export class Conflict extends ReinsError {
  constructor(
    message: string,
    path: string,
    readonly current: object,
  ) {
    super("CONFLICT", message, path);
  }
}

/** Commits a plan in the caller's name. */
export function write<Result extends object>(
  context: Context,
  ability: Ability,
  input: object & WriteInput,
  plan: Plan<Result & { warnings?: Problem[] }>,
): Promise<Written<Result>> {
  return attempt<Result>(context, ability, input, () => commitAs(context, input, plan));
}

/** For a write that has work to do outside the lock. Turns a refusal into the payload's errors. */
export async function attempt<Result extends object>(
  { viewer }: Context,
  ability: Ability,
  input: object,
  work: () => Promise<Done<Result & { warnings?: Problem[] }>>,
): Promise<Written<Result>> {
  try {
    requireAbility(viewer, ability);
    checkStorable(input);
    const { result, revision, changeSet } = await work();
    const outcome = { ...result, errors: [], warnings: result.warnings ?? [], revision, changeSet };
    return changeSet?.isDryRun ? { ...outcome, ...NOTHING_STORED } : outcome;
  } catch (error) {
    if (!(error instanceof ReinsError || error instanceof Refusal)) throw error;
    const errors = error instanceof Refusal ? error.problems : [error.toProblem()];
    const current: Partial<Result> = error instanceof Conflict ? error.current : {};
    return { ...current, errors, warnings: [], revision: null };
  }
}

export function commitAs<Result>(
  context: Context,
  input: WriteInput,
  plan: Plan<Result>,
): Promise<Committed<Result>> {
  const { store, viewer } = context;
  checkWriteRate(viewer);
  const author = { actor: viewer.name, note: shortText(input.note, "/note") ?? null };
  const checkedPlan: Plan<Result> = async (tx, changes) => {
    const result = await plan(tx, changes);
    checkMayChange(viewer, changes.changes);
    await checkLocks(context, tx, changes);
    await checkReplacements(tx, changes);
    return result;
  };
  return input.dryRun ? rehearse(store, checkedPlan) : commit(store, author, checkedPlan);
}

export function checkExpectedRevision(
  { expectedRevision }: GuardedInput,
  record: { revision: number } | null,
  subject: string,
  current: object = {},
): void {
  if (expectedRevision == null || expectedRevision === (record?.revision ?? 0)) return;
  const state = !record
    ? "doesn't exist"
    : expectedRevision === 0
      ? `already exists, at revision ${record.revision}`
      : `is at revision ${record.revision}`;
  const message = `${subject} ${state}, and you expected revision ${expectedRevision}. Look at how it stands now, then try again.`;
  throw new Conflict(message, "/expectedRevision", current);
}

/** Refuses to delete something that others depend on. `counts` says how many of each there are. */
export function checkUnused(counts: Record<string, number>, describe: (found: string) => string): void {
  const found = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => `${count} ${noun}${count === 1 ? "" : "s"}`);
  if (found.length > 0) throw new ReinsError("IN_USE", describe(new Intl.ListFormat("en").format(found)));
}
