import { property } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";

/**
 * Who changed what and when, newest first, with texts compared word by word.
 *
 * @element reins-history
 * @fires reins-error - Loading failed.
 * @csspart row - A commit.
 * @csspart differences - The fields that one change touched.
 */
export class ReinsHistory extends ReinsElement {
  /** Shows the changes of this project and the global ones alone. */
  @property() project?: string;
  /** Shows the changes of this list of the project, and of its tasks, alone. */
  @property() list?: string;
  /** Shows the changes of this task of the project alone. */
  @property() task?: string;
  /** Shows the changes of this agent, its profiles and its switches alone. */
  @property() blueprint?: string;
  /** Shows the changes of the profiles with this key alone. */
  @property() profile?: string;

  protected override async loadBody(): Promise<Body> {
    const { HistoryBody } = await import("./body.ts");
    return new HistoryBody(this, this.view);
  }
}
