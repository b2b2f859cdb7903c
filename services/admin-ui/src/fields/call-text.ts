import type { View } from "../base/view.ts";
import { messages } from "../editing/messages.ts";
import { FALLBACK_MODELS, PARAMETERS, PROVIDER_OPTIONS } from "../editing/parameters.ts";
import { isWithin, keysOf } from "../editing/tree.ts";
import { enumLabel } from "../ui/enum-label.ts";

/** Whether a path, or a field's name, is one of those that shape a model call beside the model. */
export function isCallPath(path: string): boolean {
  return [PARAMETERS, FALLBACK_MODELS].includes(`/${keysOf(path)[0]}`);
}

/** What people call the fallback models, a parameter, or a provider's option. */
export function callName(view: View, path: string): string {
  const [field = "", name = field, ...option] = keysOf(path);
  return option.join(" › ") || enumLabel(view, messages, "call", name);
}

/** Sorts such paths as their fields are, which is also the order of their names in the table. */
export function inFieldOrder(one: string, other: string): number {
  const rank = (path: string): number =>
    Object.keys(messages).indexOf(`call.${keysOf(path).slice(0, 2).at(-1)}`);
  return rank(one) - rank(other);
}

/** The value at such a path, as a person reads it. */
export function callText(view: View, path: string, value: unknown): string {
  const text = view.text(messages);
  if (value === null) return text("callDropped");
  if (isWithin(path, PROVIDER_OPTIONS)) return JSON.stringify(value);
  if (typeof value === "number")
    return value.toLocaleString(view.regionalLanguage, { useGrouping: false, maximumFractionDigits: 20 });
  if (!Array.isArray(value)) return value as string;
  // Quotes show the spaces and line breaks of a stop sequence.
  const items = path === FALLBACK_MODELS ? value : value.map((item) => JSON.stringify(item));
  return items.join(", ") || text("callNone");
}
