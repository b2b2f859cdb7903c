import { property } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";

/**
 * Who changed what and when, newest first, with texts compared word by word. It shows changes of configuration, and the board's own traffic once the person asks for that. It can be searched, and filtered by person, kind, agent and day. A token that can write may revert a
 * commit, after a preview of what that would change and reach.
 *
 * @element reins-history
 * @fires reins-saved - A commit was reverted.
 * @fires reins-proposed - A change went into a proposal.
 * @fires reins-error - Loading or reverting failed.
 * @csspart row - A commit.
 * @csspart author - Who made a commit, and what kind of bearer that was.
 * @csspart filters - The author that the person has narrowed it to.
 * @csspart board - The choice to include changes to tasks and lists.
 * @csspart differences - The fields that one change touched.
 * @csspart impact - How many tasks a revert would change.
 * @csspart dialog - The preview of a revert.
 * @csspart footer - That dialog's bar of buttons.
 * @csspart propose - The choice to propose a change that needs no review.
 */
export class ReinsHistory extends ReinsElement {
  /** Shows the changes of this project and the global ones alone. */
  @property() project?: string;
  /** Shows the changes of this list of the project, and of its tasks, alone. */
  @property() list?: string;
  /** Shows only the changes of this task of the project, and of the overrides and profiles that it inherited from. */
  @property() task?: string;
  /** Shows the changes of this agent, its profiles and its switches alone. */
  @property() blueprint?: string;
  /** Shows the changes of the profiles with this key alone. */
  @property() profile?: string;
  /** Shows the changes of the snippet with this key, and of the projects' own texts for it, alone. */
  @property() snippet?: string;
  /** Shows the commits of one person or token alone: a commit's `actorId`, or a token's `actor { id }`. */
  @property({ attribute: "actor-id" }) actorId?: string;
  /** Shows this one commit, with all of its changes that the token may see, whatever the other attributes say. */
  @property() revision?: number | string;

  protected override async loadBody(): Promise<Body> {
    const { HistoryBody } = await import("./body.ts");
    return new HistoryBody(this, this.view);
  }
}
