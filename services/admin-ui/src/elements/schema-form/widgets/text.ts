import type { Field } from "@reins/settings/form";
import type { Control, Widget } from "../control.ts";
import { textArea, textBox, type TextBox } from "../inputs/text-box.ts";
import { asText } from "../labels.ts";

const FORMATS = new Map<unknown, Partial<TextBox>>([
  ["email", { inputMode: "email", placeholder: "name@example.com" }],
  ["uri", { inputMode: "url", placeholder: "https://" }],
  ["duration", { placeholder: "PT1H30M" }],
]);

export const isText = (field: Field): boolean => field.variant.type === "string";

export function plainText({ field }: Control): TextBox {
  const text = field.value == null ? "" : asText(field.value);
  return { text, parse: (value) => ({ value }), ...FORMATS.get(field.keyword("format")) };
}

export const text: Widget = {
  fits: isText,
  input: (control) => textBox(control, plainText(control)),
};

export const textarea: Widget = {
  fits: isText,
  // A single-line box would drop the line breaks.
  isDefaultFor: ({ stack }) => stack.some(({ value }) => typeof value === "string" && value.includes("\n")),
  wide: true,
  input: (control) => textArea(control, plainText(control)),
};
