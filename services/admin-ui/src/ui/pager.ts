import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../base/view.ts";
import type { Page } from "../client/paging.ts";
import { button } from "./button.ts";
import { Filters } from "./filters.ts";
import { magnifier } from "./glyphs.ts";

export interface PageRequest {
  first: number;
  after: string | null;
  search: string | null;
}

const PAGE_SIZE = 25;
const SEARCH_DELAY_MS = 150;
/** Up to this many rows, looking is quicker than searching. */
const SEARCH_THRESHOLD = 8;

/** Where a person is in a long list: the search text and the page. */
export class Pager {
  readonly #view: View;
  readonly #filters: Filters;
  #cursors: string[] = [];
  #typed = "";
  #search = "";
  #searched = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(view: View, options?: { isNested: boolean }) {
    this.#view = view;
    this.#filters = new Filters(view, options);
  }

  get request(): PageRequest {
    this.#followFilters();
    return { first: PAGE_SIZE, after: this.#cursors.at(-1) ?? null, search: this.#search || null };
  }

  get hasSearched(): boolean {
    return this.#searched;
  }

  reset(): void {
    clearTimeout(this.#timer);
    this.#cursors = [];
    this.#typed = this.#search = "";
    this.#searched = false;
    this.#filters.reset();
  }

  /** For when another filter has changed. The search stays. */
  toFirstPage(): void {
    this.#turnTo([]);
  }

  searchBox(label: string, totalCount = 0): TemplateResult | typeof nothing {
    this.#followFilters();
    if (!this.#searched && totalCount <= SEARCH_THRESHOLD) return nothing;
    return html`<span class="search with-glyph">
      ${magnifier}
      <input
        type="search"
        class="control"
        part="control"
        aria-label=${label}
        placeholder=${label}
        .value=${live(this.#typed)}
        @input=${(event: Event) => this.#type((event.target as HTMLInputElement).value)}
      />
    </span>`;
  }

  /** What goes beneath the rows: why there are none, or the way to the other pages. */
  footer(page: Page<unknown> & { totalCount?: number }, whenEmpty: string): TemplateResult | typeof nothing {
    const { t } = this.#view;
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

  /** The address may bring a search that nobody typed here. */
  #followFilters(): void {
    const search = this.#filters.get("search");
    if (search === this.#search) return;
    this.#typed = this.#search = search;
    this.#searched = true;
    this.#cursors = [];
  }

  #type(text: string): void {
    this.#typed = text;
    this.#searched = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      // The person may have left, and the address is then another page's.
      if (!this.#view.host.isConnected) return;
      this.#search = text.trim();
      this.#filters.set("search", this.#search);
      this.#turnTo([]);
    }, SEARCH_DELAY_MS);
  }

  #turnTo(cursors: string[]): void {
    this.#cursors = cursors;
    this.#view.update();
  }
}
