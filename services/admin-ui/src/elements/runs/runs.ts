import { property } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";

/**
 * Runs as they start and end, newest first. Each opens to its usage, cost, error and scores, to the configuration
 * that it started with, and to how today's differs. The person can remove the filters `blueprint-version`, `model`,
 * `failed`, `since` and `until`.
 *
 * @element reins-runs
 * @fires change - The person removed a filter, and its attribute is gone.
 * @fires reins-error - Loading failed.
 * @csspart filters - The filters that are set.
 * @csspart row - A run.
 * @csspart error - A run's error.
 * @csspart differences - How today's configuration differs from a run's.
 * @csspart cascade - The table of a run's layers.
 * @csspart prompt-part - One layer's piece of a run's prompt.
 * @csspart proposed - Names the proposal that a value or a text comes from.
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
  /** Shows the runs of this version of the agent alone: a hash, or a number such as `v3`. */
  @property({ attribute: "blueprint-version", reflect: true }) blueprintVersion?: string;
  /** Shows the runs whose configuration has this model alone. */
  @property({ reflect: true }) model?: string;
  /** Shows the runs for this person or conversation alone. */
  @property() subject?: string;
  /** Shows the runs that failed or expired alone. */
  @property({ type: Boolean, reflect: true }) failed?: boolean;
  /** Shows only the runs that started at or after this ISO 8601 time. */
  @property({ reflect: true }) since?: string;
  /** Shows only the runs that started before this ISO 8601 time. */
  @property({ reflect: true }) until?: string;

  protected override async loadBody(): Promise<Body> {
    const { RunsBody } = await import("./body.ts");
    return new RunsBody(this, this.view);
  }
}
