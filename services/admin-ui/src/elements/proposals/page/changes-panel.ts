import { html, nothing, type TemplateResult } from "lit";
import { expectedImpact } from "../../../impact/impact-view.ts";
import type { Pager } from "../../../ui/pager.ts";
import { loadedWithin } from "../../../ui/panel-parts.ts";
import { changeList } from "../../history/change-list.ts";
import { changeName } from "../../history/wording.ts";
import type { Dialogs } from "./dialogs.ts";
import { messages } from "./messages.ts";
import type { OpenProposal } from "./open-proposal.ts";
import { panel } from "./panel.ts";
import { hasEnded, impactOf, type ProposedChange } from "./resources.ts";

/** What a proposal does to each record, and how many tasks that reaches. */
export function changesPanel(open: OpenProposal, pager: Pager, dialogs: Dialogs): TemplateResult {
  const { view, data: proposal } = open;
  const text = view.text(messages);
  const { changes, status } = proposal;
  const withdraw = (change: ProposedChange): TemplateResult =>
    html`<button
      type="button"
      class="button"
      part="button"
      aria-label=${text("pageWithdrawNamed", { name: changeName(view, change) })}
      @click=${() => dialogs.open((forms) => forms.withdrawForm(open, change))}
    >
      ${text("pageWithdraw")}
    </button>`;
  const list = html`<div class="field">
    <div class="wide">${changeList(view, changes.nodes, open.may("EDIT") ? withdraw : undefined)}</div>
  </div>`;
  const impact =
    hasEnded(proposal) || changes.totalCount === 0
      ? nothing
      : loadedWithin(view, view.read(impactOf(proposal)), (it) => (it ? expectedImpact(view, it) : nothing));
  return panel(
    { id: "changes", title: text("pageChanges"), hint: status === "ON_TRIAL" && text("pageFrozen") },
    [changes.nodes.length > 0 ? list : nothing, pager.footer(changes, text("pageNoChanges")), impact],
  );
}
