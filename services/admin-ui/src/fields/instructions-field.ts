import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../base/view.ts";
import type { LayerFields } from "../editing/layer-fields.ts";
import { messages } from "../editing/messages.ts";
import { lockedBy, lockHolder, lockMark } from "../locks/field-lock.ts";
import { proposedMark } from "../proposing/proposed-mark.ts";
import { onDemand, showNothing } from "../ui/on-demand.ts";
import type { Editor } from "./editor.ts";
import { fieldError, refusalOf } from "./field-error.ts";
import type { InheritedText } from "./inheritance.ts";
import { conflictChoice } from "./save-state.ts";

interface InstructionsField {
  id: string;
  label: string;
  inherited: InheritedText[];
}

const withIncludes = onDemand(() => import("./includes/included-snippets.ts"));

export function instructionsField(editor: Editor<LayerFields>, field: InstructionsField): TemplateResult {
  const { view, draft } = editor;
  const { t } = view;
  const { id, label, inherited } = field;
  const { instructions, keepInherited } = draft.fields;
  const isHidden = !!view.viewer?.hidePrompts && !draft.target.subject.project;
  const readonly = editor.readonly || isHidden || !!lockHolder(editor, "/instructions");
  const error = refusalOf(draft, "instructions");

  const onInput = (event: Event): void => {
    const text = (event.target as HTMLTextAreaElement).value;
    draft.type("instructions", text || null);
    // Clearing the box to write something else must not forget the choice.
    if (keepInherited && !text.trim()) draft.edit("keepInherited", true);
  };

  return html`<div class="field" part="field">
    <div class="wide">
      <div class="title-line">
        <label class="label" for=${id}>${label}</label>${lockMark(editor, "/instructions", label)}
        ${proposedMark(view, draft.target.subject, "instructions", "keepInherited")}
      </div>
      <p class="hint" id="${id}-hint">${t("instructionsHint")} ${view.text(messages)("includesHint")}</p>
    </div>
    <textarea
      id=${id}
      class="control"
      part="control"
      rows="4"
      aria-describedby="${id}-${error ? "fault" : "hint"}"
      aria-invalid=${!!error}
      placeholder=${isHidden ? t("textHidden") : joined(view, inherited) || (readonly ? "" : t("instructionsExample"))}
      ?readonly=${readonly}
      .value=${live(instructions ?? "")}
      @input=${onInput}
      @blur=${() => draft.blur()}
    ></textarea>
    ${fieldError(id, error)} ${conflictChoice(view, draft, "instructions", draft.storedFields.instructions)}
    ${inherited.length > 0 ? inheritedInstructions({ ...editor, readonly }, field) : nothing}
    ${includes(editor, `${instructions ?? ""}\n${joined(view, inherited)}`)}
  </div>`;
}

/** The code that lists a text's snippets is downloaded only for a text that looks as if it had some. */
function includes({ view, draft }: Editor<LayerFields>, text: string): unknown {
  if (!/\{\{ *>/.test(text)) return nothing;
  const { project } = draft.target.subject;
  return withIncludes(view, ({ includedSnippets }) => includedSnippets(view, text, project), showNothing);
}

function inheritedInstructions(
  { view, draft, readonly }: Editor<LayerFields>,
  { id, inherited }: InstructionsField,
): TemplateResult {
  const { t } = view;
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
  const quote = (parts: InheritedText[], isReplaced: boolean): unknown =>
    instructions
      ? html`<p class="quote ${isReplaced ? "replaced" : ""}" tabindex="0">${joined(view, parts)}</p>`
      : nothing;
  // A lock keeps its own text, and all that comes before it.
  const fixed = inherited.slice(0, inherited.findLastIndex(({ locked }) => locked) + 1);
  const replaceable = inherited.slice(fixed.length);
  const holder = fixed.at(-1)?.layer;
  return html`<div class="inherited wide">
    ${
      holder
        ? html`<div class="choices">
              <span class="hint lead">${t("addedToLocked")}</span>${lockedBy(view, holder)}
            </div>
            ${quote(fixed, false)}`
        : nothing
    }
    ${
      replaceable.length > 0
        ? html`<div class="choices" role="radiogroup" aria-labelledby="${id}-inherited">
              <span class="hint lead" id="${id}-inherited">${t("inheritedInstructions")}</span>
              <span class="choices"
                >${choice(true, t("addToInherited"))} ${choice(false, t("replaceInherited"))}</span
              >
            </div>
            ${quote(replaceable, !keepInherited && !!instructions?.trim())}`
        : nothing
    }
  </div>`;
}

function joined({ t }: View, parts: InheritedText[]): string {
  return parts.map(({ text }) => text ?? t("textHidden")).join("\n\n");
}
