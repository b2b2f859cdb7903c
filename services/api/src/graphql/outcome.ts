import type { Problem } from "@reins/agent-defs/internal";
import { Conflict } from "../core/expected-revision.ts";
import type { Committed, WrittenChanges } from "../log/commit.ts";
import { problemsOf } from "../log/findings.ts";

export interface Outcome {
  errors: Problem[];
  warnings: Problem[];
  revision: number | null;
  /** What was written, or on a dry run would be. A refused write has none. */
  written?: WrittenChanges;
}

/** What a write returned, and how it went. After a refusal only a conflict has records. */
export type Written<Result> = Outcome & Partial<Result>;

/** A commit's result, or that of a write which needed none, such as a heartbeat. */
export type Done<Result> = Pick<Committed<Result>, "result" | "revision"> & Partial<Committed<Result>>;

/** Turns a write's result, or its refusal, into a payload. */
export async function outcomeOf<Result extends object>(
  write: () => Promise<Done<Result>>,
): Promise<Written<Result>> {
  try {
    const { result, revision, errors = [], warnings = [], written } = await write();
    if (!written?.isDryRun) return { ...result, errors: [], warnings, revision, written };
    // A dry run returns no record, or a client's cache would take it for the stored one.
    const fields = Object.entries(result).filter(([, value]) => typeof value !== "object");
    return {
      ...(Object.fromEntries(fields) as Partial<Result>),
      errors,
      warnings,
      revision: null,
      written,
    };
  } catch (error) {
    const current: Partial<Result> = error instanceof Conflict ? error.current : {};
    return { ...current, errors: problemsOf(error), warnings: [], revision: null };
  }
}
