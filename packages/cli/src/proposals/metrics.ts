// How the command names a trial's metrics, and writes their figures.
import { scoreNameOf } from "@reins/prompt/metrics";
import { costText, durationText, numberText } from "../output/results.ts";

export const FAILURE_RATE = "failureRate";

interface MetricWords {
  name: string;
  valueText: (value: number) => string;
  /** For the size of a difference, where that isn't written as a value is. */
  gapText?: (gap: number) => string;
}

const METRICS = new Map<string, MetricWords>([
  [
    FAILURE_RATE,
    {
      name: "failure rate",
      valueText: (rate) => `${numberText(rate * 100)}%`,
      gapText: (gap) => `${numberText(Number((gap * 100).toPrecision(2)))} points`,
    },
  ],
  ["durationMs", { name: "duration", valueText: durationText }],
  ["cost", { name: "cost", valueText: costText }],
  ["tokens", { name: "tokens", valueText: numberText }],
]);

/** Marks a name that a user chose. */
export type Quote = (name: string) => string;

export function metricName(metric: string, quote: Quote = (name) => name): string {
  const score = scoreNameOf(metric);
  return METRICS.get(metric)?.name ?? (score === null ? quote(metric) : `score ${quote(score)}`);
}

export function metricValue(metric: string, value: number): string {
  return (METRICS.get(metric)?.valueText ?? numberText)(value);
}

/** The size of a difference between the arms, without its sign. */
export function metricGap(metric: string, gap: number): string {
  return METRICS.get(metric)?.gapText?.(Math.abs(gap)) ?? metricValue(metric, Math.abs(gap));
}

/** Such as "in cost by over 20%". */
export function guardText({ metric, tolerance }: { metric: string; tolerance: number }): string {
  return `in ${metricName(metric)}${tolerance > 0 ? ` by over ${numberText(tolerance * 100)}%` : ""}`;
}
