import { property } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";
import { canEdit } from "../../client/permissions.ts";

/**
 * The proposals that a token may see, each with its changes word by word, its reviews, its conflicts and its trial's
 * results. It offers what the token may do: to review, try, release or close one.
 *
 * @element reins-proposals
 * @fires reins-open - The person chose a proposal in the list. Unless this is prevented, the element shows it. With the provider's `proposal-href` the rows are links instead.
 * @fires reins-open-commit - The person chose to see the commit that released a proposal.
 * @fires reins-saved - The server stored a review, a trial, a release or another change of a proposal.
 * @fires reins-proposed - The undoing of a release went into a new proposal.
 * @fires reins-error - Loading or saving failed.
 * @csspart row - A proposal in the list.
 * @csspart blockers - What holds a release back.
 * @csspart conflict - A field that has changed since it was proposed.
 * @csspart verdict - The sentence that says what a trial has shown so far.
 * @csspart metric - One metric of a trial, with its picture.
 * @csspart differences - The fields that one change touches.
 * @csspart impact - How many tasks a release would change.
 * @csspart review - What one person said.
 * @csspart propose - The choice to propose the undoing of a release that needs no review.
 * @csspart dialog - The form of a trial, a release or another action.
 * @csspart footer - That dialog's bar of buttons.
 */
export class ReinsProposals extends ReinsElement {
  /** Shows the proposals that belong to this project alone. */
  @property() project?: string;
  /** Shows the proposal with this number, in place of the list. */
  @property() proposal?: number | string;
  /** The address of a commit, in which `{revision}` stands for its revision. It makes a link of what would send `reins-open-commit`. */
  @property({ attribute: "commit-href" }) commitHref?: string;

  /** Without a `project` it shows a limited token its own proposals, and nothing global. */
  protected override mayWrite(): boolean {
    return canEdit(this.view);
  }

  protected override async loadBody(): Promise<Body> {
    const { ProposalsBody } = await import("./body.ts");
    return new ProposalsBody(this, this.view);
  }
}
