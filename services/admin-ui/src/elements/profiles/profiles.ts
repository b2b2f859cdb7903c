import { property } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";

/**
 * Lists profiles, and creates, edits, duplicates, makes default and deletes them. With a project it also lists
 * the global ones that it hasn't adapted, and changes only the project's own.
 *
 * @element reins-profiles
 * @fires reins-open - The person chose a profile, or created one. Unless this is prevented, its editor opens.
 * @fires reins-change - The person changed a field.
 * @fires reins-saved - The server stored a change.
 * @fires reins-proposed - A change went into a proposal.
 * @fires reins-error - Loading or saving failed.
 * @csspart row - One profile.
 * @csspart menu - A profile's actions.
 * @csspart dialog - The editor, or a question.
 * @csspart footer - A dialog's bar of buttons.
 * @csspart lock - Who locks a field, or an administrator's button that locks it.
 * @csspart impact - How many tasks an edit changes.
 * @csspart differences - What it changes in them.
 * @csspart propose - The choice to propose a change that needs no review.
 * @csspart proposed - Names a proposal that holds a field.
 */
export class ReinsProfiles extends ReinsElement {
  /** The project's key. Without it, the global profiles are shown. */
  @property() project?: string;
  /** Shows the profiles of this agent alone. */
  @property() blueprint?: string;

  protected override async loadBody(): Promise<Body> {
    const { ProfilesBody } = await import("./body.ts");
    return new ProfilesBody(this, this.view);
  }
}
