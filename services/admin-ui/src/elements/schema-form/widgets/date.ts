import type { Field } from "@reins/settings/form";
import type { Widget } from "../control.ts";
import { textBox } from "../inputs/text-box.ts";
import { isText } from "./text.ts";

const TYPES = new Map<unknown, string>([
  ["date", "date"],
  ["time", "time"],
  ["date-time", "datetime-local"],
]);

const typeOf = (field: Field): string => TYPES.get(field.keyword("format")) ?? "date";

export const date: Widget = {
  // A native box would show a value that it can't read as empty.
  fits: (field) => isText(field) && (!field.value || shown(field.value, typeOf(field)) !== ""),
  isDefaultFor: (field) => TYPES.has(field.keyword("format")),
  describe: (value, { field }) => shown(value, typeOf(field)).replace("T", " ") || undefined,
  input(control) {
    const type = typeOf(control.field);
    return textBox(control, {
      type,
      text: shown(control.field.value, type),
      parse(text, box) {
        const moment = new Date(type === "time" ? `2000-01-01T${text}` : text);
        if (!text && !box.validity.badInput) return control.emptied;
        if (!/^\d{4}-/.test(moment.toJSON() ?? "")) return { error: "notDate" };
        if (type === "datetime-local") return { value: moment.toISOString().replace(".000", "") };
        return { value: type === "time" ? text.padEnd(8, ":00") : text };
      },
    });
  },
};

/** A moment is shown in the browser's time zone. */
function shown(value: unknown, type: string): string {
  if (typeof value !== "string") return "";
  if (type === "date") return /^\d{4}-\d\d-\d\d$/.test(value) ? value : "";
  if (type === "time") return /^(\d\d:\d\d)(?::00|(:\d\d))?$/.exec(value)?.slice(1).join("") ?? "";
  const moment = new Date(value);
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return (local.toJSON() ?? "").slice(0, 19).replace(/:00$/, "");
}
