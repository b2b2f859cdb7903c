import { eq } from "drizzle-orm";
import type { Viewer } from "../../core/access.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { Conflict } from "../../core/expected-revision.ts";
import { badInput, checkExactNumbers, checkJson, checkSeconds } from "../../core/input.ts";
import type { Context } from "../../graphql/context.ts";
import type { Done } from "../../graphql/outcome.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { commit } from "../../log/commit.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import { findPrices } from "../prices/service.ts";
import { projectIdOf } from "../scopes/lookups.ts";
import { extendLease, grantLease, hasLease } from "./leases.ts";
import { findRun } from "./read-runs.ts";
import { endOf, writtenBy, type RunOutcome, type RunRecord, type Score } from "./record.ts";
import { checkResults, modelsIn, withResults, withScores, type ResultsInput } from "./results.ts";
import { leases } from "./table.ts";

async function requireRun(records: RecordReader, viewer: Viewer, id: string): Promise<RunRecord> {
  const run = await findRun(records, viewer, id);
  if (!run)
    throw new ReinsError(
      "NOT_FOUND",
      `Run ${quote(id)} doesn't exist. Pass the id that startRun or recordRuns gave.`,
      "/id",
    );
  return run;
}

/** Makes no commit. The usual case takes no lock either, so a long write can't cost a worker its lease. */
export async function renewRun(
  context: Context,
  { id, leaseSeconds }: { id: string; leaseSeconds?: number | null },
): Promise<Done<{ run: RunRecord }>> {
  const { db, records, feed } = context.store;
  checkSeconds(leaseSeconds, "/leaseSeconds");
  const seen = await requireRun(records, context.viewer, id);
  if (await extendLease(db, seen.id, leaseSeconds))
    return { result: { run: seen }, revision: Math.max(seen.revision, feed.newest) };

  return commit(context, {}, async (changes) => {
    const run = await requireRun(changes, context.viewer, id);
    if (run.status !== "RUNNING") throw leaseLost(`it is ${run.status}`);
    if (await hasLease(changes.db, run.id)) {
      changes.onSave.push(async (tx) => {
        if (!(await extendLease(tx, run.id, leaseSeconds))) throw leaseLost("its lease has run out");
      });
    } else if (leaseSeconds != null) {
      grantLease(changes, run.id, leaseSeconds);
    }
    return { run };
  });
}

function leaseLost(reason: string): ReinsError {
  const message = `This run can't be renewed, since ${reason}. Stop its work: another run may have its task.`;
  return new ReinsError("LEASE_LOST", message, "/id");
}

interface FinishRunInput extends ResultsInput {
  id: string;
  outcome: RunOutcome;
  metadata?: Record<string, unknown> | null;
}

/** Saying the same again is no error, so a worker can retry. */
export async function finishRun(context: Context, input: FinishRunInput): Promise<Done<{ run: RunRecord }>> {
  checkJson(input.metadata, "/metadata");
  checkExactNumbers(input.metadata, "/metadata");
  checkResults(input);
  // Before the lock, as a server that has just started waits for LiteLLM's first answer.
  const offered = input.usage ? await context.models.list() : [];

  return commit(context, {}, async (changes) => {
    const before = await requireRun(changes, changes.viewer, input.id);
    if (!["RUNNING", "EXPIRED", input.outcome].includes(before.status)) {
      throw new Conflict(
        `This run has already finished as ${before.status}, which can't be changed.`,
        "/outcome",
        { run: before },
      );
    }

    const metadata = input.metadata ? { ...before.metadata, ...input.metadata } : before.metadata;
    checkJson(metadata, "/metadata");
    const results = withResults(
      before,
      input,
      await findPrices(changes, offered, modelsIn(input, before.model)),
    );
    changes.onSave.push((tx) => tx.delete(leases).where(eq(leases.runId, before.id)));
    const after = {
      ...before,
      ...results,
      ...endOf(before, changes.revision),
      ...writtenBy(changes.viewer, before, "RESULTS"),
      status: input.outcome,
      metadata,
    };
    return { run: changes.put("RUN", before, after) };
  });
}

type RunName = Partial<Record<"id" | "project" | "idempotencyKey", string | null>>;

export async function scoreRun(
  changes: ChangeSet,
  input: RunName & { scores: Score[] },
): Promise<{ run: RunRecord }> {
  checkResults(input);
  const before = await namedRun(changes, input);
  const scores = withScores(before.scores, input.scores);
  return {
    run: changes.put("RUN", before, { ...before, ...writtenBy(changes.viewer, before, "SCORES"), scores }),
  };
}

async function namedRun(changes: ChangeSet, { id, project, idempotencyKey }: RunName): Promise<RunRecord> {
  const { viewer } = changes;
  if (id != null && (project ?? idempotencyKey) == null) return requireRun(changes, viewer, id);
  if (id != null || idempotencyKey == null)
    throw badInput("/id", "names the run, or else project and idempotencyKey do. Give one or the other.");

  const projectId = await projectIdOf(changes, viewer, project);
  const [run] = await changes.findAll("RUN", { idempotencyKey, projectId });
  if (run && changes.kinds.showsRecord(viewer, "RUN", run)) return run;
  const where = project == null ? "without a project" : `in project ${quote(project)}`;
  const message = `No run ${where} has the idempotency key ${quote(idempotencyKey)}. A run that is recorded afterwards may still be on its way.`;
  throw new ReinsError("NOT_FOUND", message, "/idempotencyKey");
}
