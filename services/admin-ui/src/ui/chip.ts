import { html, nothing, type TemplateResult } from "lit";
import { cross } from "./glyphs.ts";

interface Removal {
  /** The name of the button. */
  label: string;
  run: () => unknown;
}

/** A short text in a pill, which a button may remove. It needs `chips.css`. */
export function chip(text: string, removal?: Removal): TemplateResult {
  return html`<span class="chip">
    <span class="truncate" title=${text}>${text}</span>
    ${
      removal
        ? html`<button
            type="button"
            class="button"
            part="button"
            aria-label=${removal.label}
            @click=${removal.run}
          >
            ${cross}
          </button>`
        : nothing
    }
  </span>`;
}
