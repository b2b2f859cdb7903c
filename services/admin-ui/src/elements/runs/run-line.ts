import { html } from "lit";
import type { View } from "../../base/view.ts";
import { costText, durationText } from "../../ui/amounts.ts";
import { avatar, type Icons } from "../../ui/avatar.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import type { Row } from "../../ui/expandable-rows.ts";
import { timeElement } from "../../ui/time.ts";
import type { RunStatus } from "./generated/runs.ts";
import { messages } from "./messages.ts";
import type { Run } from "./resources.ts";

export const TONES: Record<RunStatus, string> = {
  RUNNING: "accent",
  SUCCEEDED: "good",
  FAILED: "bad",
  CANCELLED: "",
  EXPIRED: "",
};

/** What a run shows while it is closed. */
export function runLine(
  view: View,
  run: Run,
  { icons, withProject }: { icons: Icons | undefined; withProject: boolean },
): Omit<Row, "details"> {
  const text = view.text(messages);
  const { config, status, durationMs, cost, usage } = run;
  const scopeKeys = [withProject && run.projectKey, run.listKey, run.taskKey].filter(Boolean).join(" / ");
  const amounts = [
    durationMs !== null && durationText(view, durationMs),
    cost === null ? usage.length > 0 && text("runCostUnknown") : costText(view, cost),
  ];
  return {
    key: run.id,
    name: run.title ?? config.agent?.name ?? text("runUntitled"),
    icon: avatar({ icon: iconOf(run) }, icons),
    hint: [
      run.error?.name,
      scopeKeys,
      config.model,
      armText(view, run),
      run.drift.length > 0 && text("runDrifted"),
    ]
      .filter(Boolean)
      .join(" · "),
    aside: html`<span>${timeElement(view, run.startedAt)}${amounts.map((it) => (it ? ` · ${it}` : ""))}</span>
      <span class="badge ${TONES[status]}">${enumLabel(view, messages, "run", status)}</span>`,
  };
}

/** The trial that a run fell under, with the arm that it counts in. */
export function armText(view: View, { proposal, arm }: Run): string | undefined {
  return proposal
    ? view.text(messages)(`runArm.${arm ?? "NEITHER"}`, { number: String(proposal) })
    : undefined;
}

export function iconOf({ config }: Run): string {
  return config.agent?.icon ?? "play";
}
