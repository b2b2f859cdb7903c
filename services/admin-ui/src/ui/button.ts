import { html, type TemplateResult } from "lit";

export function button(label: unknown, onClick: () => void, { disabled = false } = {}): TemplateResult {
  // A button that became `disabled` under the keyboard's focus would drop it.
  return html`<button
    type="button"
    class="button"
    part="button"
    aria-disabled=${disabled}
    @click=${() => disabled || onClick()}
  >
    ${label}
  </button>`;
}
