import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Editor } from "../../fields/editor.ts";
import { fieldError, refusalOf } from "../../fields/field-error.ts";
import { includedSnippets } from "../../fields/includes/included-snippets.ts";
import { conflictChoice } from "../../fields/save-state.ts";
import type { OwnText } from "./own-text-target.ts";

interface TextBox {
  /** The label names it, and the hint has the id `<id>-hint`. */
  id: string;
  placeholder: string;
  /** What an emptied box stands for. */
  whenEmpty: "" | null;
}

/** The box for a snippet's text, with why it was refused, someone else's version, and what it includes. */
export function snippetTextBox(
  { view, draft, readonly }: Editor<OwnText>,
  { id, placeholder, whenEmpty }: TextBox,
): TemplateResult {
  const text = draft.fields.text ?? "";
  const error = refusalOf(draft, "text");
  return html`<textarea
      id=${id}
      class="control"
      part="control"
      rows="4"
      aria-describedby="${id}-${error ? "fault" : "hint"}"
      aria-invalid=${!!error}
      placeholder=${placeholder}
      ?readonly=${readonly}
      .value=${live(text)}
      @input=${({ target }: Event) => draft.type("text", (target as HTMLTextAreaElement).value || whenEmpty)}
      @blur=${() => draft.blur()}
    ></textarea>
    ${fieldError(id, error)} ${includedSnippets(view, text, draft.target.subject.project)}
    ${conflictChoice(view, draft, "text", draft.storedFields.text)}`;
}
