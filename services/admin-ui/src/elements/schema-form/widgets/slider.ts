import { html } from "lit";
import type { Widget } from "../control.ts";
import { isBounded, isNumber, numberBox, rangeOf, sliderBar } from "../inputs/numbers.ts";

export const slider: Widget = {
  fits: (field) => isNumber(field) && isBounded(field),
  isDefaultFor: () => false,
  input: (control) =>
    html`<div class="slider">
      ${sliderBar(control, rangeOf(control.field))}
      ${numberBox(control, control.t("exactly", { label: control.label }))}
    </div>`,
};
