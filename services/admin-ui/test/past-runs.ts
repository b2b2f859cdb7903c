import type { Reins } from "@reins/testkit";
import { recordRuns } from "./recorded-runs.ts";

interface PastRun {
  /** When it started, in milliseconds. */
  at: number;
  blueprint?: string;
  outcome?: "FAILED";
  /** Without one, the run has no usage. */
  cost?: number;
  scores?: { name: string; value: number }[];
  metadata?: object;
}

/** Records runs of several agents, with the project's config of today. */
export async function recordPastRuns(reins: Reins, project: string, runs: PastRun[]): Promise<void> {
  for (const { at, blueprint = "coder", cost, ...run } of runs) {
    const usage = cost === undefined ? [] : [{ inputTokens: 10, outputTokens: 5, cost }];
    await recordRuns(reins, { project, blueprint }, [
      { ...run, usage, startedAt: new Date(at).toISOString() },
    ]);
  }
}
