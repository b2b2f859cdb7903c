import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../base/view.ts";
import type { Filters } from "./filters.ts";
import { magnifier } from "./glyphs.ts";

const TYPING_PAUSE_MS = 150;

/** A box whose text becomes a filter once the person pauses. */
export class SearchBox {
  /** Whether there has been a search since the last reset. */
  isUsed = false;
  readonly #view: View;
  readonly #filters: Filters;
  readonly #name: string;
  #typed = "";
  #value = "";
  #timer?: ReturnType<typeof setTimeout>;

  constructor(view: View, filters: Filters, name: string) {
    this.#view = view;
    this.#filters = filters;
    this.#name = name;
  }

  get value(): string {
    this.#followFilter();
    return this.#value;
  }

  reset(): void {
    clearTimeout(this.#timer);
    this.#typed = this.#value = "";
    this.isUsed = false;
  }

  render(label: string): TemplateResult {
    this.#followFilter();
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

  /** The address may bring a search that nobody typed here. */
  #followFilter(): void {
    const value = this.#filters.get(this.#name);
    if (value === this.#value) return;
    this.#typed = this.#value = value;
    this.isUsed = true;
  }

  #type(text: string): void {
    this.#typed = text;
    this.isUsed = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      // The person may have left, and the address is then another page's.
      if (!this.#view.host.isConnected) return;
      this.#value = text.trim();
      this.#filters.set(this.#name, this.#value);
    }, TYPING_PAUSE_MS);
  }
}
