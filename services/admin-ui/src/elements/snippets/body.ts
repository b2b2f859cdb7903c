import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { ElementBody } from "../../base/element-body.ts";
import { draftsLeftBy } from "../../editing/left-drafts.ts";
import editorStyles from "../../fields/editor.css?inline";
import { draftButton } from "../../fields/draft-buttons.ts";
import { loaded, missingAttribute } from "../../ui/loaded.ts";
import { notice } from "../../ui/notice.ts";
import { pageOf } from "../../ui/page-of.ts";
import { Pager } from "../../ui/pager.ts";
import { titledPanel } from "../../ui/panel-parts.ts";
import { messages } from "./messages.ts";
import type { OwnText } from "./own-text-target.ts";
import { projectSnippets, type ProjectSnippet } from "./resources.ts";
import { snippetRow } from "./snippet-row.ts";
import styles from "./snippets.css?inline";
import type { ReinsSnippets } from "./snippets.ts";

export class SnippetsBody extends ElementBody<ReinsSnippets> {
  override readonly styles = [editorStyles, styles];

  readonly #text = this.view.text(messages);
  readonly #pager = new Pager(this.view);
  #filterJson?: string;

  override render(): TemplateResult {
    const { view } = this;
    const { project } = this.host;
    const text = this.#text;
    const panel = (controls: unknown, content: unknown): TemplateResult =>
      titledPanel(text("snippetsTitle"), text("snippetsHint"), controls, content);
    if (!project) return panel(undefined, missingAttribute(view, "project"));

    const keys = keysIn(this.host.snippets);
    // Compared by content, since frameworks pass a new array on every render.
    const filterJson = JSON.stringify([project, keys]);
    if (filterJson !== this.#filterJson) this.#pager.reset();
    this.#filterJson = filterJson;

    const { data: all, error } = view.read(projectSnippets(project));
    const data = all && (keys?.flatMap((key) => all.find((snippet) => snippet.key === key) ?? []) ?? all);
    return panel(
      this.#pager.searchBox(text("snippetsSearch"), data?.length),
      loaded(view, { data, error }, (snippets) => [
        this.#draftsWithoutRow(project, keys),
        this.#rows(snippets),
      ]),
    );
  }

  #rows(snippets: ProjectSnippet[]): TemplateResult {
    const page = pageOf(snippets, this.#pager.request, ({ key, inherited, target }) => [
      key,
      target.stored.fields.text ?? inherited,
    ]);
    return html`<ul>
        ${repeat(
          page.nodes,
          ({ target }) => JSON.stringify(target.subject),
          (snippet) => snippetRow(this.view, snippet),
        )}
      </ul>
      ${this.#pager.footer(page, this.#text("snippetsNone"))}`;
  }

  /** Keeps a typed text on show when its snippet is on another page, is deleted, or is no longer overridable. */
  #draftsWithoutRow(project: string, keys: string[] | undefined): unknown[] {
    const { view } = this;
    return draftsLeftBy(view).flatMap((draft) => {
      const { snippet: key, project: owner } = draft.target.subject;
      if (!key || owner !== project || keys?.includes(key) === false) return [];
      return notice(
        "warning",
        html`${this.#text("snippetUnsaved", { key })}
          <p class="quote" tabindex="0">${(draft.fields as OwnText).text ?? view.t("notSet")}</p>`,
        draftButton(view, draft, view.t("discard"), () => draft.discard()),
      );
    });
  }
}

function keysIn(snippets: ReinsSnippets["snippets"]): string[] | undefined {
  if (snippets == null) return undefined;
  const keys = typeof snippets === "string" ? snippets.split(",") : snippets;
  return [...new Set(keys.map((key) => key.trim()))];
}
