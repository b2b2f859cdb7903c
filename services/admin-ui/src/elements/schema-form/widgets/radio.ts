import { sameJson } from "@reins/settings/form";
import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Widget } from "../control.ts";
import { nameOf } from "../inputs/menus.ts";
import { describedBy } from "../inputs/text-box.ts";
import { optionLabel } from "../labels.ts";
import { hasOptions } from "./select.ts";

export const radio: Widget = {
  fits: hasOptions,
  isDefaultFor: () => false,
  describe: (value, control) => nameOf(value, control.field.variant.options ?? [], control),
  input: (control) =>
    html`<div
      id=${control.id}
      class="options"
      role="radiogroup"
      aria-label=${control.label}
      aria-describedby=${describedBy(control)}
    >
      ${control.field.variant.options?.map(
        (option) =>
          html`<label class="choice">
            <input
              type="radio"
              part="radio"
              name=${control.id}
              ?disabled=${control.disabled}
              .checked=${live(sameJson(option.value, control.field.value))}
              @click=${() => sameJson(option.value, control.field.own) || control.set(option.value)}
            />${optionLabel(option)}
          </label>`,
      )}
    </div>`,
};
