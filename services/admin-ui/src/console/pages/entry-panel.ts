import { html, nothing, type TemplateResult } from "lit";
import type { Reading } from "../../client/live-query.ts";
import { glyph } from "../../ui/glyphs.ts";
import { loaded } from "../../ui/loaded.ts";
import type { Addition } from "./add-form.ts";
import type { PageContext } from "./page.ts";
import type { Entries, Entry } from "./resources.ts";

interface EntryPanel {
  title: string;
  hint: string;
  whenEmpty: string;
  searchLabel?: string;
  entries: Reading<Entries>;
  addition: Addition;
}

const arrow = glyph("m6.25 4.5 3.5 3.5-3.5 3.5");

/** Projects, lists or tasks as rows of links, with a form to add one. */
export function entryPanel({ view, pager, addForm }: PageContext, panel: EntryPanel): TemplateResult {
  const { title, hint, whenEmpty, searchLabel, entries, addition } = panel;
  return html`<div class="panel" role="group" aria-label=${title}>
    <div class="header">
      <div class="lead">
        <h2 class="title">${title}</h2>
        <p class="hint">${hint}</p>
      </div>
      ${searchLabel ? pager.searchBox(searchLabel, entries.data?.totalCount) : nothing}
    </div>
    ${loaded(
      view,
      entries,
      (page) =>
        html`<ul>
            ${page.nodes.map(row)}
          </ul>
          ${pager.footer(page, whenEmpty)} ${addForm.render(addition)}`,
    )}
  </div>`;
}

function row({ key, name, href, effectiveConfig }: Entry): TemplateResult {
  const { agent, model } = effectiveConfig ?? {};
  return html`<li>
    <a class="entry" href=${href}>
      <span class="entry-name">
        <span class="label truncate">${name}</span>
        <code class="hint truncate">${key}</code>
      </span>
      ${agent ? html`<span class="badge truncate">${agent.name}</span>` : nothing}
      ${model ? html`<span class="badge accent truncate">${model}</span>` : nothing} ${arrow}
    </a>
  </li>`;
}
