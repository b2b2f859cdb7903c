import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { onDemand } from "../../ui/on-demand.ts";
import type { ChartModel } from "./chart/model.ts";
import { commitMarkers } from "./commit-markers.ts";
import { toRuns } from "./destination.ts";
import { DAY, MOMENT, TIME, utcText } from "./figures.ts";
import type { Names } from "./groups.ts";
import { measuresOf, type Measure } from "./measures.ts";
import { messages } from "./messages.ts";
import { holds, periodsOf } from "./range.ts";
import { NO_RUNS, type Commit, type Overview } from "./resources.ts";
import type { ReinsRunStats } from "./run-stats.ts";
import { seriesOf, type Series } from "./series.ts";

const withChart = onDemand(() => import("./chart/chart.ts"));

interface Facts {
  overview: Overview;
  names: Names;
  commits: Commit[];
}

/** Runs, failures, cost and duration, each with its figure for the whole range. */
export function charts(host: ReinsRunStats, view: View, { overview, names, commits }: Facts): TemplateResult {
  const text = view.text(messages);
  const { range, filter } = overview.request;
  const periods = periodsOf(range);
  const rows = periods.map((period) => overview.periods.find((row) => holds(period, row.period)) ?? NO_RUNS);
  const series = seriesOf(view, overview, names, periods);
  const markers = commitMarkers(host, view, commits, periods);
  const now = new Date().toISOString();
  const columns = periods.map((period, index) => {
    const isUnderWay = holds(period, now);
    const isDay = range.unit === "DAY";
    const start = utcText(view, period.since, isDay ? { ...DAY, weekday: "short" } : MOMENT);
    const name = isUnderWay ? text("statsSoFar", { period: start }) : start;
    return {
      period,
      sums: rows[index] ?? NO_RUNS,
      name,
      isUnderWay,
      tick: utcText(view, period.since, isDay ? DAY : TIME),
    };
  });

  const card = ({ figure, remark, onlyFailed, isUnknown, ...measure }: Measure): TemplateResult => {
    const figures = measure.total ? [measure.total] : measure.series;
    const model: ChartModel = {
      ...measure,
      periodHeading: text(`statsPeriod.${range.unit}`),
      markers,
      markersLabel: text("statsCommits"),
      columns: columns.map(({ period, sums, ...column }, index) => ({
        ...column,
        label: `${column.name}: ${figures.map(({ name, texts }) => `${name} ${texts[index]}`).join(", ")}`,
        isUnknown: isUnknown?.(sums) ?? false,
        destination: toRuns(host, { ...filter, ...(onlyFailed && { failed: true }), ...period }),
      })),
    };
    return html`<div class="card" part="chart">
      <h3 class="hint">${measure.title}</h3>
      <p class="figure"><strong>${figure}</strong> <span class="hint">${remark}</span></p>
      ${withChart(view, ({ chart, chartStyles }) => {
        view.useStyles(chartStyles);
        return chart(model);
      })}
    </div>`;
  };
  const measures = measuresOf(view, overview.total, rows, series);
  return html`${legend(series, markers.length > 0 ? text("statsCommits") : undefined)}
    <div class="cards">${measures.map(card)}</div>`;
}

function legend(series: Series[], markerName: string | undefined): TemplateResult {
  return html`<p class="legend hint" aria-hidden="true">
    ${series.map(({ name, color }) => html`<span><i class="swatch ${color}"></i><span class="truncate">${name}</span></span>`)}
    ${markerName ? html`<span><i class="pin"></i>${markerName}</span>` : nothing}
  </p>`;
}
