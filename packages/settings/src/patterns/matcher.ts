import { cached } from "../cached.ts";
import { compilePattern } from "./compile.ts";
import { runTrials, type Trial } from "./trials.ts";

export interface Pattern {
  source: string;
}

/** Null if the source is invalid. */
export const regExpOf = cached(({ source }: Pattern) => compilePattern(source));

export type Matcher = (pattern: Pattern, text: string) => boolean | "slow";

const BUDGET_MS = 250;

/**
 * Runs work that needs patterns, with one time limit for all of them. The work is first told that every
 * pattern matches, and is repeated with the real answers if one didn't, so it must have no side effects.
 * That way the limit only ever interrupts a pattern, and work that meets none pays nothing for it.
 */
export function withPatterns<Result>(work: (matches: Matcher) => Result): Result {
  const trials = new Map<RegExp, Map<string, Trial>>();
  let pending: Trial[] = [];
  let budget = BUDGET_MS;

  const matches: Matcher = (pattern, text) => {
    const regExp = regExpOf(pattern);
    if (!regExp) return false;
    let byText = trials.get(regExp);
    if (!byText) trials.set(regExp, (byText = new Map<string, Trial>()));
    let trial = byText.get(text);
    if (!trial) {
      byText.set(text, (trial = { regExp, text }));
      pending.push(trial);
    }
    return trial.outcome ?? (budget > 0 ? true : "slow");
  };

  for (;;) {
    const result = work(matches);
    if (pending.length === 0 || budget <= 0) return result;
    budget -= runTrials(pending, budget);
    if (pending.every((trial) => trial.outcome === true)) return result;
    pending = [];
  }
}
