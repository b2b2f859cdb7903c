import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { unsavedMark } from "../../editing/left-drafts.ts";
import { loaded } from "../../ui/loaded.ts";
import { timeElement } from "../../ui/time.ts";
import { countText } from "../parts/count-text.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { primaryButton, searchBar, type Page, type PageContext } from "../parts/page.ts";
import { canEditGlobally } from "../../client/permissions.ts";
import { snippetHref } from "../routes.ts";
import { messages } from "./messages.ts";
import { newSnippetForm } from "./new-form.ts";
import { snippetRows, type SnippetRow } from "./resources.ts";
import { actionsButton } from "./snippet-actions.ts";

/** More than a row can show. A whole text would make the browser lay out pages of it. */
const PREVIEW_LENGTH = 300;

export function snippetsPage(context: PageContext): Page {
  const { view, pager, dialog } = context;
  const text = view.text({ ...sharedMessages, ...messages });
  const reading = view.read(snippetRows(pager.request));
  const add = (): void => dialog.open(newSnippetForm(view));
  return {
    title: text("snippets"),
    hint: text("snippetsHint"),
    actions: canEditGlobally(view) ? primaryButton(text("new"), add) : undefined,
    body: html`<div class="panel">
      ${searchBar(pager, text("search"), reading.data?.totalCount)}
      ${loaded(
        view,
        reading,
        (page) =>
          html`<ul>
              ${repeat(
                page.nodes,
                ({ key }) => key,
                (snippet) => row(context, snippet),
              )}
            </ul>
            ${pager.footer(page, text("none"))}`,
      )}
    </div>`,
  };
}

function row(context: PageContext, snippet: SnippetRow): TemplateResult {
  const { view } = context;
  const text = view.text(messages);
  const { key, overridable, usedByCount, updatedAt } = snippet;
  return html`<li class="row" aria-label=${key}>
    <div class="entry-text">
      <div class="lead">
        <div class="title-line">
          <a class="row-link label truncate" href=${snippetHref(key)}>${key}</a>
          ${overridable ? html`<span class="badge accent">${text("overridable")}</span>` : nothing}
          ${unsavedMark(view, { kind: "snippet", snippet: key })}
        </div>
        <p class="hint truncate">${snippet.text?.slice(0, PREVIEW_LENGTH) ?? view.t("textHidden")}</p>
      </div>
      <div class="aside hint">
        <span
          >${usedByCount > 0 ? countText(view, "includes", usedByCount) : text("unused")} ·
          ${timeElement(view, updatedAt)}</span
        >
      </div>
    </div>
    ${actionsButton(context, key)}
  </li>`;
}
