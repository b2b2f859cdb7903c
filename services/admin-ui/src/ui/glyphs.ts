import { html, type TemplateResult } from "lit";

/** A line drawing on a 16 by 16 grid. */
export function glyph(path: string): TemplateResult {
  return html`<svg class="glyph" viewBox="0 0 16 16" aria-hidden="true"><path d=${path}></path></svg>`;
}

export const chevron = glyph("m4.5 6.25 3.5 3.5 3.5-3.5");
export const check = glyph("m3.5 8.5 3 3 6-7");
export const cross = glyph("m4 4 8 8m0-8-8 8");
export const magnifier = glyph("M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9m3.4 7.9 3.1 3.1");
export const exclamation = glyph("M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5M8 5v3.5M8 11v.01");
export const padlock = glyph("M4 7.25h8v6H4zm1.5 0V5a2.5 2.5 0 0 1 5 0v2.25");
