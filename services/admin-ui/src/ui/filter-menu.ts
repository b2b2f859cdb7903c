import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { chevron } from "./glyphs.ts";

interface FilterMenu {
  label: string;
  /** The first entry, whose value is empty. */
  all: string;
  options: [value: string, label: string][];
  chosen: string;
  onChoose(value: string): void;
}

/** Narrows a list. It writes nothing, so it works in a read-only element too. */
export function filterMenu({ label, all, options, chosen, onChoose }: FilterMenu): TemplateResult {
  return html`<span class="menu with-glyph">
    <select
      class="control"
      part="control"
      aria-label=${label}
      @change=${(event: Event) => onChoose((event.target as HTMLSelectElement).value)}
    >
      ${[["", all], ...options].map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
    ${chevron}
  </span>`;
}
