import { max, nice, ticks } from "d3-array";
import { line, stack } from "d3-shape";
import { html, nothing, svg, type TemplateResult } from "lit";
import type { ChartModel, ChartSeries, Column } from "./model.ts";

const TICK_COUNT = 3;
/** Of a column's width. */
const BAR_WIDTH = 0.72;
/** The drawing's own height. Its width is the number of columns, and CSS stretches both. */
const HEIGHT = 100;

/** The value axis and the drawing. They are hidden from screen readers, which get the table. */
export function plot({ columns, series, shape, axis }: ChartModel): {
  yAxis: TemplateResult;
  drawing: TemplateResult;
} {
  const layers = stack<Column, ChartSeries>()
    .keys(series)
    .value((_, { values }, index) => values[index] ?? 0)(columns);
  const tops =
    shape === "bars" ? layers.flat().map(([, top]) => top) : series.flatMap(({ values }) => values);
  const highest = max(tops, (top) => top) ?? 0;
  const steps = ticksUpTo(highest, axis);
  const y = (value: number): number => HEIGHT * (1 - value / (steps.at(-1) || 1));

  const bar = (color: string, index: number, bottom: number, top: number): TemplateResult =>
    svg`<rect class="${color} ${columns[index]?.isUnderWay ? "under-way" : ""}" x=${index + (1 - BAR_WIDTH) / 2} width=${BAR_WIDTH} y=${y(top)} height=${y(bottom) - y(top)}></rect>`;
  const marks =
    shape === "bars"
      ? layers.map((layer) =>
          layer.map(([bottom, top], index) =>
            top > bottom ? bar(layer.key.color, index, bottom, top) : nothing,
          ),
        )
      : series.map(
          ({ color, values }) =>
            svg`<path class=${color} d=${pathThrough(values, y)}></path><path class="${color} dot" d=${pathThrough(lonelyOf(values), y)}></path>`,
        );

  return {
    yAxis: html`<div class="y-axis" aria-hidden="true">
      ${highest > 0 ? steps.map((step) => html`<span>${axis.text(step)}</span>`) : nothing}
    </div>`,
    drawing: html`<svg
      viewBox="0 0 ${columns.length} ${HEIGHT}"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      ${steps.map((step) => svg`<line x2=${columns.length} y1=${y(step)} y2=${y(step)}></line>`)} ${marks}
    </svg>`,
  };
}

/** Evenly spaced, from 0 to a round value that is at least `highest`. */
function ticksUpTo(highest: number, axis: ChartModel["axis"]): number[] {
  if (highest === 0) return [0];
  const unit = axis.unitFor?.(highest) ?? 1;
  const [, end] = nice(0, Math.max(highest / unit, axis.isWhole ? TICK_COUNT : 0), TICK_COUNT);
  return ticks(0, end, TICK_COUNT).map((tick) => tick * unit);
}

/** Only the values between two gaps, which no line would show. */
function lonelyOf(values: (number | null)[]): (number | null)[] {
  return values.map((value, index) => ((values[index - 1] ?? values[index + 1]) == null ? value : null));
}

/** d3 closes the path of a value between two gaps, which a round line cap then shows as a dot. */
function pathThrough(values: (number | null)[], y: (value: number) => number): string {
  const path = line<number | null>()
    .defined((value) => value !== null)
    .x((_, index) => index + 0.5)
    .y((value) => y(value ?? 0));
  return path(values) ?? "";
}
