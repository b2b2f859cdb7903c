import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { ElementBody } from "../../base/element-body.ts";
import { explanationStyles } from "../../cascade/config-explanation.ts";
import { avatar, iconsNamed, type Icons } from "../../ui/avatar.ts";
import differenceStyles from "../../ui/differences.css?inline";
import { filterMenu } from "../../ui/filter-menu.ts";
import { Filters } from "../../ui/filters.ts";
import { loaded, missingAttribute } from "../../ui/loaded.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { ExpandableRows } from "../../ui/expandable-rows.ts";
import { Pager } from "../../ui/pager.ts";
import { givenKeys, isProjectMissing, titledPanel } from "../../ui/panel-parts.ts";
import { durationText } from "../../ui/amounts.ts";
import { timeElement } from "../../ui/time.ts";
import type { RunStatus } from "./generated/runs.ts";
import { messages } from "./messages.ts";
import { runsOf, type Run, type RunPage } from "./resources.ts";
import { RunDetails } from "./run-details.ts";
import type { ReinsRuns } from "./runs.ts";

const TONES: Record<RunStatus, string> = {
  RUNNING: "accent",
  SUCCEEDED: "good",
  FAILED: "bad",
  CANCELLED: "",
  EXPIRED: "",
};

export class RunsBody extends ElementBody<ReinsRuns> {
  override readonly styles = [...explanationStyles, differenceStyles];

  readonly #text = this.view.text(messages);
  readonly #pager = new Pager(this.view);
  readonly #rows = new ExpandableRows(this.view);
  readonly #details = new RunDetails(this.view);
  readonly #filters = new Filters(this.view);
  #filterJson?: string;

  get #status(): RunStatus | undefined {
    const status = this.#filters.get("status");
    return Object.hasOwn(TONES, status) ? (status as RunStatus) : undefined;
  }

  override render(): TemplateResult {
    const { view } = this;
    const menu = filterMenu({
      label: this.#text("runStatus"),
      all: this.#text("runAnyStatus"),
      options: Object.keys(TONES).map((status) => [status, enumLabel(view, messages, "run", status)]),
      chosen: this.#status ?? "",
      onChoose: (status) => this.#filters.set("status", status),
    });
    return titledPanel(this.#text("runsTitle"), this.#text("runsHint"), menu, this.#content());
  }

  #content(): TemplateResult {
    const { view, host } = this;
    const keys = givenKeys(host, "project", "list", "task", "blueprint");
    if (isProjectMissing(host)) return missingAttribute(view, "project");

    const filterJson = JSON.stringify([keys, this.#status]);
    if (filterJson !== this.#filterJson) this.#pager.reset();
    this.#filterJson = filterJson;
    const { first, after } = this.#pager.request;
    return loaded(view, view.read(runsOf(keys, { status: this.#status, first, after })), (page) =>
      this.#list(page),
    );
  }

  #list(page: RunPage): TemplateResult {
    const icons = this.view.read(iconsNamed(page.nodes.map(iconOf))).data;
    return html`<ul>
        ${repeat(
          page.nodes,
          ({ id }) => id,
          (run) => this.#row(run, icons),
        )}
      </ul>
      ${this.#pager.footer(page, this.#text(this.#status ? "runsNoMatch" : "runsEmpty"))}`;
  }

  #row(run: Run, icons: Icons | undefined): TemplateResult {
    const { view } = this;
    const { config, startedAt, finishedAt, status } = run;
    const scopeKeys = [!this.host.project && run.projectKey, run.listKey, run.taskKey]
      .filter(Boolean)
      .join(" / ");
    const took = finishedAt && ` · ${durationText(view, Date.parse(finishedAt) - Date.parse(startedAt))}`;
    return this.#rows.row({
      key: run.id,
      name: run.title ?? config.agent?.name ?? this.#text("runUntitled"),
      icon: avatar({ icon: iconOf(run) }, icons),
      hint: [scopeKeys, config.model, run.drift.length > 0 && this.#text("runDrifted")]
        .filter(Boolean)
        .join(" · "),
      aside: html`<span>${timeElement(view, startedAt)}${took}</span>
        <span class="badge ${TONES[status]}">${enumLabel(view, messages, "run", status)}</span>`,
      details: () => this.#details.render(run),
    });
  }
}

function iconOf({ config }: Run): string {
  return config.agent?.icon ?? "play";
}
