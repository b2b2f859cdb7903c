import { html, type TemplateResult } from "lit";
import { authorText } from "../../actors/author.ts";
import type { Subject } from "../../base/events.ts";
import type { View } from "../../base/view.ts";
import { percentText } from "../../ui/amounts.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { timeElement } from "../../ui/time.ts";
import { messages } from "./messages.ts";
import type { ProposalRow } from "./proposal-rows.ts";

export function subjectOf({ number, projectKey }: ProposalRow): Subject {
  return { kind: "proposal", proposal: number, ...(projectKey !== null && { project: projectKey }) };
}

/** Where a proposal stands, and what it waits for. */
export function statusBadges(view: View, proposal: ProposalRow): TemplateResult[] {
  const text = view.text(messages);
  const { status, trial, blockers, approvalsNeeded, releasedIn } = proposal;
  const has = (code: string): boolean => blockers.some((it) => it.code === code);
  const name =
    status === "ON_TRIAL" && trial
      ? text("proposalsOnTrialAt", { percent: percentText(view, trial.percent / 100) })
      : enumLabel(view, messages, "proposalsIs", status);
  const badges: [label: string | false | undefined, tone: string][] = [
    [name, status === "ON_TRIAL" ? "accent" : status === "RELEASED" ? "good" : ""],
    [releasedIn?.forced && text("proposalsForced"), "warning"],
    [status === "OPEN" && trial?.end === "GUARD" && text("proposalsGuardStopped"), "bad"],
    [has("CONFLICT") && text("proposalsInConflict"), "bad"],
    [has("CHANGES_REQUESTED") && text("proposalsChangesRequested"), "bad"],
    [has("NO_CHANGES") && text("proposalsNoChanges"), ""],
    [approvalsNeeded > 0 && approvalsText(view, approvalsNeeded), "warning"],
  ];
  return badges.flatMap(([label, tone]) => (label ? html`<span class="badge ${tone}">${label}</span>` : []));
}

function approvalsText(view: View, count: number): string {
  return view.text(messages)(count === 1 ? "proposalsNeedsOne" : "proposalsNeedsMore", { count });
}

export function byline(view: View, proposal: ProposalRow, withProject: boolean): TemplateResult {
  const { number, projectKey, authors, updatedAt } = proposal;
  const project = withProject && projectKey ? `${projectKey} · ` : "";
  const names = authors.map((author) => authorText(view, author)).join(", ");
  return html`${view.text(messages)("proposalsNumbered", { number: String(number) })} · ${project}<bdi
      >${names}</bdi
    >
    · ${timeElement(view, updatedAt)}`;
}
