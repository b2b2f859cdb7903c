import { property } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";

/**
 * Edits the agent, models, parameters and instructions that everything in a scope starts from: the global
 * ones, a project's or a list's. An administrator also sets the allowed models of the first two here. Nothing is
 * written until Save is pressed.
 *
 * @element reins-defaults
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
export class ReinsDefaults extends ReinsElement {
  /** The project's key. Without it, the global defaults are edited. */
  @property() project?: string;
  /** The key of one of the project's lists. */
  @property() list?: string;

  protected override async loadBody(): Promise<Body> {
    const { DefaultsBody } = await import("./body.ts");
    return new DefaultsBody(this, this.view);
  }
}
