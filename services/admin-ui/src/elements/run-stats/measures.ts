import { html } from "lit";
import type { View } from "../../base/view.ts";
import { costText, durationText, numberText, timeUnitOf } from "../../ui/amounts.ts";
import type { ChartModel, ChartSeries, ValueAxis } from "./chart/model.ts";
import { costOf, durationOf, failureRateOf } from "./figures.ts";
import type { SumsFragment as Sums } from "./generated/run-stats.ts";
import { messages } from "./messages.ts";
import type { Totals } from "./resources.ts";
import type { Series } from "./series.ts";

/** What sets one of the four charts apart. */
export interface Measure extends Pick<ChartModel, "title" | "shape" | "series" | "total" | "axis"> {
  /** The figure for the whole range. */
  figure: string;
  /** A few words beside the figure. */
  remark?: unknown;
  onlyFailed?: boolean;
  isUnknown?: (sums: Sums) => boolean;
}

/** `periods` holds the totals of each hour or day, and `groups` their shares. */
export function measuresOf(view: View, total: Totals, periods: Totals[], groups: Series[]): Measure[] {
  const text = view.text(messages);
  const counts: ValueAxis = { isWhole: true, text: (count) => numberText(view, count, { isShort: true }) };

  const bars = (
    valueOf: (sums: Sums) => number | null,
    textOf: (sums: Sums) => string,
  ): Pick<Measure, "shape" | "series" | "total"> => {
    const seriesOf = ({ name, color, sums }: Series): ChartSeries => ({
      name,
      color,
      values: sums.map((it) => (it.runs > 0 ? (valueOf(it) ?? 0) : null)),
      texts: sums.map(textOf),
    });
    const whole = seriesOf({ name: text("statsTotal"), color: "series-1", sums: periods });
    if (groups.length === 0) return { shape: "bars", series: [whole] };
    return { shape: "bars", series: groups.map(seriesOf), total: whole };
  };
  const percentile = (field: "medianMs" | "p95Ms", color: string): ChartSeries => ({
    name: text(`stats.${field}`),
    color,
    values: periods.map((it) => it[field]),
    texts: periods.map((it) => durationOf(view, it[field])),
  });
  const failedText = (sums: Sums): string =>
    numberText(view, sums.failed) + (sums.failed > 0 ? ` (${failureRateOf(view, sums)})` : "");
  const runsWithCost = total.runs - total.runsWithoutCost;

  return [
    {
      title: text("statsRuns"),
      figure: numberText(view, total.runs),
      axis: counts,
      ...bars(
        ({ runs }) => runs,
        ({ runs }) => numberText(view, runs),
      ),
    },
    {
      title: text("statsFailed"),
      figure: numberText(view, total.failed),
      remark: text("statsOfRuns", { share: failureRateOf(view, total) }),
      onlyFailed: true,
      axis: counts,
      ...bars(({ failed }) => failed, failedText),
    },
    {
      title: text("statsCost"),
      figure: costOf(view, total),
      remark:
        total.cost === null
          ? undefined
          : text("statsPerRun", { cost: costText(view, total.cost / runsWithCost) }),
      isUnknown: ({ runs, cost }) => runs > 0 && cost === null,
      axis: { text: (dollars) => costText(view, dollars).replace(/[.,]00(?!\d)/, "") },
      ...bars(
        ({ cost }) => cost,
        (sums) => costOf(view, sums),
      ),
    },
    {
      title: text("statsDuration"),
      figure: durationOf(view, total.medianMs),
      remark: html`<span><i class="swatch median"></i> ${text("stats.medianMs")}</span>
        <span><i class="swatch p95"></i> ${text("stats.p95Ms")} ${durationOf(view, total.p95Ms)}</span>`,
      shape: "lines",
      series: [percentile("p95Ms", "p95"), percentile("medianMs", "median")],
      axis: {
        unitFor: (highest) => timeUnitOf(highest)[1],
        text: (milliseconds) => (milliseconds > 0 ? durationText(view, milliseconds) : "0"),
      },
    },
  ];
}
