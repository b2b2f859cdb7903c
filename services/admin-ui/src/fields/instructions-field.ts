import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../base/view.ts";
import type { Draft } from "../editing/draft.ts";
import { conflictChoice } from "./save-state.ts";

export interface InstructionFields {
  instructions: string | null;
  keepInherited: boolean;
}

interface InstructionsField {
  id: string;
  label: string;
  inherited: string;
  /** Without it, typing is saved when the box loses the focus. */
  saveDelayMs?: number;
}

/** The server keeps no record that holds `keepInherited` alone, so the choice is sent with the first text. */
export function waitsForInstructions(field: PropertyKey, { instructions }: InstructionFields): boolean {
  return field === "keepInherited" && !instructions?.trim();
}

export function instructionsField<Fields extends InstructionFields>(
  view: View,
  anyDraft: Draft<Fields>,
  field: InstructionsField,
): TemplateResult {
  const { t } = view;
  const { id, label, inherited, saveDelayMs } = field;
  const draft = anyDraft as unknown as Draft<InstructionFields>;
  const { instructions, keepInherited } = draft.fields;

  const onInput = (event: Event): void => {
    const text = (event.target as HTMLTextAreaElement).value;
    draft.edit("instructions", text || null);
    // Clearing the box to write something else must not forget the choice.
    if (keepInherited && !text.trim()) draft.edit("keepInherited", true);
    if (saveDelayMs !== undefined) draft.saveIn(saveDelayMs);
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
      placeholder=${inherited || (view.readonly ? "" : t("instructionsExample"))}
      ?readonly=${view.readonly}
      .value=${live(instructions ?? "")}
      @focus=${() => view.readonly || draft.focus("instructions")}
      @input=${onInput}
      @blur=${() => draft.blur()}
    ></textarea>
    ${conflictChoice(view, draft, "instructions", draft.storedFields.instructions)}
    ${inherited ? inheritedInstructions(view, draft, field) : nothing}
  </div>`;
}

function inheritedInstructions(
  { t, readonly }: View,
  draft: Draft<InstructionFields>,
  { id, inherited, saveDelayMs = 0 }: InstructionsField,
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
          draft.saveIn(saveDelayMs);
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
