import { property } from "lit/decorators.js";
import type { RunSelection } from "../../base/events.ts";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";

/** The addresses of a host's own pages. */
export interface RunStatsLinks {
  runs?: (selection: RunSelection) => string;
  commit?: (revision: number) => string;
  /** Where prices are set. It is offered beside a cost that is incomplete. */
  prices?: string;
}

/**
 * Runs, failures, cost and duration over time, by agent, version, model or project. The commits that changed the
 * configuration are marked on the time axis.
 *
 * @element reins-run-stats
 * @fires reins-open-runs - The person chose a day, an hour or a count, to see its runs.
 * @fires reins-open-commit - The person chose a commit on the time axis.
 * @fires reins-error - Loading failed.
 * @csspart chart - A chart with its total.
 * @csspart marker - The commits of one day or hour.
 * @csspart row - An agent, a version, a model or a project in the table.
 * @cssprop --reins-series-1 - The first colour in the charts. By default, the accent.
 * @cssprop --reins-series-2 - The second.
 * @cssprop --reins-series-3 - The third.
 * @cssprop --reins-series-4 - The fourth.
 * @cssprop --reins-series-5 - The fifth.
 */
export class ReinsRunStats extends ReinsElement {
  /** Counts the runs of this project alone. */
  @property() project?: string;
  /** Counts the runs of this agent alone. */
  @property() blueprint?: string;
  /** The range until the person chooses one: `24h`, `7d`, `14d`, `30d`, `90d`, or a UTC day such as `2026-03-14`. By default, `14d`. */
  @property() range?: string;
  /** The grouping until the person chooses one: `agent`, `version`, `model` or `project`. By default, `agent`. */
  @property() by?: string;
  /** Makes links of what would otherwise send `reins-open-runs` and `reins-open-commit`. */
  @property({ attribute: false }) links?: RunStatsLinks;

  protected override async loadBody(): Promise<Body> {
    const { RunStatsBody } = await import("./body.ts");
    return new RunStatsBody(this, this.view);
  }
}
