import { runAtMost, workClock } from "./time-limit.ts";

/** One pattern on one text. It has no outcome until it has run, or if the time ran out before its turn. */
export interface Trial {
  regExp: RegExp;
  text: string;
  outcome?: boolean | "slow";
}

const SLICE_MS = 50;

/** Runs the trials in order within the budget, and returns the milliseconds that it used. */
export function runTrials(trials: Trial[], budgetMs: number): number {
  const slow = new Set<RegExp>();
  let next = 0;
  let spent = 0;
  let stuckFor = 0;
  while (next < trials.length && spent < budgetMs) {
    const first = next;
    const started = workClock();
    // Arming the timer costs more than most matches do, so they share one.
    runAtMost(SLICE_MS, () => {
      for (let trial = trials[next]; trial; trial = trials[++next]) {
        trial.outcome = slow.has(trial.regExp) ? "slow" : match(trial);
      }
    });
    const used = workClock() - started;
    spent += used;
    // Only a trial that had the time to itself is to blame.
    stuckFor = next === first ? stuckFor + used : 0;
    const stuck = trials[next];
    if (stuck && stuckFor >= SLICE_MS * 0.8) {
      stuck.outcome = "slow";
      slow.add(stuck.regExp);
      stuckFor = 0;
    }
  }
  return spent;
}

function match({ regExp, text }: Trial): boolean | "slow" {
  try {
    return regExp.test(text);
  } catch {
    // The engine ran out of room to backtrack.
    return "slow";
  }
}
