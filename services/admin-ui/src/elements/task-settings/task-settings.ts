import { property } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";

/**
 * A collapsible section for what one task does differently from its list.
 *
 * @element reins-task-settings
 * @fires reins-change - The person changed a field.
 * @fires reins-saved - The server stored a change.
 * @fires reins-error - Loading or saving failed.
 * @csspart lock - Who locks a field, or an administrator's button that locks it.
 */
export class ReinsTaskSettings extends ReinsElement {
  /** The project's key. */
  @property() project?: string;
  /** The task's key. Reins needn't know the task yet. */
  @property() task?: string;
  /** The key of the list that the task inherits from, and is filed under when it is saved. */
  @property() list?: string;
  /** Whether the section is expanded. */
  @property({ type: Boolean, reflect: true }) open = false;

  protected override async loadBody(): Promise<Body> {
    const { TaskSettingsBody } = await import("./body.ts");
    return new TaskSettingsBody(this, this.view);
  }
}
