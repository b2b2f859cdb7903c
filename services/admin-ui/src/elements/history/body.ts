import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { ElementBody } from "../../base/element-body.ts";
import type { View } from "../../base/view.ts";
import { button } from "../../ui/button.ts";
import differenceStyles from "../../ui/differences.css?inline";
import { loaded, missingAttribute } from "../../ui/loaded.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { Pager } from "../../ui/pager.ts";
import readingStyles from "../../ui/reading.css?inline";
import { givenKeys, lacksProject, loadedWithin, titledPanel } from "../../ui/reading.ts";
import { moment } from "../../ui/time.ts";
import { changeList } from "./change-list.ts";
import styles from "./history.css?inline";
import type { ReinsHistory } from "./history.ts";
import { messages } from "./messages.ts";
import { changesOf, historyOf, type Commit, type HistoryPage } from "./resources.ts";
import type { RevertDialog } from "./revert-dialog.ts";

const withRevertDialog = onDemand(() => import("./revert-dialog.ts"));

export class HistoryBody extends ElementBody<ReinsHistory> {
  override readonly styles = [readingStyles, differenceStyles, styles];

  readonly #text = this.view.text(messages);
  readonly #pager = new Pager(this.view);
  /** By revision, for the commits that are shown whole. */
  readonly #whole = new Map<number, Pager>();
  #listed?: string;
  #reverting?: number;
  #dialog?: RevertDialog;

  override render(): TemplateResult {
    return titledPanel(this.#text("historyTitle"), this.#text("historyHint"), undefined, this.#content());
  }

  #content(): unknown {
    const { view, host } = this;
    if (lacksProject(host)) return missingAttribute(view, "project");
    const keys = givenKeys(host, "project", "list", "task", "blueprint", "profile");
    const listed = JSON.stringify(keys);
    if (listed !== this.#listed) this.#pager.reset();
    this.#listed = listed;
    if (view.readonly) this.#reverting = undefined;
    return [
      this.#revertDialog(),
      loaded(view, view.read(historyOf(keys, this.#pager.request)), (page) => this.#list(page)),
    ];
  }

  #revertDialog(): unknown {
    if (!this.#reverting && !this.#dialog) return nothing;
    return withRevertDialog(this.view, ({ RevertDialog }) => {
      this.#dialog ??= new RevertDialog(this.host, this.view, () => (this.#reverting = undefined));
      return this.#dialog.render(this.#reverting);
    });
  }

  #list(page: HistoryPage): TemplateResult {
    return html`<ol>
        ${repeat(
          page.nodes,
          ({ revision }) => revision,
          (commit) => this.#row(commit),
        )}
      </ol>
      ${this.#pager.footer(page, this.#text("historyEmpty"))}`;
  }

  #row(commit: Commit): TemplateResult {
    const { view } = this;
    const { revision, note } = commit;
    const revert = (): void => {
      this.#reverting = revision;
      view.update();
    };
    return html`<li
      class="commit"
      part="row"
      aria-label=${this.#text("historyCommit", { revision: `${revision}` })}
    >
      <div class="byline">
        <p class="label">${commit.actor}</p>
        <p class="hint">${moment(view, commit.at)} · #${revision}</p>
      </div>
      <div class="content">${note ? html`<p class="note">${note}</p>` : nothing}${this.#changes(commit)}</div>
      ${mayRevert(view, commit) ? button(this.#text("revert"), revert) : nothing}
    </li>`;
  }

  #changes({ revision, changes }: Commit): unknown {
    const { view } = this;
    const pager = this.#whole.get(revision);
    const toggle = (): void => {
      if (!this.#whole.delete(revision)) this.#whole.set(revision, new Pager(view));
      view.update();
    };
    const more = changes.totalCount - changes.nodes.length;
    return [
      pager
        ? loadedWithin(view, view.read(changesOf(revision, pager.request)), (page) => [
            changeList(view, page.nodes),
            pager.footer(page, ""),
          ])
        : changeList(view, changes.nodes),
      more > 0 ? button(this.#text(pager ? "historyLess" : "historyMore", { count: more }), toggle) : nothing,
    ];
  }
}

/** No button for what the server is sure to refuse. The preview says why it refuses anything else. */
function mayRevert({ readonly, viewer }: View, { changes }: Commit): boolean {
  const isAllowed = ({ kind, action, projectKey }: Commit["changes"]["nodes"][number]): boolean =>
    viewer?.role === "ADMIN"
      ? kind !== "BLUEPRINT" || action === "DELETED"
      : !/BLUEPRINT|PROJECT|MODEL/.test(kind) && !(viewer?.projects && !projectKey);
  return !readonly && changes.nodes.every(isAllowed);
}
