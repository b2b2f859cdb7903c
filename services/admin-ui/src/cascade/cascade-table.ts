import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import { check, padlock } from "../ui/glyphs.ts";
import { columnKind, layerTag, type Candidate, type Column } from "./layers.ts";
import { messages } from "./messages.ts";
import { proposalTag } from "./proposal-tag.ts";
import { setInLine } from "./set-in.ts";

export interface Row {
  name: string;
  candidates: Candidate[];
  text(value: unknown): string;
}

/**
 * A row for each field and a column for each layer. Where they don't fit side by side, the styles stack a row's
 * cells, which would cost a `<table>` its roles in some browsers.
 */
export function cascadeTable(view: View, columns: Column[], rows: Row[], isWhole: boolean): TemplateResult {
  const text = view.text(messages);
  const heads = columns.map(
    (column) =>
      html`<div role="columnheader" data-layer=${column.kind}>
        ${layerTag(view, column)}
        <span class="key truncate" title=${column.key ?? nothing}>${column.key}</span>
      </div>`,
  );
  return html`<div class="cascade" part="cascade" role="table" aria-label=${text("cascade")}>
    <div role="row" class="heads">
      <div role="columnheader" class="name"><span class="unseen">${text("cascadeField")}</span></div>
      ${heads}
    </div>
    ${rows.map(
      (row) =>
        html`<div role="row">
          <div role="rowheader" class="name label">${row.name}</div>
          ${columns.map((column) => cell(view, row, column, isWhole))}
        </div>`,
    )}
  </div>`;
}

function cell(view: View, row: Row, column: Column, isWhole: boolean): TemplateResult {
  const text = view.text(messages);
  const candidates = row.candidates.filter(({ layer }) => columnKind(layer) === column.kind);
  // Only a chain of replacements puts several in one cell, and it reads from its start.
  const values = candidates.toReversed().map(({ value, used, locked, setIn, proposal }) => {
    const shown = row.text(value);
    const verdict = [text(used ? "valueUsed" : "valueOverridden"), ...(locked ? [text("valueLocked")] : [])];
    return html`<span class="value ${used ? "used" : ""}" title=${shown}>
        ${locked ? padlock : used ? check : nothing}
        ${used ? html`<span class="clamp">${shown}</span>` : html`<s class="clamp">${shown}</s>`}
        <span class="unseen">(${verdict.join(", ")})</span> </span
      >${proposalTag(view, proposal)}${isWhole ? setInLine(view, setIn) : nothing}`;
  });
  return html`<div role="cell" class=${values.length > 0 ? "" : "unset"} data-layer=${column.kind}>
    ${values.length > 0 ? [layerTag(view, column), values] : nothing}
  </div>`;
}
