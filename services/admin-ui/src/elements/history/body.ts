import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { ElementBody } from "../../base/element-body.ts";
import { button } from "../../ui/button.ts";
import chipStyles from "../../ui/chips.css?inline";
import differenceStyles from "../../ui/differences.css?inline";
import { Filters } from "../../ui/filters.ts";
import type { FormDialog } from "../../ui/form-dialog.ts";
import { loaded, missingAttribute } from "../../ui/loaded.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { Pager } from "../../ui/pager.ts";
import panelPartStyles from "../../ui/panel-parts.css?inline";
import { givenKeys, isProjectMissing, loadedWithin, titledPanel } from "../../ui/panel-parts.ts";
import { timeElement } from "../../ui/time.ts";
import { BoardFilter } from "./board/board-filter.ts";
import changeStyles from "./change-list.css?inline";
import { changeList } from "./change-list.ts";
import { commitSummary, needsSummary } from "./board/commit-summary.ts";
import { messages as boardMessages } from "./board/messages.ts";
import { FilterBar, listedKinds } from "./filter-bar.ts";
import styles from "./history.css?inline";
import type { ReinsHistory } from "./history.ts";
import { mayRevert } from "./may-revert.ts";
import { messages } from "./messages.ts";
import { releaseLine } from "./proposal-link.ts";
import {
  changesOf,
  commitAt,
  hasBoardTraffic,
  historyOf,
  type Commit,
  type HistoryFilter,
  type HistoryKeys,
  type HistoryPage,
  type HistoryRequest,
} from "./resources.ts";

const withRevertDialog = onDemand(() => import("./revert-dialog.ts"));

export class HistoryBody extends ElementBody<ReinsHistory> {
  override readonly styles = [panelPartStyles, chipStyles, differenceStyles, changeStyles, styles];

  readonly #text = this.view.text(messages);
  readonly #pager = new Pager(this.view);
  readonly #filters = new FilterBar(this.view, this.host, this.#pager);
  readonly #board = new BoardFilter(this.view);
  readonly #address = new Filters(this.view);
  /** By revision, for the commits that are opened. */
  readonly #expandedCommits = new Map<number, Pager>();
  #keysJson?: string;
  #filterJson?: string;
  /** The revision whose dialog opens as soon as the code for it is there. */
  #toRevert?: number;
  #dialog?: FormDialog;

  override render(): TemplateResult {
    const { view, host } = this;
    const panel = (controls: unknown, content: unknown): TemplateResult =>
      titledPanel(this.#text("historyTitle"), this.#text("historyHint"), controls, content);
    const revision = String(host.revision || this.#address.get("revision"));
    if (revision) {
      const showAll = button(this.#text("historyWhole"), () => this.#address.set("revision", ""));
      return panel(host.revision ? undefined : showAll, [this.#revertDialog(), this.#oneCommit(revision)]);
    }
    if (isProjectMissing(host)) return panel(undefined, missingAttribute(view, "project"));

    const keys = givenKeys(host, "project", "list", "task", "blueprint", "profile", "snippet", "actorId");
    if (this.#keysJson && JSON.stringify(keys) !== this.#keysJson) this.#filters.reset();
    this.#keysJson = JSON.stringify(keys);
    const chosen = this.#filters.filter;
    const filter = {
      kinds: listedKinds(keys, view),
      ...chosen,
      configOnly: this.#board.leavesOut(keys, chosen),
    };
    const filterJson = JSON.stringify([keys, chosen, filter.configOnly]);
    if (this.#filterJson && filterJson !== this.#filterJson) {
      this.#pager.toFirstPage();
      this.#expandedCommits.clear();
    }
    this.#filterJson = filterJson;
    const history = view.read(historyOf(keys, filter, this.#pager.request));
    return panel(
      [this.#board.checkbox(keys, chosen), this.#filters.controls()],
      [
        this.#filters.bar(keys),
        this.#filters.byAuthor.chip(history.data?.nodes ?? []),
        this.#revertDialog(),
        loaded(view, history, (page) => this.#list(page, keys, filter)),
      ],
    );
  }

  #revertDialog(): unknown {
    const { view } = this;
    if (!this.#toRevert && !this.#dialog) return nothing;
    return withRevertDialog(view, ({ createDialog, revertForm }) => {
      const dialog = (this.#dialog ??= createDialog(view));
      if (this.#toRevert) dialog.open(revertForm(view, this.#toRevert));
      if (view.readonly) dialog.close();
      this.#toRevert = undefined;
      return dialog.render();
    });
  }

  #oneCommit(revision: string): TemplateResult {
    return loaded(this.view, this.view.read(commitAt(revision)), ([commit]) =>
      commit
        ? html`<ol>
            ${this.#row(commit)}
          </ol>`
        : html`<p class="empty" role="status">${this.#text("historyNoCommit", { revision })}</p>`,
    );
  }

  #list(page: HistoryPage, keys: HistoryKeys, filter: HistoryFilter): TemplateResult {
    const { view } = this;
    const isFiltered = Object.keys(this.#filters.filter).length > 0;
    if (filter.configOnly && page.nodes.length === 0 && !this.#pager.request.after) {
      const traffic = view.read(hasBoardTraffic(keys, filter));
      if (traffic.data !== false)
        return loadedWithin(view, traffic, () => this.#board.emptyState(isFiltered));
    }
    if (isFiltered && page.nodes.length === 0)
      return html`<p class="empty" role="status">${this.#text("historyNoMatch")}</p>`;
    return html`<ol>
        ${repeat(
          page.nodes,
          ({ revision }) => revision,
          (commit) => this.#row(commit, { ...filter, ...keys }),
        )}
      </ol>
      ${this.#pager.footer(page, this.#text("historyEmpty"))}`;
  }

  #row(commit: Commit, listedBy?: HistoryRequest): TemplateResult {
    const { view } = this;
    const { revision, note } = commit;
    const revert = (): void => {
      this.#toRevert = revision;
      view.update();
    };
    return html`<li
      class="commit"
      part="row"
      aria-label=${this.#text("historyCommit", { revision: `${revision}` })}
    >
      <div class="byline">
        ${this.#filters.byAuthor.author(commit)}
        <p class="hint">${timeElement(view, commit.at)} · #${revision}</p>
      </div>
      <div class="content">
        ${releaseLine(view, commit)}${note ? html`<p class="note">${note}</p>` : nothing}${this.#changes(commit, listedBy)}
      </div>
      ${mayRevert(view, commit) ? button(this.#text("revert"), revert) : nothing}
    </li>`;
  }

  #changes(commit: Commit, listedBy?: HistoryRequest): unknown {
    const { view } = this;
    const { revision, changes } = commit;
    const pager = this.#expandedCommits.get(revision);
    const toggle = (): void => {
      if (!this.#expandedCommits.delete(revision))
        this.#expandedCommits.set(revision, new Pager(view, { isNested: true }));
      view.update();
    };
    const more = changes.totalCount - changes.nodes.length;
    const label = needsSummary(commit)
      ? view.text(boardMessages)("historyAll", { count: changes.totalCount })
      : this.#text("historyMore", { count: more });
    return [
      pager
        ? loadedWithin(view, view.read(changesOf(revision, pager.request, listedBy)), (page) => [
            changeList(view, page.nodes),
            pager.footer(page, ""),
          ])
        : needsSummary(commit)
          ? commitSummary(view, commit)
          : changeList(view, changes.nodes),
      more > 0 ? button(pager ? this.#text("historyLess") : label, toggle) : nothing,
    ];
  }
}
