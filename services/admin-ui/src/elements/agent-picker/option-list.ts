import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { View } from "../../base/view.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { avatar, type Icons } from "../../ui/avatar.ts";
import { filterMenu } from "../../ui/filter-menu.ts";
import { check, magnifier } from "../../ui/glyphs.ts";
import { messages as listingMessages } from "../../ui/listing/messages.ts";
import { matching, NO_FILTER, type Filter } from "./filter.ts";
import { messages } from "./messages.ts";
import type { AgentOption } from "./options.ts";

/** Rows are drawn this many at a time, as scrolling or the arrow keys reach them. */
const BATCH = 40;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };

interface OptionListInit {
  search: string;
  value: string;
  choose(value: string): void;
  /** Scrolls to the active row, once it is drawn. */
  reveal(): void;
}

/** The inside of the popover: the search box, the filters and the list. It lives for one opening. */
export class OptionList {
  readonly #view: View;
  readonly #init: OptionListInit;
  #filter: Filter;
  #active?: string;
  #drawn = BATCH;
  #listed: AgentOption[] = [];

  constructor(view: View, init: OptionListInit) {
    this.#view = view;
    this.#init = init;
    this.#filter = { ...NO_FILTER, search: init.search };
    this.#active = init.search ? undefined : init.value;
  }

  searchBox(agentOptions: AgentOption[] | undefined): TemplateResult {
    const label = this.#view.text(listingMessages)("searchAgents");
    const { agentOptions: listed, best } = matching(agentOptions ?? [], this.#filter);
    this.#listed = listed;
    if (agentOptions && !listed.some(({ value }) => value === this.#active)) this.#active = best?.value;
    const index = this.#activeIndex;
    this.#drawn = Math.max(this.#drawn, index + BATCH / 2);
    return html`<div class="find with-glyph">
      ${magnifier}
      <input
        role="combobox"
        part="control"
        autofocus
        autocomplete="off"
        spellcheck="false"
        aria-autocomplete="list"
        aria-expanded=${listed.length > 0}
        aria-controls="options"
        aria-activedescendant=${index < 0 ? nothing : `option-${index}`}
        aria-label=${label}
        placeholder=${label}
        .value=${live(this.#filter.search)}
        @input=${(event: Event) => this.#setFilter({ search: (event.target as HTMLInputElement).value })}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
      />
    </div>`;
  }

  list(agentOptions: AgentOption[], chosen: string, icons: Icons | undefined): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    const listed = this.#listed;
    const { search } = this.#filter;
    const whyNone =
      agentOptions.length === 0 ? view.text(listingMessages)("noAgents") : text("pickerNoMatches");
    const menu = (name: "category" | "tag", values: string[], label: (value: string) => string): unknown => {
      const current = this.#filter[name];
      const options = [...new Set([...values, current])].filter(Boolean).sort();
      if (!current && options.length < (name === "tag" ? 1 : 2)) return nothing;
      return filterMenu({
        label: text(`${name}Filter`),
        all: text(`${name}Any`),
        options: options.map((value) => [value, label(value)]),
        chosen: current,
        onChoose: (value) => this.#setFilter({ [name]: value }),
      });
    };
    const categories = agentOptions.map(({ category }) => category);
    const tags = agentOptions.flatMap((option) => option.tags);

    return html`<div class="filters">
        ${menu("category", categories, (category) => enumLabel(view, messages, "category", category))}${menu("tag", tags, String)}
      </div>
      <div
        id="options"
        role="listbox"
        tabindex="-1"
        aria-label=${view.text(listingMessages)("agents")}
        ?hidden=${listed.length === 0}
        @mousedown=${(event: Event) => event.preventDefault()}
        @scroll=${(event: Event) => this.#onScroll(event.target as Element)}
      >
        ${repeat(
          listed.slice(0, this.#drawn),
          ({ value }) => value,
          (option, index) => this.#option(option, index, option.value === chosen, icons),
        )}
      </div>
      <div role="status">
        ${listed.length > 0 ? nothing : html`<p class="empty">${search.trim() ? view.text(listingMessages)("noMatches", { search }) : whyNone}</p>`}
      </div>`;
  }

  #option(option: AgentOption, index: number, isChosen: boolean, icons: Icons | undefined): TemplateResult {
    const { value } = option;
    return html`<div
      id="option-${index}"
      role="option"
      part="option"
      class="option ${option.isProfile ? "profile" : ""} ${value === this.#active ? "active" : ""}"
      aria-label=${option.label}
      aria-describedby="about-${index}"
      aria-selected=${isChosen}
      aria-posinset=${index + 1}
      aria-setsize=${this.#listed.length}
      @click=${() => this.#init.choose(value)}
      @pointermove=${() => value === this.#active || this.#activate(value)}
    >
      ${avatar(option, icons)}
      <span class="names">
        <span class="label truncate">${option.name}</span>
        <span class="hint" id="about-${index}">${option.description}</span>
      </span>
      ${isChosen ? check : nothing}
    </div>`;
  }

  get #activeIndex(): number {
    return this.#listed.findIndex(({ value }) => value === this.#active);
  }

  #onKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.isComposing || (!step && event.key !== "Enter")) return;
    event.preventDefault();
    if (!step) return this.#active ? this.#init.choose(this.#active) : undefined;
    const index = Math.max(0, Math.min(this.#activeIndex + step, this.#listed.length - 1));
    this.#activate(this.#listed[index]?.value);
    this.#init.reveal();
  }

  #onScroll({ scrollTop, scrollHeight, clientHeight }: Element): void {
    if (scrollTop + 2 * clientHeight < scrollHeight || this.#drawn >= this.#listed.length) return;
    this.#drawn += BATCH;
    this.#view.update();
  }

  #setFilter(change: Partial<Filter>): void {
    this.#filter = { ...this.#filter, ...change };
    this.#drawn = BATCH;
    this.#activate(undefined);
    this.#init.reveal();
  }

  #activate(value: string | undefined): void {
    this.#active = value;
    this.#view.update();
  }
}
