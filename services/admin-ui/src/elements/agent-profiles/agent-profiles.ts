import { property } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";

/**
 * A project's agents: which are on, and the models, parameters and instructions of each.
 *
 * @element reins-agent-profiles
 * @fires reins-change - The person changed a field.
 * @fires reins-saved - The server stored a change.
 * @fires reins-proposed - A change went into a proposal.
 * @fires reins-error - Loading or saving failed.
 * @csspart row - An agent.
 * @csspart switch - An agent's on/off switch.
 * @csspart prompt - An agent's read-only prompt.
 * @csspart lock - Who locks a field, or an administrator's button that locks it.
 * @csspart impact - How many tasks an edit changes.
 * @csspart differences - What it changes in them.
 * @csspart propose - The choice to propose a change that needs no review.
 * @csspart proposed - Names a proposal that holds a field.
 * @csspart dialog - The dialog that proposes a change.
 * @csspart footer - That dialog's bar of buttons.
 */
export class ReinsAgentProfiles extends ReinsElement {
  /** The project's key. */
  @property() project?: string;
  /** Shows these agents alone: their keys as an array, or separated by commas. */
  @property() agents?: string | readonly string[];

  protected override async loadBody(): Promise<Body> {
    const { AgentProfilesBody } = await import("./body.ts");
    return new AgentProfilesBody(this, this.view);
  }
}
