import { html, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { messages as historyMessages } from "../../elements/history/messages.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { timeText } from "../../ui/time.ts";
import { messages } from "./messages.ts";
import type { Webhook } from "./resources.ts";

const TONES: Record<Webhook["state"], string> = {
  healthy: "good",
  behind: "warning",
  failing: "bad",
  off: "",
};

export function stateBadge(view: View, { state, offReason }: Webhook): TemplateResult {
  const tone = state === "off" && offReason ? "bad" : TONES[state];
  return html`<span class="badge ${tone}">${view.text(messages)(`state.${state}`)}</span>`;
}

export function projectText(view: View, { projectKey: key, projectIsGone }: Webhook): string {
  const text = view.text(messages);
  if (key === null) return text("allProjects");
  return projectIsGone ? text("goneProject", { key }) : key;
}

/** What the badge leaves unsaid. Empty for a healthy webhook. */
export function stateDetail(view: View, webhook: Webhook): string {
  const text = view.text(messages);
  const { state, offReason } = webhook;
  if (state === "off") return offReason ? text("offByReins", { reason: offReason }) : text("offByAdmin");
  const times = ["failingSince", "nextAttemptAt", "waitingSince"] as const;
  return times
    .flatMap((name) => (webhook[name] ? text(name, { at: timeText(view, webhook[name]) }) : []))
    .join(" · ");
}

export function formatName(view: View, format: string): string {
  return enumLabel(view, messages, "format", format);
}

export function kindName(view: View, kind: string): string {
  return enumLabel(view, historyMessages, "record", kind);
}

export function kindsText(view: View, { kinds }: Webhook): string {
  return kinds?.map((kind) => kindName(view, kind)).join(", ") ?? view.text(messages)("usualKinds");
}
