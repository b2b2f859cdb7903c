import type { MetricFragment, NoBoundsReason } from "../generated/operations.ts";
import { count, listed } from "../output/print.ts";
import { numberText } from "../output/results.ts";
import { FAILURE_RATE, metricGap, metricName, metricValue, type Quote } from "./metrics.ts";
import type { TrialResults } from "./read-proposal.ts";

export const RESULT_HEADINGS = ["METRIC", "CONTROL", "TRIAL", "CHANGE", "LIKELY RANGE", "VERDICT"];

const NO_BOUNDS: Record<NoBoundsReason, string> = {
  NO_CONTROL: "no control",
  NO_VALUES: "no values yet",
  TOO_FEW_UNITS: "too few units",
  NO_VARIATION: "all runs alike so far",
};

/** Both arms, under `RESULT_HEADINGS`. */
export function resultRows(results: TrialResults, quote?: Quote): string[][] {
  const { controlUnits = 0, trialUnits = 0 } =
    results.metrics.find(({ metric }) => metric === FAILURE_RATE) ?? {};
  const counts = (name: string, ...arms: number[]): string[] => [name, ...arms.map(numberText), "", "", ""];
  return [
    counts("runs", results.control.runs, results.trial.runs),
    counts("units", controlUnits, trialUnits),
    ...shownMetrics(results).map((it) => metricRow(it, quote)),
  ];
}

/** A metric that no run reports is left out, unless a guard relies on it. */
function shownMetrics({ metrics }: Pick<TrialResults, "metrics">): MetricFragment[] {
  return metrics.filter(({ control, trial, tolerance }) => (control ?? trial ?? tolerance) !== null);
}

function metricRow(comparison: MetricFragment, quote?: Quote): string[] {
  const { metric, control, trial, low, high, noBounds, verdict } = comparison;
  const signed = (gap: number): string => `${gap < 0 ? "−" : "+"}${metricGap(metric, gap)}`;
  const change = (from: number, to: number): string => {
    // Equal means can differ in their last digits, as they are summed in another order.
    const gap = Math.abs(to - from) < Math.abs(from) * 1e-9 ? 0 : to - from;
    return metric === FAILURE_RATE || from === 0
      ? signed(gap)
      : `${gap < 0 ? "−" : "+"}${numberText(Math.abs(gap / from) * 100)}%`;
  };
  return [
    metricName(metric, quote),
    ...[control, trial].map((value) => (value === null ? "" : metricValue(metric, value))),
    control === null || trial === null ? "" : change(control, trial),
    low === null || high === null
      ? ((noBounds && NO_BOUNDS[noBounds]) ?? "")
      : `${signed(low)} to ${signed(high)}`,
    verdict === "UNCLEAR" ? "may be worse" : verdict.toLowerCase(),
  ];
}

/** What is known so far. Whatever is unclear is named as a risk, so that nobody takes it for safe. */
export function trialSentence(
  results: Pick<TrialResults, "percent" | "outdated" | "metrics">,
  quote?: Quote,
): string {
  if (results.outdated)
    return "Not known to be safe: the changes have been edited since this trial, so its results aren't about them.";
  if (results.percent === 100)
    return "Not known to be safe: at 100% there is no control to compare with, and no guard can act.";
  const metrics = shownMetrics(results);
  if (metrics.every(({ noBounds }) => noBounds === "NO_VALUES" || noBounds === "TOO_FEW_UNITS"))
    return "Not known to be safe: nothing can be told, and no guard can act, until each arm has runs of 30 units (subjects or tasks).";

  const named = (verdict: MetricFragment["verdict"]): string =>
    listed(
      metrics.filter((it) => it.verdict === verdict).map((it) => metricName(it.metric, quote) + riskText(it)),
    );
  const [worse, unclear, better] = [named("WORSE"), named("UNCLEAR"), named("BETTER")];
  if (worse)
    return `The trial is worse in ${worse}${better && `, though better in ${better}`}${unclear && `, and may also be worse in ${unclear}`}.`;
  if (unclear)
    return `Not known to be safe: the trial ${better && `is better in ${better}, but `}may still be worse in ${unclear}.`;
  return `The trial is better in all that its runs report: ${better}.`;
}

/** How bad an unclear metric may be. */
function riskText({ metric, verdict, higherIsBetter, low, high, noBounds }: MetricFragment): string {
  if (verdict !== "UNCLEAR") return "";
  if (noBounds === "NO_VALUES") return " (which no run reports, so its guard can't act)";
  const worst = higherIsBetter ? low : high;
  return worst === null ? "" : ` (by up to ${metricGap(metric, worst)})`;
}

/** Null if every run counts. */
export function uncountedText({ runsWithoutUnit }: TrialResults): string | null {
  if (runsWithoutUnit === 0) return null;
  return `Neither arm has ${count(runsWithoutUnit, "run")} with no subject and no task. Have the workers pass a subject when they read their config.`;
}
