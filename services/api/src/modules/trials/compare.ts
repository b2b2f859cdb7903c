import { isHigherBetter } from "@reins/prompt/metrics";
import type { Guard } from "../proposals/record.ts";

// People look at a result again and again, so an ordinary interval would be wrong far more often than it says. These
// are asymptotic confidence sequences (Waudby-Smith, Arbour, Sinha, Kennedy and Ramdas, "Time-uniform central limit
// theory and asymptotic confidence sequences"), which hold at all times at once.

/** Of the units' own means in one arm. */
export interface Moments {
  units: number;
  mean: number;
  variance: number;
}

export type Arms = Record<"control" | "trial", Moments | null>;

export type NoBounds = "NO_CONTROL" | "NO_VALUES" | "TOO_FEW_UNITS" | "NO_VARIATION";

export interface Comparison extends Arms {
  metric: string;
  /** Of trial minus control. */
  low: number | null;
  high: number | null;
  noBounds: NoBounds | null;
  verdict: "BETTER" | "WORSE" | "UNCLEAR";
  /** Its guard's, if it has one. */
  tolerance: number | null;
  /** Whether the whole interval is worse than its guard allows. */
  breaksGuard: boolean;
}

export const LEAST_UNITS = 30;
/** Shared among all that could stop a trial. */
const FALSE_ALARMS = 0.05;
/** The sequence is narrowest near this many units. */
const TUNED_FOR_UNITS = 1000;

export function hasEnoughUnits({ control, trial }: Arms): boolean {
  return Math.min(control?.units ?? 0, trial?.units ?? 0) >= LEAST_UNITS;
}

/** `tests` is how many parts of the trial are held to its guards, each by itself. */
export function compare(
  metric: string,
  arms: Arms,
  trial: { percent: number; guards: Guard[] },
  tests = 1,
): Comparison {
  const tolerance = trial.guards.find((guard) => guard.metric === metric)?.tolerance ?? null;
  const bounds =
    trial.percent === 100
      ? "NO_CONTROL"
      : boundsOf(arms, FALSE_ALARMS / Math.max(trial.guards.length, 1) / tests);
  const known = { metric, control: arms.control, trial: arms.trial, tolerance };
  if (typeof bounds === "string")
    return { ...known, low: null, high: null, noBounds: bounds, verdict: "UNCLEAR", breaksGuard: false };

  const { low, high } = bounds;
  const [leastHarm, mostHarm] = isHigherBetter(metric) ? [-high, -low] : [low, high];
  const verdict = leastHarm > 0 ? "WORSE" : mostHarm < 0 ? "BETTER" : "UNCLEAR";
  const breaksGuard = tolerance !== null && leastHarm > tolerance * Math.abs(arms.control?.mean ?? 0);
  return { ...known, low, high, noBounds: null, verdict, breaksGuard };
}

function boundsOf({ control, trial }: Arms, alpha: number): { low: number; high: number } | NoBounds {
  if (!control && !trial) return "NO_VALUES";
  if (!control || !trial || !hasEnoughUnits({ control, trial })) return "TOO_FEW_UNITS";
  const difference = trial.mean - control.mean;
  const error = standardError(control, trial);
  // No failure yet in either arm would otherwise read as certainly no difference.
  if (error <= Number.EPSILON * 16 * Math.abs(control.mean)) return "NO_VARIATION";

  const rhoSquared = (-2 * Math.log(alpha) + Math.log(1 - 2 * Math.log(alpha))) / TUNED_FOR_UNITS;
  const spread = (control.units + trial.units) * rhoSquared;
  const halfWidth =
    error * Math.sqrt(((2 * (spread + 1)) / spread) * Math.log(Math.sqrt(spread + 1) / alpha));
  return { low: difference - halfWidth, high: difference + halfWidth };
}

/**
 * The larger of two: from each arm's own variance, and from that of all units together. A small arm that has yet to
 * see a rare failure or a costly run has too small a variance of its own, and would raise false alarms.
 */
function standardError(a: Moments, b: Moments): number {
  const units = a.units + b.units;
  const betweenArms = ((a.units * b.units) / units) * (a.mean - b.mean) ** 2;
  const pooled = ((a.units - 1) * a.variance + (b.units - 1) * b.variance + betweenArms) / (units - 1);
  return Math.sqrt(
    Math.max(a.variance / a.units + b.variance / b.units, pooled / a.units + pooled / b.units),
  );
}
