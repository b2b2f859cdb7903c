import { html, nothing } from "lit";
import type { Draft } from "../editing/draft.ts";
import { overlaps } from "../editing/tree.ts";

/** What the server refused this field for, until the field is changed. */
export function refusalOf<Fields extends object>(draft: Draft<Fields>, field: string): string | undefined {
  return draft.problems.find(({ path }) => path && overlaps(path, field))?.message;
}

/** Stands beneath the control with this id, which names it in `aria-describedby`. */
export function fieldError(id: string, error: string | undefined): unknown {
  return error ? html`<p class="hint fault" id="${id}-fault">${error}</p>` : nothing;
}
