import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { emit } from "../../base/events.ts";
import type { View } from "../../base/view.ts";
import { proposalHref } from "../../proposing/proposal-href.ts";
import { linkTo } from "../../ui/destination.ts";
import { filterMenu } from "../../ui/filter-menu.ts";
import { Filters } from "../../ui/filters.ts";
import { loaded } from "../../ui/loaded.ts";
import { Pager } from "../../ui/pager.ts";
import { titledPanel } from "../../ui/panel-parts.ts";
import { messages } from "./messages.ts";
import { proposalRows, STATUS_FILTERS, type ProposalRow } from "./proposal-rows.ts";
import type { ReinsProposals } from "./proposals.ts";
import { byline, statusBadges, subjectOf } from "./wording.ts";

export class ProposalList {
  readonly #view: View;
  readonly #host: ReinsProposals;
  readonly #onOpen: (number: number) => void;
  readonly #pager: Pager;
  readonly #filters: Filters;
  #listed?: string;

  constructor(view: View, host: ReinsProposals, onOpen: (number: number) => void) {
    this.#view = view;
    this.#host = host;
    this.#onOpen = onOpen;
    this.#pager = new Pager(view);
    this.#filters = new Filters(view);
  }

  render(): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    const project = this.#host.project ?? undefined;
    // An address may hold any word.
    const filter = STATUS_FILTERS.find((it) => it === this.#filters.get("status"));
    const listed = JSON.stringify([project, filter]);
    if (this.#listed && listed !== this.#listed) this.#pager.toFirstPage();
    this.#listed = listed;

    const menu = filterMenu({
      label: text("proposalsStatus"),
      all: text("proposalsUnderWay"),
      options: STATUS_FILTERS.map((it) => [it, text(`proposalsFilter.${it}`)]),
      chosen: filter ?? "",
      onChoose: (value) => this.#filters.set("status", value),
    });
    const rows = loaded(
      view,
      view.read(proposalRows(project, filter, this.#pager.request)),
      (page) =>
        html`<ul>
            ${repeat(
              page.nodes,
              ({ number }) => number,
              (proposal) => this.#row(proposal),
            )}
          </ul>
          ${this.#pager.footer(page, text(filter ? "proposalsNoMatch" : "proposalsEmpty"))}`,
    );
    return titledPanel(text("proposalsTitle"), text("proposalsHint"), menu, rows);
  }

  #row(proposal: ProposalRow): TemplateResult {
    const host = this.#host;
    const { number, title, status } = proposal;
    const destination = {
      href: proposalHref(this.#view, number),
      announce: () => emit(host, "reins-open", subjectOf(proposal)) && this.#onOpen(number),
    };
    return html`<li class="row" part="row" aria-label=${title}>
      <div class="row-text">
        <div class="title-line">
          ${linkTo(destination, title, { className: "row-link label truncate" })}
          ${statusBadges(this.#view, proposal)}
        </div>
        <p class="hint">${byline(this.#view, proposal, !host.project)}</p>
        ${status === "OPEN" && proposal.trial?.end === "GUARD" ? html`<p class="hint">${proposal.trial.reason}</p>` : nothing}
      </div>
    </li>`;
  }
}
