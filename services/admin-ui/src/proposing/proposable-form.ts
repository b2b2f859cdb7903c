import { nothing } from "lit";
import type { View } from "../base/view.ts";
import type { ReinsError } from "../client/request.ts";
import { messages as formMessages } from "../fields/messages.ts";
import { trialWarnings } from "../impact/trial-warnings.ts";
import type { FormContent } from "../ui/form-dialog.ts";
import { notice } from "../ui/notice.ts";
import { messages } from "./messages.ts";
import type { Outlook, Proposable } from "./proposable.ts";
import { propose } from "./propose.ts";

interface Proposing {
  /** Absent where no proposal can hold the write. */
  change: Proposable | undefined;
  /** Absent until the form's dry run has answered. */
  outlook: Outlook | undefined;
  failure: ReinsError | undefined;
}

/** Gives a dialog that writes "Propose": in place of its own button under a rule, and otherwise beside it. */
export function proposableForm(
  view: View,
  { change, outlook, failure }: Proposing,
  content: FormContent,
): FormContent {
  const { submit } = content;
  if (!submit) return content;
  const text = view.text({ ...formMessages, ...messages });
  const proposing = change && { label: text("propose"), run: submit.run && (() => propose(view, change)) };
  const wasRefused = failure?.code === "REVIEW_REQUIRED";
  if (proposing && (outlook?.needsReview || wasRefused)) {
    return {
      ...content,
      summary: [content.summary ?? nothing, notice("warning", text("proposeNeeded"))],
      failureText: wasRefused ? "" : content.failureText,
      submit: proposing,
    };
  }
  return {
    ...content,
    summary: [content.summary ?? nothing, trialWarnings(view, outlook?.warnings, "impactEndsTrial")],
    alternative: proposing,
  };
}
