import type { TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { menuRow } from "../../fields/dialog-rows.ts";
import { messages } from "./messages.ts";
import type { ListName } from "./resources.ts";

/** The menu of a task's list. An empty key stands for none. */
export function listRow(
  view: View,
  lists: ListName[],
  chosen: string,
  onChange: (key: string) => void,
): TemplateResult {
  const text = view.text(messages);
  const isGone = chosen !== "" && !lists.some(({ key }) => key === chosen);
  const options = [...lists, ...(isGone ? [{ key: chosen, name: chosen }] : [])]
    .sort((a, b) => a.name.localeCompare(b.name, view.language))
    .map(({ key, name }) => [key, name === key ? key : `${name} (${key})`] as const);
  return menuRow(view, {
    id: "list",
    label: text("list"),
    error: isGone ? text("listGone") : undefined,
    options: [["", text("noList")], ...options],
    value: chosen,
    onChange,
  });
}
