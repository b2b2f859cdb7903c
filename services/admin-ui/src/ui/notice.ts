import { html, nothing, type TemplateResult } from "lit";
import { exclamation } from "./glyphs.ts";

export function notice(tone: "error" | "warning", content: unknown, buttons?: unknown): TemplateResult {
  return html`<div class="notice ${tone}" part="notice" role="alert">
    ${exclamation}
    <div>
      <div>${content}</div>
      ${buttons ? html`<div class="buttons">${buttons}</div>` : nothing}
    </div>
  </div>`;
}
