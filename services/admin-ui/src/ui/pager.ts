import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import type { Page } from "../client/paging.ts";
import { button } from "./button.ts";
import { Filters } from "./filters.ts";
import { messages } from "./listing/messages.ts";
import { SearchBox } from "./search-box.ts";

export interface PageRequest {
  first: number;
  after: string | null;
  search: string | null;
}

const PAGE_SIZE = 25;
/** Up to this many rows, looking is quicker than searching. */
const SEARCH_THRESHOLD = 8;

/** Where a person is in a long list: the search text and the page. */
export class Pager {
  readonly #view: View;
  readonly #filters: Filters;
  readonly #box: SearchBox;
  #cursors: string[] = [];
  /** The search that the cursors belong to. */
  #search = "";

  constructor(view: View, options?: { isNested: boolean }) {
    this.#view = view;
    this.#filters = new Filters(view, options);
    this.#box = new SearchBox(view, this.#filters, "search");
  }

  get request(): PageRequest {
    this.#followSearch();
    return { first: PAGE_SIZE, after: this.#cursors.at(-1) ?? null, search: this.#search || null };
  }

  get hasSearched(): boolean {
    return this.#box.isUsed;
  }

  reset(): void {
    this.#cursors = [];
    this.#box.reset();
    this.#filters.reset();
  }

  /** For when another filter has changed. The search stays. */
  toFirstPage(): void {
    this.#turnTo([]);
  }

  searchBox(label: string, totalCount = 0): TemplateResult | typeof nothing {
    this.#followSearch();
    return this.#box.isUsed || totalCount > SEARCH_THRESHOLD ? this.#box.render(label) : nothing;
  }

  /** What goes beneath the rows: why there are none, or the way to the other pages. */
  footer(page: Page<unknown> & { totalCount?: number }, whenEmpty: string): TemplateResult | typeof nothing {
    const t = this.#view.text(messages);
    const { nodes, pageInfo, totalCount } = page;
    const cursors = this.#cursors;
    if ((totalCount ?? nodes.length + cursors.length) === 0) {
      const text = this.#search ? t("noMatches", { search: this.#search }) : whenEmpty;
      return html`<p class="empty" role="status">${text}</p>`;
    }
    if (cursors.length === 0 && !pageInfo.hasNextPage) return nothing;

    const skipped = cursors.length * PAGE_SIZE;
    const range =
      totalCount &&
      t("range", { from: skipped + 1, to: Math.min(skipped + nodes.length, totalCount), total: totalCount });
    const next = pageInfo.hasNextPage ? pageInfo.endCursor : null;
    return html`<div class="footer">
      <span class="hint" role="status">${range}</span>
      <span class="buttons">
        ${button(t("previous"), () => this.#turnTo(cursors.slice(0, -1)), { disabled: cursors.length === 0 })}
        ${button(t("next"), () => next && this.#turnTo([...new Set([...cursors, next])]), { disabled: !next })}
      </span>
    </div>`;
  }

  #followSearch(): void {
    const { value } = this.#box;
    if (value !== this.#search) this.#cursors = [];
    this.#search = value;
  }

  #turnTo(cursors: string[]): void {
    this.#cursors = cursors;
    this.#view.update();
  }
}
