import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { PageContext } from "../parts/page.ts";
import { keyOf } from "../routes.ts";
import { actionsButton } from "./scope-actions.ts";
import type { ScopeLinks, ScopeLink } from "./resources.ts";

export interface RowContent {
  /** Follows the key. */
  hint?: string;
  aside: unknown;
}

/** One page of projects or tasks as links, and the way to the other pages. */
export function scopeRows<Extra>(
  context: PageContext,
  page: ScopeLinks<Extra>,
  whenEmpty: string,
  contentOf: (link: Extra) => RowContent,
): TemplateResult {
  return html`<ul>
      ${repeat(
        page.nodes,
        ({ href }) => href,
        (link) => row(context, link, contentOf(link)),
      )}
    </ul>
    ${context.pager.footer(page, whenEmpty)}`;
}

function row(context: PageContext, link: ScopeLink, { hint, aside }: RowContent): TemplateResult {
  return html`<li class="row" aria-label=${link.name}>
    <div class="entry-text">
      <div class="lead">
        <a class="row-link label truncate" href=${link.href}>${link.name}</a>
        <p class="hint truncate"><code>${keyOf(link.scope)}</code>${hint && ` · ${hint}`}</p>
      </div>
      <div class="aside hint">${aside}</div>
    </div>
    ${actionsButton(context, link)}
  </li>`;
}
