import type { Field } from "@reins/settings/form";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Control } from "../control.ts";
import type { Parsed } from "../field-state.ts";
import { asText } from "../labels.ts";
import { readNumber } from "../read-number.ts";
import { describedBy, textBox } from "./text-box.ts";

interface Range {
  min?: number;
  max?: number;
  step?: number;
  whole: boolean;
}

export const isNumber = (field: Field): boolean => field.variant.type === "number";

export function rangeOf(field: Field): Range {
  const number = (held: unknown): number | undefined => (typeof held === "number" ? held : undefined);
  const whole = [field.keyword("type")].flat().includes("integer");
  const step =
    [field.hint("step"), field.keyword("multipleOf")].map(number).find((size) => size && size > 0) ??
    (whole ? 1 : undefined);
  const bound = (name: string, exclusive: string, inward: number): number | undefined => {
    const beyond = number(field.keyword(exclusive));
    const found =
      beyond === undefined ? number(field.keyword(name)) : round(beyond + inward * (step ?? 0.01));
    // Zod bounds every integer by the largest safe one, which is no range to show.
    return Math.abs(found ?? Infinity) < Number.MAX_SAFE_INTEGER ? found : undefined;
  };
  return {
    min: bound("minimum", "exclusiveMinimum", 1),
    max: bound("maximum", "exclusiveMaximum", -1),
    step,
    whole,
  };
}

export function parseNumber(text: string, field: Field, { form }: Control): Parsed {
  const value = readNumber(text, form.locale);
  if (Number.isNaN(value)) return { error: "notNumber" };
  return rangeOf(field).whole && !Number.isSafeInteger(value) ? { error: "notWhole" } : { value };
}

/** A text box and not `type="number"`, which hides half-typed text from scripts and changes on scrolling. */
export function numberBox(control: Control, label?: string): TemplateResult {
  const { field } = control;
  const { min, max, step = 1, whole } = rangeOf(field);
  const now = typeof field.value === "number" ? field.value : undefined;
  const unit = field.hint("unit");
  const box = textBox(control, {
    text: field.value == null ? "" : asText(field.value),
    label,
    range: { now, min, max },
    // As wide as its longest value, so that it doesn't grow while the slider beside it is dragged.
    size: Math.max(...[min, max, round((max ?? 0) - step)].map((number) => String(number ?? "").length)),
    // A phone's number pad has no minus.
    inputMode: (min ?? -1) < 0 ? "text" : whole ? "numeric" : "decimal",
    parse: (text) => (text.trim() ? parseNumber(text, field, control) : control.emptied),
    onKey(event) {
      const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!direction) return;
      event.preventDefault();
      const value = Math.min(
        max ?? Infinity,
        Math.max(min ?? -Infinity, round((now ?? 0) + direction * step)),
      );
      control.type([String(value)], { value });
    },
  });
  return html`<span class="with-unit"
    >${box}${typeof unit === "string" ? html`<span class="hint">${unit}</span>` : nothing}</span
  >`;
}

export function sliderBar(
  control: Control,
  { min = 0, max = 1, step }: Range,
  inWords?: string,
): TemplateResult {
  const { field, form, state } = control;
  return html`<input
    id=${control.id}
    type="range"
    class=${control.inherits ? "inherits" : ""}
    part="slider"
    min=${min}
    max=${max}
    step=${step ?? round(10 ** Math.floor(Math.log10((max - min) / 100)))}
    aria-label=${control.label}
    aria-describedby=${describedBy(control)}
    aria-valuetext=${inWords ?? nothing}
    ?disabled=${control.disabled}
    .value=${live(String(typeof field.value === "number" ? field.value : min))}
    @input=${({ target }: Event) => {
      state.typing = undefined;
      control.edit((target as HTMLInputElement).valueAsNumber);
    }}
    @change=${form.commit}
  />`;
}

export function isBounded(field: Field): boolean {
  const { min = Infinity, max = -Infinity } = rangeOf(field);
  return min < max;
}

/** Drops the noise of binary fractions, as in 0.1 + 0.2. */
export function round(number: number): number {
  return Number.isInteger(number) ? number : Number(number.toPrecision(13));
}
