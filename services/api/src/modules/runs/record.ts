import type { Stored } from "../../core/records.ts";

export type RunOutcome = "SUCCEEDED" | "FAILED" | "CANCELLED";

/** It outlives its project, list and task, so it holds their keys. Its lease is kept apart, and isn't logged. */
export interface RunRecord extends Stored {
  projectId: string | null;
  projectKey: string | null;
  listKey: string | null;
  taskKey: string | null;
  blueprintKey: string | null;
  title: string | null;
  status: "RUNNING" | "EXPIRED" | RunOutcome;
  /** The content hash of its configuration and variables. */
  snapshot: string;
  configHash: string;
  metadata: Record<string, unknown> | null;
  idempotencyKey: string | null;
  /** Tells a retry from another request under the same idempotency key. */
  inputHash: string | null;
  startedBy: string;
  /** The commits that started it, and that ended its being `RUNNING`. Their times are the run's. */
  startRevision: number;
  endRevision: number | null;
}

declare module "../../core/records.ts" {
  interface Records {
    RUN: RunRecord;
  }
}
