import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../../base/view.ts";
import { enumLabel } from "../../../ui/enum-label.ts";
import { intervalPicture } from "./interval-picture.ts";
import { messages } from "./messages.ts";
import { guardLimitOf, metricName, metricText, rangeOf } from "./metrics.ts";
import type { Metric } from "./resources.ts";
import { figuresOf, TONES } from "./verdict.ts";

/** One metric in both arms, as figures, as a picture and in words. */
export function metricRow(view: View, metric: Metric, isRunning: boolean): TemplateResult {
  const text = view.text(messages);
  const { verdict, noBounds } = metric;
  const name = metricName(view, metric.metric);
  const range = rangeOf(metric);
  const finding = noBounds
    ? enumLabel(view, messages, "noBounds", noBounds)
    : text(`finding.${verdict}`, figuresOf(view, metric));
  const arm = (which: "control" | "trial"): TemplateResult => {
    const mean = metric[which];
    return html`<div>
      <dt class="hint">${text(`arm.${which}`)}</dt>
      <dd>${mean === null ? "–" : metricText(view, metric, mean)}</dd>
    </div>`;
  };
  return html`<li class="field metric ${TONES[verdict]}" part="metric" aria-label=${name}>
    <div class="title-line wide">
      <h4 class="label">${name}</h4>
      <span class="badge ${TONES[verdict]}">${text(`metricIs.${verdict}`)}</span>
      <span class="hint"
        >${text("armUnits", { trial: metric.trialUnits, control: metric.controlUnits })}</span
      >
    </div>
    ${noBounds === "NO_VALUES" ? nothing : html`<dl class="arms">${arm("control")}${arm("trial")}</dl>`}
    ${range ? intervalPicture(view, metric, range) : nothing}
    <p class="finding">${finding} ${isRunning ? guardSentence(view, metric) : nothing}</p>
  </li>`;
}

/** A guard that hasn't stopped the trial is no proof that the metric is within its limit. */
function guardSentence(view: View, metric: Metric): unknown {
  const text = view.text(messages);
  if (metric.tolerance === null) return nothing;
  const limit = guardLimitOf(metric);
  if (metric.noBounds || limit === undefined) return html`<b>${text("guardCannotAct")}</b>`;
  return text("guardActs", { limit: metricText(view, metric, limit) });
}
