import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../base/view.ts";
import type { Page } from "../client/paging.ts";
import { button } from "./button.ts";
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
  #cursors: string[] = [];
  #typed = "";
  #search = "";
  #searched = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(view: View) {
    this.#view = view;
  }

  get request(): PageRequest {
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
  }

  searchBox(label: string, totalCount = 0): TemplateResult | typeof nothing {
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

  #type(text: string): void {
    this.#typed = text;
    this.#searched = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#search = text.trim();
      this.#turnTo([]);
    }, SEARCH_DELAY_MS);
  }

  #turnTo(cursors: string[]): void {
    this.#cursors = cursors;
    this.#view.update();
  }
}
