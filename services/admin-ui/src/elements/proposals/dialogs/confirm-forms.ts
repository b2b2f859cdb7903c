import { html } from "lit";
import type { DialogForm } from "../../../ui/form-dialog.ts";
import { changeList } from "../../history/change-list.ts";
import type { OpenProposal } from "../page/open-proposal.ts";
import type { ProposedChange } from "../page/resources.ts";
import { CloseProposalDocument, StopTrialDocument, WithdrawChangeDocument } from "./generated/dialogs.ts";
import { messages } from "./messages.ts";
import { NoteRow } from "./note-row.ts";

export function stopForm(open: OpenProposal): DialogForm {
  const text = open.view.text(messages);
  const note = new NoteRow();
  return () => ({
    title: text("stopTitle"),
    hint: text("stopHint"),
    fields: note.render(open.view),
    submit: {
      label: text("stopSubmit"),
      run: () => open.write(StopTrialDocument, { note: note.value }, "trial"),
    },
  });
}

export function closeForm(open: OpenProposal): DialogForm {
  const text = open.view.text(messages);
  const note = new NoteRow();
  return () => ({
    title: text("giveUpTitle"),
    hint: text(open.data.status === "ON_TRIAL" ? "giveUpOnTrialHint" : "giveUpHint"),
    fields: note.render(open.view),
    submit: {
      label: text("giveUpSubmit"),
      isDangerous: true,
      run: () => open.write(CloseProposalDocument, { note: note.value }, "status"),
    },
  });
}

export function withdrawForm(open: OpenProposal, change: ProposedChange): DialogForm {
  const { view } = open;
  const text = view.text(messages);
  // The dialog goes on showing the change as it was at its opening, so the write names that revision.
  const input = { kind: change.kind, key: change.key, expectedRevision: open.seenRevision };
  return (failure) => ({
    title: text("withdrawTitle"),
    hint: text("withdrawHint"),
    fields: html`<div class="field"><div class="wide">${changeList(view, [change])}</div></div>`,
    isTextOnly: true,
    failureText: failure?.code === "CONFLICT" ? text("editedMeanwhile") : undefined,
    submit: {
      label: text("withdrawSubmit"),
      isDangerous: true,
      run: () => open.write(WithdrawChangeDocument, input, "changes"),
    },
  });
}
