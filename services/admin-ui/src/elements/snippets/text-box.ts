import { includedKeys } from "@reins/prompt/includes";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../../base/view.ts";
import type { Editor } from "../../fields/editor.ts";
import { fieldError, refusalOf } from "../../fields/field-error.ts";
import { conflictChoice } from "../../fields/save-state.ts";
import { messages } from "./messages.ts";
import type { OwnText } from "./own-text-target.ts";
import { snippetExists } from "./resources.ts";

interface TextBox {
  /** The label names it, and the hint has the id `<id>-hint`. */
  id: string;
  placeholder: string;
  /** What an emptied box stands for. */
  whenEmpty: "" | null;
}

/** Each include costs a request, and a pasted template may hold hundreds. */
const MAX_CHECKED_INCLUDES = 20;

/** The box for a snippet's text, with why it was refused, someone else's version, and its unknown includes. */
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
    ${fieldError(id, error)} ${unknownIncludes(view, text, draft.target.subject.snippet)}
    ${conflictChoice(view, draft, "text", draft.storedFields.text)}`;
}

/** The server refuses no such include, so a misspelt key would reach the model unnoticed. */
function unknownIncludes(view: View, text: string, ownKey: string | undefined): TemplateResult[] {
  return [...includedKeys(text)]
    .slice(0, MAX_CHECKED_INCLUDES)
    .filter((key) => key !== ownKey && view.read(snippetExists(key)).data === false)
    .map(
      (key) =>
        html`<p class="status unsaved wide" role="status">
          ${view.text(messages)("snippetUnknown", { key })}
        </p>`,
    );
}
