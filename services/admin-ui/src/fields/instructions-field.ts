import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Editor } from "./editor.ts";
import { conflictChoice } from "./save-state.ts";

export interface InstructionFields {
  instructions: string | null;
  keepInherited: boolean;
}

interface InstructionsField {
  id: string;
  label: string;
  inherited: string;
}

/** The server keeps no record that holds `keepInherited` alone, so the choice is sent with the first text. */
export function waitsForInstructions(field: string, { instructions }: InstructionFields): boolean {
  return field === "keepInherited" && !instructions?.trim();
}

export function instructionsField<Fields extends InstructionFields>(
  anyEditor: Editor<Fields>,
  field: InstructionsField,
): TemplateResult {
  const editor = anyEditor as unknown as Editor<InstructionFields>;
  const { view, draft, readonly } = editor;
  const { t } = view;
  const { id, label, inherited } = field;
  const { instructions, keepInherited } = draft.fields;

  const onInput = (event: Event): void => {
    const text = (event.target as HTMLTextAreaElement).value;
    draft.edit("instructions", text || null);
    // Clearing the box to write something else must not forget the choice.
    if (keepInherited && !text.trim()) draft.edit("keepInherited", true);
  };

  return html`<div class="field" part="field">
    <div class="wide">
      <label class="label" for=${id}>${label}</label>
      <p class="hint" id="${id}-hint">${t("instructionsHint")}</p>
    </div>
    <textarea
      id=${id}
      class="control"
      part="control"
      rows="4"
      aria-describedby="${id}-hint"
      placeholder=${inherited || (readonly ? "" : t("instructionsExample"))}
      ?readonly=${readonly}
      .value=${live(instructions ?? "")}
      @focus=${() => readonly || draft.focus("instructions")}
      @input=${onInput}
      @blur=${() => draft.blur()}
    ></textarea>
    ${conflictChoice(view, draft, "instructions", draft.storedFields.instructions)}
    ${inherited ? inheritedInstructions(editor, field) : nothing}
  </div>`;
}

function inheritedInstructions(
  { view: { t }, draft, readonly }: Editor<InstructionFields>,
  { id, inherited }: InstructionsField,
): TemplateResult {
  const { instructions, keepInherited } = draft.fields;
  const choice = (keep: boolean, label: string): TemplateResult =>
    html`<label class="choice">
      <input
        type="radio"
        name="${id}-inherited"
        ?disabled=${readonly}
        .checked=${live(keep === keepInherited)}
        @change=${() => {
          draft.edit("keepInherited", keep);
          draft.finish();
        }}
      />${label}
    </label>`;

  // An empty box already shows the inherited text, as its placeholder.
  const isReplaced = !keepInherited && !!instructions?.trim();
  const text = html`<p class="quote ${isReplaced ? "replaced" : ""}" tabindex="0">${inherited}</p>`;
  return html`<div class="inherited wide">
    <div class="choices" role="radiogroup" aria-labelledby="${id}-inherited">
      <span class="hint lead" id="${id}-inherited">${t("inheritedInstructions")}</span>
      ${choice(true, t("addToInherited"))} ${choice(false, t("replaceInherited"))}
    </div>
    ${instructions ? text : nothing}
  </div>`;
}
