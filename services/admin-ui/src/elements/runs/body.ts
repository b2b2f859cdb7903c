import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { ElementBody } from "../../base/element-body.ts";
import { iconsNamed, type Icons } from "../../ui/avatar.ts";
import { button } from "../../ui/button.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { ExpandableRows } from "../../ui/expandable-rows.ts";
import { filterMenu } from "../../ui/filter-menu.ts";
import { loaded, missingAttribute } from "../../ui/loaded.ts";
import { notice } from "../../ui/notice.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { Pager } from "../../ui/pager.ts";
import chipStyles from "../../ui/chips.css?inline";
import panelPartStyles from "../../ui/panel-parts.css?inline";
import { givenKeys, isProjectMissing, titledPanel } from "../../ui/panel-parts.ts";
import { SearchBox } from "../../ui/search-box.ts";
import { filterChips } from "./filter-chips.ts";
import type { RunStatus } from "./generated/runs.ts";
import { HeldRows } from "./held-rows.ts";
import { messages } from "./messages.ts";
import { countOf, resultOf, runsOf, type Run, type RunFilter, type RunPage } from "./resources.ts";
import type { RunDetails } from "./run-details.ts";
import { RunFilters } from "./run-filters.ts";
import { iconOf, runLine, TONES } from "./run-line.ts";
import styles from "./runs.css?inline";
import type { ReinsRuns } from "./runs.ts";

const withDetails = onDemand(() => import("./run-details.ts"));

export class RunsBody extends ElementBody<ReinsRuns> {
  override readonly styles = [panelPartStyles, chipStyles, styles];

  readonly #text = this.view.text(messages);
  readonly #pager = new Pager(this.view, { isNested: true });
  readonly #rows = new ExpandableRows(this.view);
  readonly #held = new HeldRows();
  readonly #filters = new RunFilters(this.view, this.host);
  readonly #subjectBox = new SearchBox(this.view, this.#filters.chosen, "subject");
  #details?: RunDetails;
  #filterJson?: string;

  get #status(): RunStatus | undefined {
    const status = this.#filters.chosen.get("status");
    return Object.hasOwn(TONES, status) ? (status as RunStatus) : undefined;
  }

  override render(): TemplateResult {
    const { view } = this;
    const filters = this.#filters;
    const box = filters.isFixed("subject") ? nothing : this.#subjectBox.render(this.#text("runsFindSubject"));
    const menu = filterMenu({
      label: this.#text("runStatus"),
      all: this.#text("runAnyStatus"),
      options: Object.keys(TONES).map((status) => [status, enumLabel(view, messages, "run", status)]),
      chosen: this.#status ?? "",
      onChoose: (status) => filters.chosen.set("status", status),
    });
    return titledPanel(
      this.#text("runsTitle"),
      this.#text("runsHint"),
      [box, menu],
      [filterChips(view, filters), this.#content()],
    );
  }

  #content(): TemplateResult {
    const { view, host } = this;
    if (isProjectMissing(host)) return missingAttribute(view, "project");
    const { values, unreadable: name } = this.#filters;
    if (name) {
      const example = name === "failed" ? "true" : "2026-03-01T09:00:00Z";
      return notice("warning", this.#text("runsBadFilter", { name, example }));
    }

    const filter = { ...values, ...givenKeys(host, "list", "task") };
    const filterJson = JSON.stringify([filter, this.#status]);
    if (filterJson !== this.#filterJson) this.#pager.reset();
    this.#filterJson = filterJson;
    const { first, after } = this.#pager.request;
    return loaded(view, view.read(runsOf(filter, { status: this.#status, first, after })), (page) =>
      this.#list(page, filter),
    );
  }

  #list(latest: RunPage, filter: RunFilter): TemplateResult {
    const { view } = this;
    const { page, hasNewRuns } = this.#held.follow(latest, (shown) => this.#isInUse(shown));
    const icons = view.read(iconsNamed(page.nodes.map(iconOf))).data;
    return html`<div class="runs" @pointerleave=${view.update}>
        <div class="new-runs">
          ${hasNewRuns ? button(this.#text("runsNew"), () => void this.#showNewRuns()) : nothing}
        </div>
        <ul>
          ${repeat(
            page.nodes,
            ({ id }) => id,
            (run) => this.#row(run, icons),
          )}
        </ul>
      </div>
      ${this.#footer(page, filter)}`;
  }

  #isInUse({ nodes }: RunPage): boolean {
    const isPointedAt = this.host.renderRoot.querySelector(".runs:hover, .runs :focus-visible");
    return !!isPointedAt || nodes.some(({ id }) => this.#rows.isOpen(id));
  }

  async #showNewRuns(): Promise<void> {
    this.#held.release();
    this.view.update();
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>(".entry button")?.focus();
  }

  #row(listed: Run, icons: Icons | undefined): TemplateResult {
    const { view } = this;
    // An open run may have dropped off the page that is kept up to date.
    const run = { ...listed, ...(this.#rows.isOpen(listed.id) && view.read(resultOf(listed)).data) };
    return this.#rows.row({
      ...runLine(view, run, { icons, withProject: !this.#filters.get("project") }),
      details: () =>
        withDetails(view, ({ RunDetails }) =>
          (this.#details ??= new RunDetails(view, this.#filters)).render(run),
        ),
    });
  }

  #footer(page: RunPage, filter: RunFilter): unknown {
    const { after } = this.#pager.request;
    const hasPages = after || page.pageInfo.hasNextPage;
    const totalCount = hasPages ? this.view.read(countOf(filter, this.#status)).data : undefined;
    const isFiltered =
      this.#status || Object.keys(filter).some((name) => !/^(project|list|task)$/.test(name));
    return this.#pager.footer({ ...page, totalCount }, this.#text(isFiltered ? "runsNoMatch" : "runsEmpty"));
  }
}
