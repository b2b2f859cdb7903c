import type { View } from "../../base/view.ts";
import { messages } from "./messages.ts";

export function countText(
  view: View,
  what: "lists" | "tasks" | "places" | "includes" | "runs" | "changes",
  count: number,
): string {
  const form = new Intl.PluralRules(view.language).select(count) === "one" ? "one" : "many";
  return view.text(messages)(`${what}.${form}`, { count });
}
