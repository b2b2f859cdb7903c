import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import type { View } from "../base/view.ts";
import { fieldName, valueText } from "./value-text.ts";

export interface Difference {
  path: string;
  before?: unknown;
  after?: unknown;
}

/** Each field with what it was and what it is, and texts word by word. It needs `differences.css`. */
export function differenceList(
  view: View,
  differences: readonly Difference[],
): TemplateResult | typeof nothing {
  if (differences.length === 0) return nothing;
  return html`<dl class="differences" part="differences">
    ${differences.map(
      (difference) =>
        html`<div>
          <dt>${fieldName(view, difference.path)}</dt>
          <dd>${change(view, difference)}</dd>
        </div>`,
    )}
  </dl>`;
}

function change(view: View, { before, after }: Difference): unknown {
  const was = before == null ? nothing : html`<del>${valueText(view, before)}</del>`;
  const is = after == null ? nothing : html`<ins>${valueText(view, after)}</ins>`;
  const whole = html`${was}${before == null || after == null ? nothing : html`<span class="gap"> → </span>`}${is}`;
  if (typeof before !== "string" || typeof after !== "string" || !/\s/.test(before + after)) return whole;

  const byWord = (): Promise<unknown> =>
    import("./word-differences.ts").then(
      ({ wordDifferences }) => wordDifferences(before, after) ?? whole,
      () => whole,
    );
  return guard([before, after], () => until(byWord(), whole));
}
