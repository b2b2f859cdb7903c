import type { View } from "../base/view.ts";
import { messages } from "./messages.ts";
import { keysOf } from "../editing/tree.ts";
import { enumLabel } from "./enum-label.ts";

const SYNONYMS = new Map([
  ["prompt", "systemPrompt"],
  ["basePrompt", "systemPrompt"],
  ["blueprint", "agent"],
  ["from", "model"],
  ["defaultCommitType", "commitType"],
  ["blueprintVersion", "version"],
]);

/** What people call the field at a JSON Pointer into a record or a configuration. */
export function fieldName(view: View, pointer: string): string {
  const keys = keysOf(pointer);
  // A parameter's own name says enough.
  const [field = "", ...inner] = keys[0] === "parameters" && keys.length > 1 ? keys.slice(1) : keys;
  if ((field === "fallbackModels" || field === "messages") && inner[0])
    return view.text(messages)(`nth.${field}`, { count: Number(inner[0]) + 1 });
  return [enumLabel(view, messages, "field", SYNONYMS.get(field) ?? field), ...inner].join(" › ");
}

/** Who speaks a message. */
export function roleName(view: View, role: string): string {
  return enumLabel(view, messages, "speaker", role.toUpperCase());
}

/** Any JSON value of the API, as a person reads it. */
export function valueText(view: View, value: unknown): string {
  const text = view.text(messages);
  if (value == null || (Array.isArray(value) && value.length === 0)) return text("valueNone");
  if (typeof value === "boolean") return text(value ? "valueOn" : "valueOff");
  if (typeof value === "string") return value || '""';
  if (typeof value !== "object") return JSON.stringify(value);
  if ("$secret" in value) return "••••••";
  if (Array.isArray(value)) return value.map((item) => innerText(view, item)).join(", ");
  if ("blueprintKey" in value && "profileKey" in value)
    return [value.blueprintKey, value.profileKey].filter(Boolean).join(" · ");
  const entries = Object.entries(value).map(([key, inner]) => `${key}: ${innerText(view, inner)}`);
  return entries.join(", ") || text("valueNone");
}

/** As `valueText`, but as JSON where spaces and line breaks matter, or the spelling is a provider's own. */
export function fieldText(view: View, pointer: string, value: unknown): string {
  return /^\/parameters\/(stopSequences|providerOptions)/.test(pointer) && typeof value !== "string"
    ? JSON.stringify(value)
    : valueText(view, value);
}

/** What stands for a prompt that the token may not read. */
export function hiddenText(view: View): string {
  return view.text(messages)("promptHidden");
}

function innerText(view: View, value: unknown): string {
  const isGroup = typeof value === "object" && value !== null && !("$secret" in value);
  return isGroup ? `(${valueText(view, value)})` : valueText(view, value);
}
