import { html, nothing } from "lit";
import type { View } from "../base/view.ts";
import type { Problem } from "../editing/target.ts";
import { notice } from "../ui/notice.ts";
import { messages } from "./messages.ts";

/** Says that a direct write ends a trial, or has. The server's words name the proposal, and who leaves it. */
export function trialWarnings(
  view: View,
  warnings: Problem[] | undefined,
  tense: "impactEndsTrial" | "impactEndedTrial",
): unknown {
  const details = warnings?.flatMap(({ code, message }) => (code === "TRIAL_ENDED" ? message : [])).join(" ");
  if (!details) return nothing;
  return notice("warning", html`<span class="label">${view.text(messages)(tense)}</span> ${details}`);
}
