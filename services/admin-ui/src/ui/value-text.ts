import type { View } from "../base/view.ts";
import { messages } from "./messages.ts";
import { keysOf } from "../editing/tree.ts";
import { callName, isCallPath } from "../fields/call-text.ts";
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
  const [field = "", ...inner] = keysOf(pointer);
  if ((field === "fallbackModels" || field === "messages") && inner[0])
    return view.text(messages)(`nth.${field}`, { count: Number(inner[0]) + 1 });
  if (isCallPath(pointer) && pointer !== "/parameters") return callName(view, pointer);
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

/** What stands for a prompt that the token may not read. */
export function hiddenText(view: View): string {
  return view.text(messages)("promptHidden");
}

function innerText(view: View, value: unknown): string {
  const isGroup = typeof value === "object" && value !== null && !("$secret" in value);
  return isGroup ? `(${valueText(view, value)})` : valueText(view, value);
}
