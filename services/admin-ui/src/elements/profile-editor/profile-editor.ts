import { property } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";

/**
 * Edits one profile: its name and description in several languages, its icon, models, parameters, instructions
 * and settings. Nothing is written until Save is pressed, which also creates a profile that doesn't exist yet.
 *
 * @element reins-profile-editor
 * @fires reins-change - The person changed a field.
 * @fires reins-saved - The server stored a change.
 * @fires reins-proposed - A change went into a proposal.
 * @fires reins-error - Loading or saving failed.
 * @csspart footer - The bar with the Save button.
 * @csspart lock - Who locks a field, or an administrator's button that locks it.
 * @csspart impact - How many tasks an edit changes.
 * @csspart differences - What it changes in them.
 * @csspart propose - The choice to propose a change that needs no review.
 * @csspart proposed - Names a proposal that holds a field.
 * @csspart dialog - The dialog that proposes a change.
 */
export class ReinsProfileEditor extends ReinsElement {
  /** The project's key. Without it, a global profile is edited. */
  @property() project?: string;
  /** The agent's key. */
  @property() blueprint?: string;
  /** The profile's key. Without it, `default`. */
  @property() profile?: string;

  protected override async loadBody(): Promise<Body> {
    const { ProfileEditorBody } = await import("./body.ts");
    return new ProfileEditorBody(this, this.view);
  }
}
