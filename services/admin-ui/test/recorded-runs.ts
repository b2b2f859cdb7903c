import { randomUUID } from "node:crypto";
import type { Reins } from "@reins/testkit";
import type { Page } from "playwright-core";
import { expect } from "vitest";

const CONFIG = `query($project: ID, $blueprint: ID) {
  effectiveConfig(project: $project, blueprint: $blueprint) { revision templateHash }
}`;
const RECORD = `mutation($runs: [RecordedRunInput!]!) {
  recordRuns(input: { runs: $runs }) { errors { message } warnings { message } }
}`;

/** Records one batch. Unless they say otherwise, the runs start now, take 1.5 seconds and succeed. */
export async function recordRuns(
  reins: Reins,
  request: { project?: string; blueprint?: string },
  given: ({ startedAt?: string } & Record<string, unknown>)[],
): Promise<void> {
  const { effectiveConfig } = await reins.query(CONFIG, request);
  const runs = given.map(({ startedAt = new Date().toISOString(), ...run }) => ({
    ...request,
    ...effectiveConfig,
    idempotencyKey: randomUUID(),
    outcome: "SUCCEEDED",
    startedAt,
    finishedAt: new Date(Date.parse(startedAt) + 1500).toISOString(),
    ...run,
  }));
  expect((await reins.query(RECORD, { runs })).recordRuns).toEqual({ errors: [], warnings: [] });
}

/** The names of the runs that the page lists. */
export const runNames = (page: Page): Promise<(string | null)[]> =>
  page.locator("reins-runs li.entry").evaluateAll((rows) => rows.map((row) => row.ariaLabel));
