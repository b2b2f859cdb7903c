import { html, nothing } from "lit";
import { expectedImpact } from "../../../impact/impact-view.ts";
import type { DialogForm } from "../../../ui/form-dialog.ts";
import { notice } from "../../../ui/notice.ts";
import { loadedWithin } from "../../../ui/panel-parts.ts";
import { blockerList } from "../page/blockers.ts";
import type { OpenProposal } from "../page/open-proposal.ts";
import { impactOf } from "../page/resources.ts";
import { resultsOf } from "../results/resources.ts";
import { trialFindings } from "../results/trial-panel.ts";
import { ReleaseProposalDocument } from "./generated/dialogs.ts";
import { messages } from "./messages.ts";
import { NoteRow } from "./note-row.ts";

/** Repeats what the trial has shown and what the release reaches, and releases once the person agrees. */
export function releaseForm(open: OpenProposal): DialogForm {
  const { view } = open;
  const text = view.text(messages);
  const note = new NoteRow();
  // Settled here, so that a request for changes that comes in meanwhile isn't overruled unseen.
  const mayForce = open.lacksReviews && open.may("FORCE");

  return () => {
    const { data: proposal, hasUnseenEdit, lacksReviews, faults } = open;
    const { trial } = proposal;
    const force = mayForce && lacksReviews;
    const results = trial && view.read(resultsOf(proposal));
    const isInformed = !results || results.data !== undefined || !!results.error;
    const isBlocked = hasUnseenEdit || faults.length > 0 || (lacksReviews && !force);
    const isWorse = !!results?.data && results.data.metrics.some(({ verdict }) => verdict === "WORSE");
    const blockers = blockerList(open);
    const input = { force, note: note.value, expectedRevision: open.seenRevision };
    const impact = view.read(impactOf(proposal)).data;
    return {
      title: text(force ? "releaseForceTitle" : "releaseTitle"),
      hint: text(force ? "releaseForceHint" : "releaseHint"),
      fields: html`${hasUnseenEdit ? notice("warning", text("editedMeanwhile")) : nothing}
      ${blockers ? notice("warning", blockers) : nothing}
      ${trial ? trialFindings(view, proposal, trial) : html`<p class="field">${text("releaseUntried")}</p>`}
      ${results ? loadedWithin(view, results, () => nothing) : nothing}
      ${note.render(view, { isRequired: force })}`,
      summary: impact ? expectedImpact(view, impact) : nothing,
      submit: {
        label: text(force ? "releaseForceSubmit" : "releaseSubmit"),
        isDangerous: force || isWorse,
        run:
          isInformed && !isBlocked ? () => open.write(ReleaseProposalDocument, input, "status") : undefined,
      },
    };
  };
}
