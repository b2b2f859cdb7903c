import { html, nothing, type TemplateResult } from "lit";
import { authorText } from "../../../actors/author.ts";
import { emit } from "../../../base/events.ts";
import { button } from "../../../ui/button.ts";
import { linkTo } from "../../../ui/destination.ts";
import { notice } from "../../../ui/notice.ts";
import { problemNotices } from "../../../ui/panel-parts.ts";
import { timeText } from "../../../ui/time.ts";
import { mayRevert } from "../../history/may-revert.ts";
import type { ReinsProposals } from "../proposals.ts";
import { byline, statusBadges } from "../wording.ts";
import { blockerList } from "./blockers.ts";
import type { Dialogs } from "./dialogs.ts";
import { messages } from "./messages.ts";
import type { OpenProposal } from "./open-proposal.ts";
import { hasEnded, type Proposal } from "./resources.ts";

/** What a proposal is for, how it stands, and what can be done with it next. */
export function summaryPanel(open: OpenProposal, dialogs: Dialogs, host: ReinsProposals): TemplateResult {
  const { view, data: proposal } = open;
  const text = view.text(messages);
  const { title, description, releasedIn } = proposal;
  const edit = (): void => dialogs.open((forms) => forms.describeForm(open));
  return html`<div class="panel" part="panel">
    <div class="header" part="header">
      <div class="lead">
        <div class="title-line">
          <h2 class="title proposal-title" part="title" tabindex="-1">${title}</h2>
          ${statusBadges(view, proposal)}
        </div>
        <p class="hint">${byline(view, proposal, !host.project)}</p>
      </div>
      ${open.may("EDIT") ? button(text("pageEdit"), edit) : nothing}
    </div>
    ${description ? html`<p class="field description">${description}</p>` : nothing}
    ${hasEnded(proposal) ? nothing : unseenEditNotice(open)} ${problemNotices(open.warnings)}
    ${releasedIn ? release(open, releasedIn, dialogs, host) : nextSteps(open, dialogs)}
  </div>`;
}

/** Stands wherever the person could otherwise agree to changes that they haven't read. */
export function unseenEditNotice(open: OpenProposal): unknown {
  if (!open.hasUnseenEdit) return nothing;
  const { view } = open;
  const text = view.text(messages);
  const show = (): void => {
    open.markSeen();
    view.host.renderRoot.querySelector<HTMLElement>("#changes")?.focus();
  };
  return notice("warning", text("pageEdited"), button(text("pageShowChanges"), show));
}

function nextSteps(open: OpenProposal, dialogs: Dialogs): unknown {
  const { view, data: proposal, lacksReviews, faults, hasUnseenEdit } = open;
  if (hasEnded(proposal)) return nothing;
  const text = view.text(messages);
  const isForced = lacksReviews && open.may("FORCE");
  // A conflict in a project that the trial leaves out holds back only the release.
  const mayAvoidConflicts =
    !proposal.projectKey && proposal.conflicts.every(({ change }) => change.projectKey);
  const cannotTry =
    hasUnseenEdit || lacksReviews || faults.some(({ code }) => code !== "CONFLICT" || !mayAvoidConflicts);
  const cannotRelease = hasUnseenEdit || faults.length > 0 || (lacksReviews && !isForced);
  const buttons = [
    open.may("CLOSE") && button(text("pageClose"), () => dialogs.open((forms) => forms.closeForm(open))),
    open.may("TRY") &&
      proposal.status === "OPEN" &&
      button(text("pageTry"), () => dialogs.open((forms) => forms.trialForm(open)), { disabled: cannotTry }),
    open.may("RELEASE") &&
      button(
        text(isForced ? "pageForce" : "pageRelease"),
        () => dialogs.open((forms) => forms.releaseForm(open)),
        {
          disabled: cannotRelease,
        },
      ),
  ].filter(Boolean);
  return html`<div class="footer">
    <div class="lead">${blockerList(open) ?? html`<p class="hint">${text("pageUnblocked")}</p>`}</div>
    ${buttons.length > 0 ? html`<span class="buttons">${buttons}</span>` : nothing}
  </div>`;
}

function release(
  { view, data: proposal }: OpenProposal,
  commit: NonNullable<Proposal["releasedIn"]>,
  dialogs: Dialogs,
  host: ReinsProposals,
): TemplateResult {
  const text = view.text(messages);
  const { revision, at, note, forced } = commit;
  const destination = {
    href: host.commitHref?.replaceAll("{revision}", String(revision)),
    announce: () => emit(host, "reins-open-commit", { revision }),
  };
  const undo = (): void => dialogs.open((forms) => forms.revertForm(view, revision));
  return html`<div class="footer">
    <div class="lead released">
      <p>
        ${text(forced ? "pageForcedBy" : "pageReleasedBy", { name: authorText(view, commit), at: timeText(view, at) })}
      </p>
      ${note ? html`<p class="note">${note}</p>` : nothing}
    </div>
    <span class="buttons">
      ${linkTo(destination, text("pageCommit", { revision: String(revision) }), { className: "button" })}
      ${mayRevert(view, proposal) ? button(text("pageUndo"), undo) : nothing}
    </span>
  </div>`;
}
