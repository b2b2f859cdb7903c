// Servers and both clients must put a unit in the same arm, so no change here may move one.
import { hash } from "node:crypto";

export type TrialArm = "CONTROL" | "TRIAL";

const BUCKETS = 10_000;

/** What a trial assigns to an arm: the request's subject, else its task. */
export function unitOf(
  request: Partial<Record<"subject" | "project" | "task", string | null>>,
): string | null {
  return request.subject ?? (request.task == null ? null : `${request.project}/${request.task}`);
}

/** Null for a request without a unit, which gets a trial only at 100%. A higher percent keeps all who were in. */
export function armOf(trial: { proposal: number; percent: number }, unit: string | null): TrialArm | null {
  const inTrial = Math.round(trial.percent * 100);
  if (inTrial >= BUCKETS) return "TRIAL";
  if (unit === null) return null;
  return bucketOf(`${trial.proposal}:${unit}`) < inTrial ? "TRIAL" : "CONTROL";
}

function bucketOf(text: string): number {
  // A character for each byte, which is quicker to get and to read than a Buffer or hex digits.
  const bytes = hash("sha256", text, "binary");
  let number = 0;
  for (let index = 0; index < 4; index++) number = number * 256 + bytes.charCodeAt(index);
  return number % BUCKETS;
}
