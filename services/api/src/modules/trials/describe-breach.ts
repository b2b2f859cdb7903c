import { isHigherBetter, scoreNameOf } from "@reins/prompt/metrics";
import { quote } from "../../core/errors.ts";
import type { Comparison } from "./compare.ts";

const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

const WORDS: Record<string, [name: string, format: (value: number) => string]> = {
  failureRate: ["the failure rate", (value) => `${figure(value * 100)}%`],
  durationMs: ["the duration of a run", (value) => `${figure(value)} ms`],
  cost: ["the cost of a run", (value) => `$${figure(value)}`],
  tokens: ["the number of tokens in a run", figure],
};

/** A broken guard in one sentence, with its figures. */
export function describeBreach({ metric, control, trial, low, high, tolerance }: Comparison): string {
  const [name, format] = WORDS[metric] ?? [`the score ${quote(scoreNameOf(metric) ?? "")}`, figure];
  const [direction, least] = isHigherBetter(metric) ? ["lower", -(high ?? 0)] : ["higher", low ?? 0];
  const gap = metric === "failureRate" ? `${figure(least * 100)} points` : format(least);
  const allowed = tolerance ? `, and the guard allows ${figure(tolerance * 100)}% of the control` : "";
  const arm = (moments: Comparison["control"]): string =>
    `${format(moments?.mean ?? 0)} (${moments?.units.toLocaleString("en")} units)`;
  return `${name} was ${arm(trial)} on trial and ${arm(control)} in the control. That is at least ${gap} ${direction}${allowed}.`;
}
