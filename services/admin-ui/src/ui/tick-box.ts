import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../base/view.ts";
import styles from "./checklist.css?inline";

/** A checkbox of a `.checklist`, which puts its value into `ticked` or takes it out. */
export function tickBox<Value extends string>(
  view: View,
  ticked: Set<Value>,
  value: Value,
  label: string,
): TemplateResult {
  view.useStyles(styles);
  const toggle = (): void => {
    if (!ticked.delete(value)) ticked.add(value);
    view.update();
  };
  return html`<label class="choice" title=${value}>
    <input type="checkbox" .checked=${live(ticked.has(value))} @change=${toggle} />
    <span class="truncate">${label}</span>
  </label>`;
}
