import { eq } from "drizzle-orm";
import type { Viewer } from "../../core/access.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { checkJson, checkSeconds } from "../../core/input.ts";
import type { RunOutcome, RunRecord } from "../../core/records.ts";
import type { Db } from "../../database/database.ts";
import { attempt, commitAs, Conflict, write, type Written } from "../../features/write.ts";
import type { Context } from "../../graphql/context.ts";
import { extendLease, grantLease, hasLease } from "./leases.ts";
import { findRun } from "./read-runs.ts";
import { leases } from "./table.ts";

type RunWritten = Written<{ run: RunRecord }>;

async function requireRun(db: Db, viewer: Viewer, id: string): Promise<RunRecord> {
  const run = await findRun(db, viewer, id);
  if (!run)
    throw new ReinsError(
      "NOT_FOUND",
      `Run ${quote(id)} doesn't exist. Pass the id that startRun gave.`,
      "/id",
    );
  return run;
}

/** Makes no commit. The usual case takes no lock either, so a long write can't cost a worker its lease. */
export function renewRun(
  context: Context,
  input: { id: string; leaseSeconds?: number | null },
): Promise<RunWritten> {
  const { db, feed } = context.store;
  return attempt(context, "run", input, async () => {
    checkSeconds(input.leaseSeconds, "/leaseSeconds");
    const seen = await requireRun(db, context.viewer, input.id);
    if (await extendLease(db, seen.id, input.leaseSeconds)) {
      return { result: { run: seen }, revision: Math.max(seen.revision, feed.newest) };
    }

    return commitAs(context, {}, async (tx) => {
      const run = await requireRun(tx, context.viewer, input.id);
      if (run.status !== "RUNNING") throw leaseLost(`it is ${run.status}`);
      if (!(await hasLease(tx, run.id))) {
        if (input.leaseSeconds != null) await grantLease(tx, run.id, input.leaseSeconds);
      } else if (!(await extendLease(tx, run.id, input.leaseSeconds))) {
        throw leaseLost("its lease has run out");
      }
      return { run };
    });
  });
}

function leaseLost(reason: string): ReinsError {
  const message = `This run can't be renewed, since ${reason}. Stop its work: another run may have its task.`;
  return new ReinsError("LEASE_LOST", message, "/id");
}

/** Saying the same again is no error, so a worker can retry. */
export function finishRun(
  context: Context,
  input: { id: string; outcome: RunOutcome; metadata?: Record<string, unknown> | null },
): Promise<RunWritten> {
  return write(context, "run", input, async (tx, changes) => {
    checkJson(input.metadata, "/metadata");
    const before = await requireRun(tx, context.viewer, input.id);
    if (!["RUNNING", "EXPIRED", input.outcome].includes(before.status)) {
      throw new Conflict(
        `This run has already finished as ${before.status}, which can't be changed.`,
        "/outcome",
        { run: before },
      );
    }

    const metadata = input.metadata ? { ...before.metadata, ...input.metadata } : before.metadata;
    checkJson(metadata, "/metadata");
    await tx.delete(leases).where(eq(leases.runId, before.id));
    const endRevision = before.endRevision ?? changes.revision;
    return { run: changes.put("RUN", before, { ...before, status: input.outcome, metadata, endRevision }) };
  });
}
