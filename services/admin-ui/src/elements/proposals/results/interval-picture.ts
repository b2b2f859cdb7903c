import { html, nothing, svg, type TemplateResult } from "lit";
import type { View } from "../../../base/view.ts";
import { messages } from "./messages.ts";
import { guardLimitOf, metricText, type Range } from "./metrics.ts";
import type { Metric } from "./resources.ts";
import { figuresOf } from "./verdict.ts";

/** In percent of the width, on either side. It leaves room for the labels at the bar's ends. */
const MARGIN = 17;
/** The heights of the two arms, level with their figures beside the picture. */
const CONTROL_Y = 24;
const TRIAL_Y = 48;
const TOP = 15;
const BOTTOM = 60;

/**
 * The control's mean as a line, the trial arm's with the bar in which its true value lies, and the guard's limit.
 * Worse is to the right for every metric, so that all pictures read alike.
 */
export function intervalPicture(view: View, metric: Metric, range: Range): TemplateResult {
  const text = view.text(messages);
  const { control, trial, best, worst } = range;
  const limit = guardLimitOf(metric);
  const harmOf = (value: number): number => (metric.higherIsBetter ? -value : value);
  const harms = [control, best, worst, limit ?? control].map(harmOf);
  const least = Math.min(...harms);
  const span = Math.max(...harms) - least || 1;
  const at = (value: number): number => MARGIN + ((100 - 2 * MARGIN) * (harmOf(value) - least)) / span;
  const x = (value: number): string => `${at(value)}%`;
  const label = (value: number): string => metricText(view, metric, value);
  // The labels of a short bar move apart.
  const inset = at(worst) - at(best) > 15 ? 14 : -3;

  const guard =
    limit === undefined
      ? nothing
      : svg`<line class="limit" x1=${x(limit)} x2=${x(limit)} y1=${TOP} y2=${BOTTOM} />
        <text class="limit" x=${x(limit)} y=${TOP - 4} text-anchor=${at(limit) > 66 ? "end" : at(limit) < 33 ? "start" : "middle"}>${text("pictureLimit", { limit: label(limit) })}</text>`;
  return html`<svg class="interval" role="img" aria-label=${text("pictureLabel", figuresOf(view, metric))}>
    <rect class="worse" x=${x(control)} y=${TOP} width="${100 - at(control)}%" height=${BOTTOM - TOP} />
    <line class="control-mean" x1=${x(control)} x2=${x(control)} y1=${TOP} y2=${BOTTOM} />
    <circle class="control-mean" cx=${x(control)} cy=${CONTROL_Y} r="4.5" />
    <rect class="bar" x=${x(best)} y=${TRIAL_Y - 6} width="${at(worst) - at(best)}%" height="12" rx="6" />
    ${guard}
    <circle class="trial-mean" cx=${x(trial)} cy=${TRIAL_Y} r="4.5" />
    <text class="end" x=${x(best)} y=${BOTTOM + 13} dx=${inset} text-anchor="end">${label(best)}</text>
    <text class="end" x=${x(worst)} y=${BOTTOM + 13} dx=${-inset}>${label(worst)}</text>
    <text x="0" y=${BOTTOM + 28}>← ${text("metricIs.BETTER")}</text>
    <text x="100%" y=${BOTTOM + 28} text-anchor="end">${text("metricIs.WORSE")} →</text>
  </svg>`;
}
