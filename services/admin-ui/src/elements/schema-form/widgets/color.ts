import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Widget } from "../control.ts";
import { textBox } from "../inputs/text-box.ts";
import { isText, plainText } from "./text.ts";

export const color: Widget = {
  fits: isText,
  isDefaultFor: (field) => field.keyword("format") === "color",
  input(control) {
    const { field, form, state, t } = control;
    const hex = toHex(field.value);
    return html`<div class="color">
      <input
        type="color"
        class="control ${hex ? "" : "unknown"}"
        part="swatch"
        aria-label=${t("pick", { label: control.label })}
        ?disabled=${control.disabled}
        .value=${live(hex ?? "#808080")}
        @input=${({ target }: Event) => {
          state.typing = undefined;
          control.edit((target as HTMLInputElement).value);
        }}
        @change=${form.commit}
      />
      ${textBox(control, {
        ...plainText(control),
        placeholder: "#rrggbb",
        inputMode: "text",
        parse: (value) => (!value || CSS.supports("color", value) ? { value } : { error: "notColor" }),
      })}
    </div>`;
  },
};

/** The picker takes only `#rrggbb`, which is how a canvas spells any opaque colour. */
function toHex(value: unknown): string | undefined {
  const canvas =
    typeof value === "string" && CSS.supports("color", value) && new OffscreenCanvas(1, 1).getContext("2d");
  if (!canvas) return undefined;
  canvas.fillStyle = value;
  return /^#\w{6}$/.exec(canvas.fillStyle)?.[0];
}
