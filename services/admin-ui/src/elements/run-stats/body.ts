import { html, nothing, type TemplateResult } from "lit";
import { ElementBody } from "../../base/element-body.ts";
import { loaded, missingAttribute } from "../../ui/loaded.ts";
import panelPartStyles from "../../ui/panel-parts.css?inline";
import { isProjectMissing, titledPanel } from "../../ui/panel-parts.ts";
import { breakdown } from "./breakdown.ts";
import { charts } from "./charts.ts";
import { Choices, type StatsRequest } from "./choices.ts";
import { groupControls, rangeControls } from "./controls.ts";
import { DAY, MOMENT, utcText } from "./figures.ts";
import type { Names } from "./groups.ts";
import { latestRunOf, type LatestRun } from "./latest-run.ts";
import { messages } from "./messages.ts";
import { configCommitsOf, groupNames, MOST_GROUPS, overviewOf, type Overview } from "./resources.ts";
import styles from "./run-stats.css?inline";
import type { ReinsRunStats } from "./run-stats.ts";

export class RunStatsBody extends ElementBody<ReinsRunStats> {
  override readonly styles = [panelPartStyles, styles];

  readonly #text = this.view.text(messages);
  readonly #choices = new Choices(this.host, this.view);

  override render(): TemplateResult {
    const { view, host } = this;
    const choices = this.#choices;
    choices.followHost();
    const { request } = choices;
    const panel = (controls: unknown, content: unknown): TemplateResult =>
      titledPanel(this.#text("statsTitle"), this.#rangeText(request), controls, content);
    if (isProjectMissing(host)) return panel(undefined, missingAttribute(view, "project"));

    const reading = view.read(overviewOf(host.project, request));
    const names = view.read(groupNames(view.language)).data ?? {};
    const latest = view.read(latestRunOf(request.filter.project)).data;
    return panel(rangeControls(view, choices), [
      latest?.isSimulated ? html`<p class="remark simulated">${this.#text("statsSimulated")}</p>` : nothing,
      groupControls(view, choices, names),
      loaded(view, reading, (overview) => {
        const isOutdated = JSON.stringify(overview.request) !== JSON.stringify(request);
        // The figures of another request must not pass for those of one that failed.
        if (isOutdated && reading.error) return nothing;
        return html`<div class="results" aria-busy=${isOutdated}>
          ${overview.total.runs > 0 ? this.#results(overview, names) : this.#empty(latest)}
        </div>`;
      }),
    ]);
  }

  #rangeText({ range }: StatsRequest): string {
    const dates = new Intl.DateTimeFormat(this.view.regionalLanguage, {
      ...DAY,
      year: "numeric",
      timeZone: "UTC",
    }).formatRange(Date.parse(range.since), Date.parse(range.until) - 1);
    return this.#text(`statsHint.${range.unit}`, { dates });
  }

  #empty(latest: LatestRun | undefined): TemplateResult {
    const at = latest?.startedAt && utcText(this.view, latest.startedAt, { ...MOMENT, year: "numeric" });
    return html`<p class="empty" role="status">
      ${this.#text(latest && !at ? "statsNoRuns" : "statsNoMatch")}
      ${at ? this.#text("statsLatest", { at }) : nothing}
    </p>`;
  }

  #results(overview: Overview, names: Names): TemplateResult {
    const { view, host } = this;
    const text = this.#text;
    const { data, error } = view.read(configCommitsOf(overview.request));
    const { commits = [], knownSince } = data ?? {};
    const { runs, runsWithoutCost } = overview.total;
    const prices = host.links?.prices;
    const remarks = [
      runsWithoutCost > 0 &&
        html`${text("statsWithoutCost", { count: runsWithoutCost, runs })}
        ${prices ? html`<a href=${prices}>${text("statsPrices")}</a>` : nothing}`,
      overview.cells.length === 0 && text("statsNotSplit"),
      knownSince && text("statsCommitsCut", { at: utcText(view, knownSince, MOMENT) }),
      error && !data && text("statsCommitsFailed"),
    ];
    return html`${charts(host, view, { overview, names, commits })}
    ${remarks.map((remark) => (remark ? html`<p class="remark">${remark}</p>` : nothing))}
    ${breakdown(host, view, this.#choices, overview, names)}
    ${overview.hasMoreGroups ? html`<p class="remark">${text("statsMoreGroups", { count: MOST_GROUPS })}</p>` : nothing}`;
  }
}
