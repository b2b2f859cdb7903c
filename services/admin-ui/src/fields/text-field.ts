import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { FieldName } from "../editing/draft.ts";
import { valueAt } from "../editing/tree.ts";
import { proposedMark } from "../proposing/proposed-mark.ts";
import type { Editor } from "./editor.ts";
import { fieldError, refusalOf } from "./field-error.ts";
import { fieldRow, type Caption } from "./field-row.ts";
import { conflictChoice } from "./save-state.ts";

interface TextField<Fields> extends Caption {
  field: FieldName<Fields>;
  placeholder?: string;
  multiline?: boolean;
  /** Makes it required, and says so while it is blank. */
  whenBlank?: string;
  beside?: unknown;
}

/** A box for a text that is null when it is empty. */
export function textField<Fields extends object>(
  { view, draft, readonly }: Editor<Fields>,
  { field, placeholder, multiline, whenBlank, beside, ...caption }: TextField<Fields>,
): TemplateResult {
  const { id, hint } = caption;
  const text = (valueAt(draft.fields, field) as string | null | undefined) ?? "";
  const error = (text.trim() ? undefined : whenBlank) ?? refusalOf(draft, field);
  const describedBy = error ? `${id}-fault` : hint ? `${id}-hint` : nothing;
  const onInput = ({ target }: Event): void =>
    draft.type(field, ((target as HTMLInputElement).value || null) as never);

  const box = multiline
    ? html`<textarea
        id=${id}
        class="control short"
        part="control"
        aria-invalid=${!!error}
        aria-describedby=${describedBy}
        placeholder=${placeholder ?? nothing}
        ?readonly=${readonly}
        .value=${live(text)}
        @input=${onInput}
        @blur=${() => draft.blur()}
      ></textarea>`
    : html`<input
        id=${id}
        class="control"
        part="control"
        autocomplete="off"
        aria-describedby=${describedBy}
        aria-invalid=${!!error}
        placeholder=${placeholder ?? nothing}
        pattern=${whenBlank ? ".*\\S.*" : nothing}
        ?required=${!!whenBlank}
        ?readonly=${readonly}
        .value=${live(text)}
        @input=${onInput}
        @blur=${() => draft.blur()}
      />`;
  return fieldRow(
    { ...caption, mark: [caption.mark, proposedMark(view, draft.target.subject, field)] },
    html`<div class="entry-box">${box}${beside} ${fieldError(id, error)}</div>`,
    conflictChoice(view, draft, field, valueAt(draft.storedFields, field) as string | null),
  );
}
