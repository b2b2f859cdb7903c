import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";

/**
 * The catalog: every agent as its developer defined it, what changed between any two of its versions, and the files that didn't load.
 *
 * @element reins-blueprints
 * @fires reins-error - Loading failed.
 * @csspart row - An agent.
 * @csspart prompt - An agent's prompt, or one of its messages.
 * @csspart differences - What changed between two versions.
 * @csspart workflow - The drawing of an agent's steps.
 */
export class ReinsBlueprints extends ReinsElement {
  protected override async loadBody(): Promise<Body> {
    const { BlueprintsBody } = await import("./body.ts");
    return new BlueprintsBody(this, this.view);
  }
}
