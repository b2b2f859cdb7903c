import type { View } from "../../base/view.ts";
import { valueAt, withValueAt } from "../../editing/tree.ts";
import type { Difference } from "../../ui/differences.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import type { LoggedFragment as Change } from "./generated/history.ts";
import { messages } from "./messages.ts";

// A change of a proposal's own record. The history tells the step and what people wrote, and its page has the rest.

/** The first of these fields that a change touches names its step. */
const STEPS = ["editedIn", "review", "trial"];
const REMARKS = ["/review/comment", "/trial/reason"];

export function proposalStep(view: View, change: Change): string {
  const after = fieldsAfter(change);
  const step =
    change.action === "CREATED"
      ? "CREATED"
      : ((after.status as string | undefined) ?? STEPS.find((field) => field in after) ?? "title");
  return enumLabel(view, messages, "historyStep", step);
}

export function proposalDifferences(view: View, change: Change): Difference[] {
  const after = fieldsAfter(change);
  const texts = change.differences.filter(({ path }) => path === "/title" || path === "/description");
  const remarks = REMARKS.map((path) => ({
    path,
    name: view.text(messages)("historyRemark"),
    after: valueAt(after, path),
  }));
  return [...texts, ...remarks.filter((it) => it.after)];
}

/** The server names a whole group where it is new, and otherwise each of its fields. */
function fieldsAfter({ differences }: Change): Record<string, unknown> {
  return differences.reduce((fields, { path, after }) => withValueAt(fields, path, after), {});
}
