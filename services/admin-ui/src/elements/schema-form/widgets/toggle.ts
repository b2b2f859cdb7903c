import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Widget } from "../control.ts";
import { describedBy } from "../inputs/text-box.ts";

function toggle(isSwitch: boolean): Widget {
  return {
    fits: (field) => field.variant.type === "boolean",
    describe: (value, { t }) => t(value ? "on" : "off"),
    input: (control) =>
      html`<input
        id=${control.id}
        type="checkbox"
        class="toggle ${isSwitch ? "switch" : ""}"
        part=${isSwitch ? "switch" : "checkbox"}
        role=${isSwitch ? "switch" : nothing}
        aria-label=${control.label}
        aria-describedby=${describedBy(control)}
        ?disabled=${control.disabled}
        .checked=${live(control.field.value === true)}
        @change=${({ target }: Event) => control.set((target as HTMLInputElement).checked)}
      />`,
  };
}

export const onOffSwitch = toggle(true);
export const checkbox = toggle(false);
