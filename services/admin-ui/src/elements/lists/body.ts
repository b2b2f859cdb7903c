import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { ElementBody } from "../../base/element-body.ts";
import { emit } from "../../base/events.ts";
import { unsavedMark } from "../../editing/left-drafts.ts";
import editorStyles from "../../fields/editor.css?inline";
import { modelBadge } from "../../fields/model-badge.ts";
import { ActionMenu } from "../../ui/action-menu.ts";
import dialogStyles from "../../ui/dialog.css?inline";
import { Dialog, type DialogContent } from "../../ui/dialog.ts";
import { glyph } from "../../ui/glyphs.ts";
import { loaded, missingAttribute } from "../../ui/loaded.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { Pager } from "../../ui/pager.ts";
import { titledPanel } from "../../ui/panel-parts.ts";
import rowStyles from "../../ui/rows.css?inline";
import { listRows, type ListRow } from "./list-rows.ts";
import type { ReinsLists } from "./lists.ts";
import { messages } from "./messages.ts";

const gear = glyph(
  "M6.9 1.5h2.2l.4 1.8 1.8 1 1.8-.5 1.1 1.9-1.4 1.3v2l1.4 1.3-1.1 1.9-1.8-.5-1.8 1-.4 1.8H6.9l-.4-1.8-1.8-1-1.8.5-1.1-1.9L3.2 9V7L1.8 5.7l1.1-1.9 1.8.5 1.8-1zM8 6.2a1.8 1.8 0 1 0 0 3.6 1.8 1.8 0 0 0 0-3.6",
);
const withListDialog = onDemand(() => import("../list-settings/list-dialog.ts"));

export class ListsBody extends ElementBody<ReinsLists> {
  override readonly styles = [editorStyles, dialogStyles, rowStyles];

  readonly #text = this.view.text(messages);
  readonly #pager = new Pager(this.view);
  readonly #menu = new ActionMenu(this.view);
  readonly #dialog = new Dialog(this.view, () => (this.#editing = undefined));
  #project?: string;
  #editing?: ListRow;

  override render(): TemplateResult {
    const { view } = this;
    const { project } = this.host;
    const text = this.#text;
    if (project !== this.#project) {
      this.#project = project;
      this.#editing = undefined;
      this.#pager.reset();
    }
    const lists = project ? view.read(listRows(project, this.#pager.request)) : {};
    const rows = project
      ? loaded(
          view,
          lists,
          (page) =>
            html`<ul>
                ${repeat(
                  page.nodes,
                  ({ key }) => key,
                  (list) => this.#row(project, list),
                )}
              </ul>
              ${this.#pager.footer(page, text("listsEmpty"))}`,
        )
      : missingAttribute(view, "project");
    const search = this.#pager.searchBox(text("listsSearch"), lists.data?.totalCount);
    return html`${titledPanel(text("listsTitle"), text("listsHint"), search, rows)} ${this.#menu.render()}
    ${this.#dialog.render(this.#settings())}`;
  }

  #row(project: string, list: ListRow): TemplateResult {
    const { key, name, workingDir, override } = list;
    const edit = (): void => {
      this.#editing = list;
      this.view.update();
    };
    const href = this.host.href?.replace(/\{(project|list)\}/g, (_, part) =>
      encodeURIComponent(part === "list" ? key : project),
    );
    const open = (event: MouseEvent): void => {
      // A click that asks for a new tab is the browser's business.
      if (href && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
      if (!emit(this.host, "reins-open", { kind: "list", project, list: key })) event.preventDefault();
      else if (!href) edit();
    };
    const actions = [{ label: this.#text("listsOpenSettings"), run: edit }];

    return html`<li
      class="row"
      part="row"
      aria-label=${name}
      @contextmenu=${(event: MouseEvent) => this.#menu.open(event, name, actions)}
    >
      <div class="row-text">
        <div class="title-line">
          ${
            href
              ? html`<a class="row-link label truncate" href=${href} @click=${open}>${name}</a>`
              : html`<button type="button" class="row-link label truncate" @click=${open}>${name}</button>`
          }
          ${override?.agent ? html`<span class="badge">${override.agent.blueprintKey}</span>` : nothing}
          ${modelBadge(this.view, override?.model, project)}
          ${unsavedMark(this.view, { kind: "list", project, list: key }, { kind: "override", project, list: key })}
        </div>
        <p class="hint truncate"><code>${key}</code>${workingDir && ` · ${workingDir}`}</p>
      </div>
      <button
        type="button"
        class="icon-only"
        part="button"
        aria-haspopup="dialog"
        aria-label=${this.#text("listsSettingsOf", { name })}
        @click=${edit}
      >
        ${gear}
      </button>
    </li>`;
  }

  #settings(): DialogContent | undefined {
    const { view } = this;
    const { project, pickDirectory } = this.host;
    if (!project || !this.#editing) return;
    const { key, name } = this.#editing;
    return withListDialog(
      view,
      ({ listDialog }) => listDialog(view, this.#dialog, { project, list: key, pickDirectory }),
      (body) => ({ title: name, body }),
    );
  }
}
