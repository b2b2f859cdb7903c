import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { PageContext } from "../parts/page.ts";
import { keyOf } from "../routes.ts";
import { actionsButton } from "./entry-actions.ts";
import type { Entries, Entry } from "./resources.ts";

export interface RowContent {
  /** Follows the key. */
  hint?: string;
  aside: unknown;
}

/** One page of projects or tasks as links, and the way to the other pages. */
export function entryRows<Extra>(
  context: PageContext,
  page: Entries<Extra>,
  whenEmpty: string,
  contentOf: (entry: Extra) => RowContent,
): TemplateResult {
  return html`<ul>
      ${repeat(
        page.nodes,
        ({ href }) => href,
        (entry) => row(context, entry, contentOf(entry)),
      )}
    </ul>
    ${context.pager.footer(page, whenEmpty)}`;
}

function row(context: PageContext, entry: Entry, { hint, aside }: RowContent): TemplateResult {
  return html`<li class="row" aria-label=${entry.name}>
    <div class="entry-text">
      <div class="lead">
        <a class="row-link label truncate" href=${entry.href}>${entry.name}</a>
        <p class="hint truncate"><code>${keyOf(entry.place)}</code>${hint && ` · ${hint}`}</p>
      </div>
      <div class="aside hint">${aside}</div>
    </div>
    ${actionsButton(context, entry)}
  </li>`;
}
