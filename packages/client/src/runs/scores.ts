import { ReinsError } from "../errors.ts";
import type { ScoreInput } from "../generated/operations.ts";
import { checkKey } from "./check-text.ts";

const MOST_SCORES = 100;

/** A later score replaces one of the same name. Throws for what the server would refuse. */
export function mergeScores(earlier: readonly ScoreInput[], given: unknown): ScoreInput[] {
  if (typeof given !== "object" || given === null || Symbol.iterator in given)
    throw new ReinsError("BAD_USER_INPUT", "Scores must be an object, such as { helpful: 1 }.");
  const values = new Map(earlier.map(({ name, value }) => [name, value]));
  for (const [name, score] of Object.entries(given)) {
    checkKey(name, "A score's name");
    const value: unknown = typeof score === "boolean" ? Number(score) : score;
    if (typeof value !== "number" || !Number.isFinite(value))
      throw new ReinsError("BAD_USER_INPUT", `The score ${JSON.stringify(name)} must be a finite number.`);
    values.set(name, value);
  }
  if (values.size > MOST_SCORES)
    throw new ReinsError("LIMIT_EXCEEDED", `A run can have ${MOST_SCORES} scores at most.`);
  return [...values].map(([name, value]) => ({ name, value }));
}
