import { html, nothing } from "lit";
import type { View } from "../base/view.ts";
import { ReinsError } from "../client/request.ts";
import type { Draft } from "../editing/draft.ts";
import { aroundFocus, returnFocus } from "../editing/focus.ts";
import { same, valueAt } from "../editing/tree.ts";
import { messages as formMessages } from "../fields/messages.ts";
import { draftButton, leaveOutButton } from "../fields/draft-buttons.ts";
import { button } from "../ui/button.ts";
import { notice } from "../ui/notice.ts";
import { messages } from "./messages.ts";
import { propose } from "./propose.ts";
import { addedTo, proposedChange } from "./proposed-change.ts";
import { WriteRefusal } from "./proposer.ts";
import { isUnderRule } from "./review-state.ts";

/**
 * Proposes a draft's edits, after which its editor shows the live record again. Whatever else happens, the edits
 * stay. Resolves to whether they were proposed. `withOthers` says that the form also has fields to save directly.
 */
export async function proposeDraft(view: View, draft: Draft<object>, withOthers = false): Promise<boolean> {
  if (!draft.write || draft.conflicts.length > 0 || draft.status === "saving") return false;
  const text = view.text(messages);
  const { subject } = draft.target;
  const fields = Object.keys(draft.write.patch).flatMap((field) => draft.editsAt(field));
  const around = aroundFocus(view.host);
  let sent = draft.fields;
  draft.leave([]);
  const isProposed = await propose(view, {
    project: subject.project,
    subject,
    fields,
    note: withOthers ? text("proposeSavesRest") : undefined,
    async write(send, { dryRun, proposal }) {
      const held = proposal && (await proposedChange(subject, proposal).load(send));
      // Someone may have changed the record while the dialog was open.
      const { write, target, conflicts } = draft;
      if (!write || conflicts.length > 0)
        return { errors: [{ code: "CONFLICT", message: text("proposeOvertaken") }] };
      const guards = dryRun && { ...target.stored.guards, expectedRevision: target.stored.revision };
      sent = draft.fields;
      const whole = held ? addedTo(held, write, fields) : write;
      // The result also has the record as proposed, which the draft must never take for the stored one.
      const { errors, warnings } = await target.save(send, { ...whole, ...guards, dryRun, proposal });
      return { errors, warnings };
    },
    onProposed() {
      for (const path of fields)
        if (same(valueAt(draft.fields, path), valueAt(sent, path))) draft.discard(path);
    },
  }).catch((cause: unknown) => {
    const problems = cause instanceof WriteRefusal ? cause.problems : [ReinsError.from(cause)];
    // The form shows a clash by itself, with both versions.
    if (draft.conflicts.length === 0) draft.leave(problems);
    return false;
  });
  if (isProposed) returnFocus(view, draft, undefined, around);
  return isProposed;
}

/** Says why a draft's edits wait, or why they weren't proposed. An editor without a Save button gets its buttons here. */
export function heldNotice(view: View, draft: Draft<object>): unknown {
  const text = view.text({ ...formMessages, ...messages });
  const reasons = [...new Set(draft.problems.map((problem) => view.explain(problem)))].join(" ");
  const buttons = draft.saveMode !== "onSubmit" && [
    view.readonly
      ? nothing
      : button(text("propose"), () => void proposeDraft(view, draft), {
          disabled: draft.conflicts.length > 0,
        }),
    draftButton(view, draft, view.t("discard"), () => draft.discard()),
  ];
  const { kind, project } = draft.target.subject;
  const why =
    kind === "switch" ? "proposeSwitch" : isUnderRule(view, project) ? "proposeNeeded" : "proposeWaiting";
  if (!reasons) return notice("warning", text(why), buttons);
  return notice(
    "error",
    html`<span class="label">${text("proposeRefused")}</span> ${reasons}`,
    leaveOutButton(view, draft) ?? buttons,
  );
}
