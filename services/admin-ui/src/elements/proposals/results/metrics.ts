import { scoreNameOf } from "@reins/prompt/metrics";
import type { View } from "../../../base/view.ts";
import { DOLLARS, timeUnitOf } from "../../../ui/amounts.ts";
import { enumLabel } from "../../../ui/enum-label.ts";
import { messages } from "./messages.ts";
import type { Metric } from "./resources.ts";

/** Where the trial arm's true mean may lie, in the metric's own unit. */
export interface Range {
  control: number;
  trial: number;
  best: number;
  worst: number;
}

/** As it stands within a sentence. */
export function metricName(view: View, metric: string): string {
  const name = scoreNameOf(metric);
  return name === null
    ? enumLabel(view, messages, "metric", metric)
    : view.text(messages)("metricScore", { name });
}

/** With three digits, so that two values that are close still differ. */
export function metricText({ regionalLanguage }: View, { metric }: Metric, value: number): string {
  const format = (amount: number, options?: Intl.NumberFormatOptions): string =>
    amount.toLocaleString(regionalLanguage, { maximumSignificantDigits: 3, ...options });
  if (metric === "failureRate") return format(value, { style: "percent" });
  if (metric === "cost") return format(value, DOLLARS);
  if (metric !== "durationMs") return format(value);
  const [unit, size] = timeUnitOf(value);
  return format(value / size, { style: "unit", unit });
}

/** The server bounds the difference between the arms. People read a value more easily, so this adds the control. */
export function rangeOf({ metric, control, trial, low, high, higherIsBetter }: Metric): Range | undefined {
  if (control === null || trial === null || low === null || high === null) return undefined;
  const possible = (value: number): number =>
    scoreNameOf(metric) !== null
      ? value
      : Math.min(Math.max(value, 0), metric === "failureRate" ? 1 : Infinity);
  const [lowest, highest] = [possible(control + low), possible(control + high)];
  return {
    control,
    trial,
    best: higherIsBetter ? highest : lowest,
    worst: higherIsBetter ? lowest : highest,
  };
}

/** A guard stops the trial once the whole range lies beyond this. */
export function guardLimitOf({ control, tolerance, higherIsBetter }: Metric): number | undefined {
  if (control === null || tolerance === null) return undefined;
  return control + (higherIsBetter ? -1 : 1) * tolerance * Math.abs(control);
}
