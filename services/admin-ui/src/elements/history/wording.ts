import type { View } from "../../base/view.ts";
import { costText, numberText, priceText } from "../../ui/amounts.ts";
import type { Difference } from "../../ui/differences.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { keysOf } from "../../editing/tree.ts";
import type { LoggedFragment as Change } from "./generated/history.ts";
import { messages } from "./messages.ts";

/** What a change is about, in place of its kind. */
export function changeTitle(view: View, change: Change): string {
  const text = view.text(messages);
  const count = valueAt(change, "/recorded");
  if (change.kind === "RUN" && typeof count === "number")
    return text(count === 1 ? "historyRecordedOne" : "historyRecorded", { count });
  if (change.kind === "ERASURE")
    return text(valueAt(change, "/kind") === "PROJECT" ? "historyErasedProject" : "historyErasedSubject");
  return enumLabel(view, messages, "record", recordOf(change));
}

/** Which record it is. */
export function changeKeys(view: View, change: Change): string {
  const { kind, projectKey, listKey, taskKey, blueprintKey, profileKey, snippetKey } = change;
  if (kind === "MODEL_PRICE") return (valueAt(change, "/model") as string | undefined) ?? "";
  if (kind === "ERASURE") return projectKey ?? view.text(messages)("historyAllProjects");
  return [projectKey, listKey, taskKey, blueprintKey, profileKey, snippetKey].filter(Boolean).join(" / ");
}

/** The differences that its title and keys don't tell already, in a person's words. */
export function changeDifferences(view: View, change: Change): Difference[] {
  const told = TOLD_IN_TITLE[change.kind];
  return change.differences
    .filter(({ path }) => path !== told)
    .map(({ before, after, ...difference }) => {
      const [field = "", ...inner] = keysOf(difference.path);
      const key = `${change.kind}.${field}`;
      const worded = (value: unknown): unknown => wordedValue(view, change, field, value);
      const name =
        `logged.${key}` in messages ? [enumLabel(view, messages, "logged", key), ...inner] : undefined;
      return { ...difference, name: name?.join(" › "), before: worded(before), after: worded(after) };
    });
}

const TOLD_IN_TITLE: Partial<Record<Change["kind"], string>> = {
  RUN: "/recorded",
  ERASURE: "/kind",
  MODEL_PRICE: "/model",
};

function wordedValue(view: View, { kind, versions }: Change, field: string, value: unknown): unknown {
  if (typeof value === "number") {
    if (kind === "MODEL_PRICE") return priceText(view, value);
    if (kind === "ERASURE") return numberText(view, value);
    if (kind === "RUN" && field === "cost") return costText(view, value);
  }
  const found = versions.find(({ version }) => version === value);
  return found ? `v${found.number}` : value;
}

function valueAt({ differences }: Change, wanted: string): unknown {
  const difference = differences.find(({ path }) => path === wanted);
  return difference?.after ?? difference?.before;
}

function recordOf({ kind, projectKey, listKey, taskKey }: Change): string {
  if (kind === "PROFILE" && !projectKey) return "GLOBAL_PROFILE";
  if (kind === "SNIPPET" && projectKey) return "PROJECT_SNIPPET";
  if (kind !== "OVERRIDE") return kind;
  return `${taskKey ? "TASK" : listKey ? "LIST" : projectKey ? "PROJECT" : "GLOBAL"}_OVERRIDE`;
}
