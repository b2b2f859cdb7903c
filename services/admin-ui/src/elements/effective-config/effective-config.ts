import { property } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";

/**
 * What an agent runs with in a scope, and why: every layer's value, the one that wins, the prompt and the
 * messages with each snippet's words marked, and the output schema. It follows changes as they happen, and can
 * step back through those that reached the scope. Under a trial it shows either arm.
 *
 * @element reins-effective-config
 * @fires change - The person went to another time, which `asOf` holds.
 * @fires reins-error - Loading failed.
 * @csspart cascade - The table of layers.
 * @csspart time - The controls for looking back.
 * @csspart differences - What one commit changed.
 * @csspart prompt-part - One layer's piece of the prompt.
 * @csspart trial - The trial that the request falls under, and the choice of its arm.
 * @csspart proposed - Names the proposal that a value or a text comes from.
 * @csspart set-in - Who set a value, and when.
 */
export class ReinsEffectiveConfig extends ReinsElement {
  /** The project's key. Without it, only the global layers count. */
  @property() project?: string;
  /** The key of one of the project's lists. By default, the task's own. */
  @property() list?: string;
  /** The key of one of the project's tasks. */
  @property() task?: string;
  /** An agent's key. By default, the agent that the layers choose. */
  @property() blueprint?: string;
  /** The key of one of the agent's profiles. By default, the one that the layers choose. */
  @property() profile?: string;
  /** The id of the person or conversation that the request is for. It decides the arm of a trial. */
  @property() subject?: string;
  /** Shows the past: a revision, or a time in ISO 8601. It follows the person's steps through time. */
  @property({ attribute: "as-of", reflect: true }) asOf?: string;

  protected override async loadBody(): Promise<Body> {
    const { EffectiveConfigBody } = await import("./body.ts");
    return new EffectiveConfigBody(this, this.view);
  }
}
