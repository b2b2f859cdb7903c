import type { Widget } from "../control.ts";
import { textArea } from "../inputs/text-box.ts";
import type { Parsed } from "../field-state.ts";

/** For a shape that no other widget fits. */
export const json: Widget = {
  fits: () => true,
  input(control) {
    const { value } = control.field;
    const text = value === undefined ? "" : JSON.stringify(value, null, 2);
    const parse = (typed: string): Parsed => (typed.trim() ? parseJson(typed) : control.emptied);
    return textArea(control, { text, parse, placeholder: "JSON" }, { code: true });
  },
};

export function parseJson(text: string): Parsed {
  try {
    return { value: JSON.parse(text) as unknown };
  } catch {
    // The parser's own message quotes the text, which may be a secret.
    return { error: "notJson" };
  }
}
