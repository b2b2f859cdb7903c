import { html, type TemplateResult } from "lit";

/** Numbered steps side by side, for a page that has nothing to show yet. */
export function stepList(steps: { label: unknown; hint: string }[]): TemplateResult {
  return html`<ol class="steps">
    ${steps.map(
      ({ label, hint }) =>
        html`<li>
          <p class="label">${label}</p>
          <p class="hint">${hint}</p>
        </li>`,
    )}
  </ol>`;
}
