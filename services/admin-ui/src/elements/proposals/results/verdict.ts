import { html, type TemplateResult } from "lit";
import type { View } from "../../../base/view.ts";
import { messages } from "./messages.ts";
import { metricName, metricText, rangeOf } from "./metrics.ts";
import type { Metric, Results } from "./resources.ts";

/** `UNCLEAR` looks like a warning, as it may be worse. */
export const TONES: Record<Metric["verdict"], string> = { BETTER: "good", WORSE: "bad", UNCLEAR: "warning" };

/** What a trial has shown so far, in one sentence. It needs `results.css`. */
export function verdictLine(view: View, { metrics }: Results): TemplateResult {
  const [verdict, sentence] = verdictOf(view, metrics);
  return html`<p class="verdict ${TONES[verdict]}" part="verdict">${sentence}</p>`;
}

/** The bad news comes first: a harm that is known, else the one that is most open. Only then is anything good. */
function verdictOf(view: View, metrics: Metric[]): [Metric["verdict"], string] {
  const text = view.text(messages);
  if (metrics.some(({ noBounds }) => noBounds === "NO_CONTROL")) return ["UNCLEAR", text("verdictNoControl")];
  const counted = metrics.filter((it) => isWatched(it) || it.noBounds !== "NO_VALUES").toSorted(byConcern);
  const [worse] = counted.filter(({ verdict }) => verdict === "WORSE");
  if (worse) return ["WORSE", text("verdictWorse", figuresOf(view, worse))];
  if (counted.every(({ noBounds }) => noBounds && noBounds !== "NO_VARIATION"))
    return ["UNCLEAR", text("verdictTooEarly")];

  const better = new Intl.ListFormat(view.language).format(
    metrics.filter(({ verdict }) => verdict === "BETTER").map(({ metric }) => metricName(view, metric)),
  );
  const [unclear] = counted.filter(({ verdict }) => verdict === "UNCLEAR");
  if (!unclear) return ["BETTER", text("verdictBetter", { better })];
  const whyOpen = unclear.noBounds === "NO_VARIATION" ? "verdictNoVariation" : "verdictUnbounded";
  const doubt = text(unclear.noBounds ? whyOpen : "verdictAtWorst", figuresOf(view, unclear));
  return ["UNCLEAR", text(better ? "verdictMixed" : "verdictUnclear", { better, doubt })];
}

/** The words for a sentence about one metric. */
export function figuresOf(view: View, metric: Metric): Record<string, string> {
  const figures = Object.entries(rangeOf(metric) ?? {}).map(([name, value]): [string, string] => [
    name,
    metricText(view, metric, value as number),
  ]);
  return { metric: metricName(view, metric.metric), ...Object.fromEntries(figures) };
}

function isWatched({ metric, tolerance }: Metric): boolean {
  return tolerance !== null || metric === "failureRate";
}

/** Failures and what has a guard come first, and among those the one that could be worst. What has never varied comes last. */
function byConcern(a: Metric, b: Metric): number {
  const rank = (it: Metric): number => (it.noBounds === "NO_VARIATION" ? 2 : Number(!isWatched(it)));
  return rank(a) - rank(b) || possibleHarm(b) - possibleHarm(a);
}

/** As a share of the control's mean. Too few values set no limit to it. */
function possibleHarm(metric: Metric): number {
  const range = rangeOf(metric);
  if (!range?.control) return Number.MAX_VALUE;
  return Math.abs((range.worst - range.control) / range.control);
}
