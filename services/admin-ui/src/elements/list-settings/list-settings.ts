import { property } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";
import type { PickDirectory } from "./pick-directory.ts";

/**
 * A dialog for a list's name, working directory and commit type, and for the agent, models, parameters,
 * instructions and settings that its tasks start from. Save writes and closes. Cancel writes nothing.
 *
 * @element reins-list-settings
 * @fires reins-change - The person changed a field.
 * @fires reins-saved - The server stored a change.
 * @fires reins-proposed - A change went into a proposal.
 * @fires reins-error - Loading or saving failed.
 * @fires close - The person closed the dialog.
 * @csspart dialog - The dialog.
 * @csspart footer - The bar with Save and Cancel.
 * @csspart lock - Who locks a field, or an administrator's button that locks it.
 * @csspart impact - How many tasks an edit changes.
 * @csspart differences - What it changes in them.
 * @csspart propose - The choice to propose a change that needs no review.
 * @csspart proposed - Names a proposal that holds a field.
 */
export class ReinsListSettings extends ReinsElement {
  /** The project's key. */
  @property() project?: string;
  /** The list's key. */
  @property() list?: string;
  /** Whether the dialog is shown. */
  @property({ type: Boolean, reflect: true }) open = false;
  /** Adds "Browse…" to the working directory. It resolves to the chosen path, or to nothing. */
  @property({ attribute: false }) pickDirectory?: PickDirectory;

  /** Opens the dialog. */
  show(): void {
    this.open = true;
  }

  /** Closes the dialog. Unsaved edits are there again when it next opens. */
  close(): void {
    this.open = false;
  }

  protected override async loadBody(): Promise<Body> {
    const { ListSettingsBody } = await import("./body.ts");
    return new ListSettingsBody(this, this.view);
  }
}
