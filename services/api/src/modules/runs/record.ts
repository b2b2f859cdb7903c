import type { TrialArm } from "@reins/prompt/arm";
import type { Viewer } from "../../core/access.ts";
import { idInProject } from "../../core/ids.ts";
import type { Stored } from "../../core/records.ts";

export type RunOutcome = "SUCCEEDED" | "FAILED" | "CANCELLED";

export interface Usage {
  model: string | null;
  /** Cached ones included. */
  inputTokens: number;
  cachedInputTokens: number;
  outputTokens: number;
  /** In US dollars. */
  cost: number | null;
}

export interface Score {
  name: string;
  value: number;
}

/** What a run tells once it is over. */
export interface RunResults {
  usage: Usage[];
  /** The sums of `usage`, for the statistics. */
  inputTokens: number;
  outputTokens: number;
  cost: number | null;
  error: { name: string | null; message: string } | null;
  scores: Score[];
}

/** It outlives its project, list and task, so it holds their keys. Its lease is kept apart, and isn't logged. */
export interface RunRecord extends Stored, RunResults {
  projectId: string | null;
  projectKey: string | null;
  listKey: string | null;
  taskKey: string | null;
  blueprintKey: string | null;
  blueprintVersion: string | null;
  profileKey: string | null;
  model: string | null;
  title: string | null;
  status: "RUNNING" | "EXPIRED" | RunOutcome;
  /** The content hash of its configuration. */
  snapshot: string;
  configHash: string;
  /** The revision that its configuration is of. */
  configRevision: number;
  subject: string | null;
  traceId: string | null;
  /** The proposal whose trial its request fell under. Its arm is null where it counts in neither. */
  proposal: number | null;
  arm: TrialArm | null;
  /** Under a trial: the most of it that a token which is limited to projects has written. */
  byLimitedToken: "RUN" | "RESULTS" | "SCORES" | null;
  metadata: Record<string, unknown> | null;
  idempotencyKey: string | null;
  /** Tells a retry of startRun from another request under the same idempotency key. */
  inputHash: string | null;
  startedBy: string;
  /** The commits that stored it, and that ended its being `RUNNING`. For a recorded run they are the same. */
  startRevision: number;
  endRevision: number | null;
  /** Its place among the runs that one commit stored. */
  startPosition: number;
  /** In milliseconds since 1970. */
  startedAt: number;
  finishedAt: number | null;
  /** Only in the log, where one record stands for so many of a project's recorded runs. */
  recorded?: number;
}

export const NO_RESULTS: RunResults = {
  usage: [],
  inputTokens: 0,
  outputTokens: 0,
  cost: null,
  error: null,
  scores: [],
};

/** The fields that a run gets as it stops being `RUNNING`. Servers' clocks may differ a little. */
export function endOf(run: RunRecord, revision: number): Pick<RunRecord, "endRevision" | "finishedAt"> {
  return {
    endRevision: run.endRevision ?? revision,
    finishedAt: run.finishedAt ?? Math.max(run.startedAt, Date.now()),
  };
}

const SAYS = [null, "SCORES", "RESULTS", "RUN"] as const;

/** What a run's `byLimitedToken` becomes when the viewer writes that much of it. */
export function writtenBy(
  { projects }: Viewer,
  { proposal, byLimitedToken }: Pick<RunRecord, "proposal" | "byLimitedToken">,
  written: NonNullable<RunRecord["byLimitedToken"]>,
): Pick<RunRecord, "byLimitedToken"> {
  const saysMore =
    proposal !== null && projects !== null && SAYS.indexOf(written) > SAYS.indexOf(byLimitedToken);
  return { byLimitedToken: saysMore ? written : byLimitedToken };
}

/** The id in the log of the runs that one commit recorded in one project. */
export function batchId(projectId: string | null, revision: number): string {
  return idInProject(projectId ?? "", String(revision));
}

declare module "../../core/records.ts" {
  interface Records {
    RUN: RunRecord;
  }
}
