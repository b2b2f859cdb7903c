import type { View } from "../../base/view.ts";
import { costText, percentText, priceText } from "../../ui/amounts.ts";
import type { Difference } from "../../ui/differences.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { keysOf } from "../../editing/tree.ts";
import { errorLine, type RunError } from "../runs/error-line.ts";
import { messages as runMessages } from "../runs/messages.ts";
import type { LoggedFragment as Change } from "./generated/history.ts";
import { messages } from "./messages.ts";
import { proposalDifferences, proposalStep } from "./proposal-steps.ts";

/** Fields that the title tells, or that mean nothing to a person. */
const UNTOLD = ["RUN.recorded", "TRIAL.proposal", "TRIAL.excluded"];

/** What a change is about, in place of its kind. */
export function changeTitle(view: View, change: Change): string {
  const text = view.text(messages);
  const count = valueAt(change, "/recorded");
  if (change.kind === "RUN" && typeof count === "number")
    return text(count === 1 ? "historyRecordedOne" : "historyRecorded", { count });
  if (change.kind === "ERASURE")
    return text(valueAt(change, "/kind") === "PROJECT" ? "historyErasedProject" : "historyErasedSubject");
  if (change.kind === "PROPOSAL") return proposalStep(view, change);
  if (change.kind === "TRIAL")
    return text(valueAt(change, "/excluded") ? "historyTrialLeft" : `historyTrial.${change.action}`);
  return enumLabel(view, messages, "record", recordOf(change));
}

/** Its title and keys in one text. */
export function changeName(view: View, change: Change): string {
  return `${changeTitle(view, change)} ${changeKeys(view, change)}`.trim();
}

/** Which record it is. An erasure also says how much it took. */
export function changeKeys(view: View, change: Change): string {
  const { kind, projectKey, listKey, taskKey, blueprintKey, profileKey, snippetKey } = change;
  if (kind === "MODEL_PRICE") return change.model ?? "";
  if (kind === "WEBHOOK") return change.webhookKey ?? "";
  if (kind === "ERASURE") {
    const text = view.text(messages);
    const [runs = 0, changes = 0] = ["/runs", "/changes"].map((path) => Number(valueAt(change, path) ?? 0));
    return `${projectKey ?? text("historyAllProjects")} · ${text("historyErasedCounts", { runs, changes })}`;
  }
  return [projectKey, listKey, taskKey, blueprintKey, profileKey, snippetKey].filter(Boolean).join(" / ");
}

/** The differences that its title and keys don't tell already, in a person's words. */
export function changeDifferences(view: View, change: Change): Difference[] {
  const { kind, differences } = change;
  if (kind === "PROPOSAL") return proposalDifferences(view, change);
  return differences.flatMap((difference) => {
    const [field = "", ...inner] = keysOf(difference.path);
    const key = `${kind}.${field}`;
    if (kind === "ERASURE" || UNTOLD.includes(key)) return [];
    const [before, after] = [difference.before, difference.after].map((it) =>
      worded(view, change, field, it),
    );
    const name =
      `logged.${key}` in messages ? [enumLabel(view, messages, "logged", key), ...inner] : undefined;
    return { ...difference, name: name?.join(" › "), before, after };
  });
}

function worded(view: View, { kind, versions }: Change, field: string, value: unknown): unknown {
  if (value === null) return null;
  if (kind === "MODEL_PRICE") return priceText(view, value as number);
  if (kind === "WEBHOOK" && field === "after") return `#${value as number}`;
  if (kind === "WEBHOOK" && field === "kinds")
    return (value as string[]).map((it) => enumLabel(view, messages, "record", it));
  if (kind === "TRIAL" && field === "percent") return percentText(view, (value as number) / 100);
  if (kind === "RUN") return wordedOfRun(view, field, value);
  const found = versions.find(({ version }) => version === value);
  return found ? `v${found.number}` : value;
}

function wordedOfRun(view: View, field: string, value: unknown): unknown {
  if (field === "cost") return costText(view, value as number);
  if (field === "status") return enumLabel(view, runMessages, "run", value as string);
  return field === "error" ? errorLine(value as RunError) : value;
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
