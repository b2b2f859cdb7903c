import { randomUUID } from "node:crypto";
import { expect } from "vitest";

const CONFIG = `query ($project: ID, $blueprint: ID) {
  effectiveConfig(project: $project, blueprint: $blueprint) { revision templateHash }
}`;
const RECORD = `mutation ($runs: [RecordedRunInput!]!) {
  recordRuns(input: { runs: $runs }) { errors { message } warnings { message } runs { id } }
}`;

/** Stores runs of one scope that took 1.5 seconds and succeeded, unless they say otherwise. Resolves to their ids. */
export async function recordRuns(reins, scope, runs) {
  const { effectiveConfig } = await reins.query(CONFIG, scope);
  const { recordRuns: payload } = await reins.query(RECORD, {
    runs: runs.map(({ startedAt = new Date().toISOString(), ...run }) => ({
      ...scope,
      ...effectiveConfig,
      idempotencyKey: randomUUID(),
      startedAt,
      finishedAt: new Date(Date.parse(startedAt) + 1500).toISOString(),
      outcome: "SUCCEEDED",
      ...run,
    })),
  });
  expect([...payload.errors, ...payload.warnings]).toEqual([]);
  return payload.runs.map(({ id }) => id);
}

/** The cells of each line of a table. An empty cell is left out. */
export function cellsOf(table) {
  return table
    .trimEnd()
    .split("\n")
    .map((line) => line.trim().split(/ {2,}/));
}
