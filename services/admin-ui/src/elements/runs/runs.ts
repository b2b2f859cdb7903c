import { property } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";

/**
 * Runs as they start and end, newest first. Each opens to the configuration that it started with, and to how
 * today's differs.
 *
 * @element reins-runs
 * @fires reins-error - Loading failed.
 * @csspart row - A run.
 * @csspart differences - How today's configuration differs from a run's.
 * @csspart cascade - The table of a run's layers.
 * @csspart prompt-part - One layer's piece of a run's prompt.
 * @csspart set-in - Who set a value, and when.
 */
export class ReinsRuns extends ReinsElement {
  /** Shows the runs of this project alone. */
  @property() project?: string;
  /** Shows the runs of this list of the project alone. */
  @property() list?: string;
  /** Shows the runs of this task of the project alone. */
  @property() task?: string;
  /** Shows the runs of this agent alone. */
  @property() blueprint?: string;

  protected override async loadBody(): Promise<Body> {
    const { RunsBody } = await import("./body.ts");
    return new RunsBody(this, this.view);
  }
}
