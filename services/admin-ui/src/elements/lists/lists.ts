import { property } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";
import type { PickDirectory } from "../list-settings/pick-directory.ts";

/**
 * A project's lists. Each one's settings open from its gear button, a right click or the keyboard.
 *
 * @element reins-lists
 * @fires reins-open - The person chose a list. Unless this is prevented, its link is followed or its settings open.
 * @fires reins-change - The person changed a field.
 * @fires reins-saved - The server stored a change.
 * @fires reins-proposed - A change went into a proposal.
 * @fires reins-error - Loading or saving failed.
 * @csspart row - One list.
 * @csspart menu - The menu that a right click opens.
 * @csspart dialog - A list's settings.
 * @csspart footer - The dialog's bar with Save and Cancel.
 * @csspart lock - Who locks a field, or an administrator's button that locks it.
 * @csspart impact - How many tasks an edit changes.
 * @csspart differences - What it changes in them.
 * @csspart propose - The choice to propose a change that needs no review.
 * @csspart proposed - Names a proposal that holds a field.
 */
export class ReinsLists extends ReinsElement {
  /** The project's key. */
  @property() project?: string;
  /** Makes each list a link to this address, in which `{project}` and `{list}` stand for their keys. */
  @property() href?: string;
  /** Adds "Browse…" to the working directory. It resolves to the chosen path, or to nothing. */
  @property({ attribute: false }) pickDirectory?: PickDirectory;

  protected override async loadBody(): Promise<Body> {
    const { ListsBody } = await import("./body.ts");
    return new ListsBody(this, this.view);
  }
}
