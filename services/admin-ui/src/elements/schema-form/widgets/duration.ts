import { html, nothing, type TemplateResult } from "lit";
import type { Control, Widget } from "../control.ts";
import { isBounded, isNumber, rangeOf, round, sliderBar } from "../inputs/numbers.ts";
import { readNumber } from "../read-number.ts";
import { textBox } from "../inputs/text-box.ts";
import type { Parsed } from "../field-state.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const UNITS = ["hour", "minute"] as const;

export const duration: Widget = {
  fits: isNumber,
  isDefaultFor: () => false,
  describe: (value, { form }) => (typeof value === "number" ? inWords(value, form.locale) : undefined),
  input(control) {
    const { field, state, form } = control;
    const value = typeof field.value === "number" ? field.value : undefined;
    const texts = state.typing?.texts ?? (value === undefined ? ["", ""] : split(value).map(String));
    const range = rangeOf(field);
    const step = range.step === undefined || range.step === 1 ? MINUTE : range.step;
    const hasBar = isBounded(field);
    return html`<div class="duration">
      ${hasBar ? sliderBar(control, { ...range, step }, inWords(value ?? range.min ?? 0, form.locale)) : nothing}
      <span class="with-unit"
        >${UNITS.map((_, index) => box(control, texts, index, !hasBar && index === 0))}</span
      >
    </div>`;
  },
};

function box(control: Control, texts: string[], index: number, isMain: boolean): TemplateResult {
  const { t } = control;
  return html`<span class="with-unit">
    ${textBox(control, {
      text: texts[index] ?? "",
      label: t(index === 0 ? "hoursOf" : "minutesOf", { label: control.label }),
      inputMode: "decimal",
      size: 2,
      multiPart: { texts, index, isMain },
      parse: (text) => parse(texts.with(index, text), control),
    })}
    <span class="hint">${t(index === 0 ? "hourUnit" : "minuteUnit")}</span>
  </span>`;
}

function parse(texts: string[], control: Control): Parsed {
  if (texts.every((text) => !text.trim())) return control.emptied;
  const [hours = 0, minutes = 0] = texts.map((text) =>
    text.trim() ? readNumber(text, control.form.locale) : 0,
  );
  if (!(hours >= 0 && minutes >= 0)) return { error: "notDuration" };
  return { value: Math.round(hours * HOUR + minutes * MINUTE) };
}

function split(milliseconds: number): number[] {
  // Five decimals of a minute still tell each millisecond apart.
  return [Math.trunc(milliseconds / HOUR), round(Number(((milliseconds % HOUR) / MINUTE).toFixed(5)))];
}

function inWords(milliseconds: number, locale: string): string {
  const parts = split(milliseconds).map((amount, index) =>
    amount || (index === 1 && milliseconds === 0)
      ? amount.toLocaleString(locale, { style: "unit", unit: UNITS[index] })
      : "",
  );
  return parts.join(" ").trim();
}
