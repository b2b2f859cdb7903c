import { property } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";

/**
 * A project's own texts for the snippets that are overridable, such as a customer's tone of voice. Each shows the
 * text that it inherits, where the token may read that, and can go back to it.
 *
 * @element reins-snippets
 * @fires reins-change - The person changed a text.
 * @fires reins-saved - The server stored a text, or the project went back to the inherited one.
 * @fires reins-proposed - A change went into a proposal.
 * @fires reins-error - Loading or saving failed.
 * @slot KEY - The name to show for the snippet with this key, in place of the key.
 * @slot KEY:hint - What to say beneath that name.
 * @csspart row - A snippet.
 * @csspart footer - A snippet's bar of buttons.
 * @csspart impact - How many tasks an edit changes.
 * @csspart differences - What it changes in them.
 * @csspart propose - The choice to propose a change that needs no review.
 * @csspart proposed - Names a proposal that holds a field.
 * @csspart dialog - The dialog that proposes a change.
 */
export class ReinsSnippets extends ReinsElement {
  /** The project's key. */
  @property() project?: string;
  /** Shows these snippets alone, in this order: their keys as an array, or separated by commas. */
  @property() snippets?: string | readonly string[];

  protected override async loadBody(): Promise<Body> {
    const { SnippetsBody } = await import("./body.ts");
    return new SnippetsBody(this, this.view);
  }
}
