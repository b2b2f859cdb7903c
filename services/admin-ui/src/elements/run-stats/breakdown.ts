import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { meanText, numberText } from "../../ui/amounts.ts";
import { chevron } from "../../ui/glyphs.ts";
import type { Choices } from "./choices.ts";
import { linkTo } from "../../ui/destination.ts";
import { toRuns } from "./destination.ts";
import { costOf, durationOf, failureRateOf, NO_FIGURE } from "./figures.ts";
import type { RunStatsOrder } from "./generated/run-stats.ts";
import { filterOf, groupName, type Filter, type Names } from "./groups.ts";
import { messages } from "./messages.ts";
import type { Overview } from "./resources.ts";
import type { ReinsRunStats } from "./run-stats.ts";
import { colorOf } from "./series.ts";

/** A run may have a hundred scores. */
const MOST_SCORES = 4;

/** The table of agents, versions, models or projects. A name narrows the element to it, and a count leads to its runs. */
export function breakdown(
  host: ReinsRunStats,
  view: View,
  choices: Choices,
  overview: Overview,
  names: Names,
): TemplateResult {
  const text = view.text(messages);
  const { groups, request } = overview;
  const { since, until } = request.range;
  const scoreNames = [...new Set(groups.flatMap(({ scores }) => scores.map(({ name }) => name)))].slice(
    0,
    MOST_SCORES,
  );

  const sortable = (order: RunStatsOrder, label: string): TemplateResult =>
    html`<th scope="col" aria-sort=${order === request.orderBy ? "descending" : nothing}>
      <button type="button" class="go" @click=${() => choices.set("orderBy", order)}>
        ${chevron}${label}
      </button>
    </th>`;

  const narrowTo = (filter: Filter): void => {
    // The row is about to go, and would take the focus with it.
    host.shadowRoot?.querySelector<HTMLElement>(".breakdown")?.focus({ preventScroll: true });
    choices.narrowTo(filter);
  };

  const row = (group: Overview["groups"][number], rank: number): TemplateResult => {
    const name = groupName(view, names, request.by, group);
    const filter = filterOf(group);
    const color = colorOf(overview, rank);
    const count = (runs: number, kind: string, only?: { failed: true }): unknown => {
      const shown = numberText(view, runs);
      if (!filter || runs === 0) return shown;
      const destination = toRuns(host, { ...request.filter, ...filter, ...only, since, until });
      return linkTo(destination, shown, { label: `${name}: ${kind} ${shown}` });
    };
    const meanOf = (score: string): string => {
      const found = group.scores.find((it) => it.name === score);
      return found ? meanText(view, found.mean) : NO_FIGURE;
    };
    const label = html`${color ? html`<i class="swatch ${color}"></i>` : nothing}<span class="truncate"
        >${name}</span
      >`;
    return html`<tr part="row">
      <th scope="row">
        ${
          filter
            ? html`<button
                type="button"
                class="go"
                title=${text("statsOnly", { name })}
                @click=${() => narrowTo(filter)}
              >
                ${label}
              </button>`
            : html`<span class="muted">${label}</span>`
        }
      </th>
      <td>${count(group.runs, text("statsRuns"))}</td>
      <td>
        ${count(group.failed, text("statsFailed"), { failed: true })}
        <span class="rate hint">${failureRateOf(view, group)}</span>
      </td>
      <td>${costOf(view, group)}</td>
      <td>${durationOf(view, group.medianMs)}</td>
      <td>${durationOf(view, group.p95Ms)}</td>
      ${scoreNames.map((score) => html`<td>${meanOf(score)}</td>`)}
    </tr>`;
  };

  return html`<div class="breakdown" role="group" tabindex="0" aria-label=${text("statsBreakdown")}>
    <table aria-label=${text("statsBreakdown")}>
      <thead>
        <tr>
          <th scope="col">${text(`statsBy.${request.by}`)}</th>
          ${sortable("RUNS", text("statsRuns"))} ${sortable("FAILED", text("statsFailed"))}
          ${sortable("COST", text("statsCost"))}
          <th scope="col">${text("stats.medianMs")}</th>
          <th scope="col">${text("stats.p95Ms")}</th>
          ${scoreNames.map((name) => html`<th scope="col"><span class="truncate">${text("statsScore", { name })}</span></th>`)}
        </tr>
      </thead>
      <tbody>
        ${groups.map(row)}
      </tbody>
    </table>
  </div>`;
}
