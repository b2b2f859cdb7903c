import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import { chevron } from "./glyphs.ts";

export interface Row {
  key: string;
  name: string;
  icon: unknown;
  /** Beneath the name. */
  hint: unknown;
  /** At the end of the line. */
  aside: unknown;
  details(): unknown;
}

/** The rows of a list that open to their details, which load only then. It needs `panel-parts.css`. */
export class ExpandableRows {
  readonly #view: View;
  readonly #open = new Set<string>();

  constructor(view: View) {
    this.#view = view;
  }

  isOpen(key: string): boolean {
    return this.#open.has(key);
  }

  row(row: Row): TemplateResult {
    const isOpen = this.isOpen(row.key);
    const toggle = (): void => {
      if (!this.#open.delete(row.key)) this.#open.add(row.key);
      this.#view.update();
    };
    return html`<li class="entry" part="row" aria-label=${row.name}>
      <div class="entry-line">
        ${chevron}${row.icon}
        <div class="entry-text">
          <div class="lead">
            <button type="button" class="label truncate" aria-expanded=${isOpen} @click=${toggle}>
              ${row.name}
            </button>
            <p class="hint truncate">${row.hint}</p>
          </div>
          <div class="aside hint">${row.aside}</div>
        </div>
      </div>
      ${isOpen ? html`<div class="entry-details panel">${row.details()}</div>` : nothing}
    </li>`;
  }
}
