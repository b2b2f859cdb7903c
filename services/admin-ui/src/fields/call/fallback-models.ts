import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { LayerFields } from "../../editing/layer-fields.ts";
import { FALLBACK_MODELS } from "../../editing/parameters.ts";
import { lockHolder } from "../../locks/field-lock.ts";
import { glyph } from "../../ui/glyphs.ts";
import { addMenu } from "../add-menu.ts";
import { callName, callText } from "../call-text.ts";
import type { Editor } from "../editor.ts";
import { fieldMarks } from "../field-marks.ts";
import { fieldRow } from "../field-row.ts";
import { menu } from "../menu.ts";
import { inheritedModelLabel, offeredModels, ownModelLabel } from "../model-menu.ts";
import { isAllowed, type Models } from "../models.ts";
import { conflictChoice } from "../save-state.ts";
import { messages } from "./messages.ts";
import type { CallSection } from "./section.ts";
import { errorLine, focusAfterRender, originText, ownValue, refusalAt } from "./row-parts.ts";

const up = glyph("M8 12.5v-9m-3.5 3.5L8 3.5 11.5 7");
const down = glyph("M8 3.5v9M4.5 9 8 12.5 11.5 9");
const cross = glyph("m4.5 4.5 7 7m0-7-7 7");

/** By draft, the last list that had models, so that passing "None" in the menu doesn't lose it. */
const lastLists = new WeakMap<object, string[]>();

interface List {
  id: string;
  names: string[];
  models: Models;
  set(names: string[]): void;
}

/** A menu that chooses between the inherited list, none and a list of this layer's own, and then that list. */
export function fallbackModels(unlocked: Editor<LayerFields>, section: CallSection): TemplateResult {
  const { view, draft } = unlocked;
  const editor = { ...unlocked, readonly: unlocked.readonly || !!lockHolder(unlocked, FALLBACK_MODELS) };
  const text = view.text(messages);
  const id = `${section.id}-fallbackModels`;
  const label = callName(view, FALLBACK_MODELS);
  const { models } = section;
  const own = (ownValue(editor, FALLBACK_MODELS) ?? null) as string[] | null;
  const inherited = section.inherited.get(FALLBACK_MODELS);
  const inheritedNames = (inherited?.value ?? []) as string[];
  // An inherited list may name any model, but its copy in this layer only allowed ones.
  const adopted = inheritedNames.filter((name) => isAllowed(models, name));
  if (own?.length) lastLists.set(draft, own);
  const ownList = lastLists.get(draft) ?? adopted;
  const set = (names: string[] | null): void => {
    draft.edit("fallbackModels", names);
    draft.finish();
  };

  const none = { value: "none", label: text("fallbacksNone") };
  const listed = { value: "own", label: text("fallbacksOwn") };
  const inheritedLabels = inheritedNames.map((name) => inheritedModelLabel(view, models, name));
  const list = { id, names: own ?? adopted, models, set };
  const theirs = draft.storedFields.fallbackModels;
  return fieldRow(
    { id, label, hint: text("fallbacksHint"), mark: fieldMarks(unlocked, FALLBACK_MODELS, label) },
    html`<div class="call-box">
      ${menu(view, {
        id,
        label,
        readonly: editor.readonly,
        inherited: inherited ? callText(view, FALLBACK_MODELS, inheritedLabels) : null,
        entries: ownList.length > 0 ? [none, listed] : [none],
        chosen: own && (own.length > 0 ? listed : none),
        onChoose: (choice) => set(choice === null ? null : choice === none.value ? [] : ownList),
      })}
      <div class="origin hint">${originText(view, FALLBACK_MODELS, inherited, !!own)}</div>
      ${own?.length ? orderedList(editor, list) : nothing}
      ${editor.readonly ? nothing : fallbackMenu(editor, list)}
      ${errorLine(id, refusalAt(editor, FALLBACK_MODELS))}
    </div>`,
    conflictChoice(view, draft, "fallbackModels", theirs && callText(view, FALLBACK_MODELS, theirs)),
  );
}

function orderedList(
  { view, readonly }: Editor<LayerFields>,
  { id, names, models, set }: List,
): TemplateResult {
  const text = view.text(messages);
  const item = (name: string, index: number): TemplateResult => {
    const label = ownModelLabel(view, models, name);
    const others = names.toSpliced(index, 1);
    const tool = (
      key: "fallbackUp" | "fallbackDown" | "fallbackRemove",
      content: unknown,
      to?: number,
    ): TemplateResult => {
      const toolId = `${id}-${key}-${encodeURIComponent(name)}`;
      const isAtEnd = to === -1 || to === names.length;
      const onClick = (): void => {
        if (isAtEnd) return;
        set(to === undefined ? others : others.toSpliced(to, 0, name));
        // Moving an element takes the focus from it.
        focusAfterRender(view, to === undefined ? id : toolId);
      };
      return html`<button
        type="button"
        id=${toolId}
        class="tool"
        part="button"
        title=${text(key, { name: label })}
        aria-label=${text(key, { name: label })}
        aria-disabled=${isAtEnd}
        @click=${onClick}
      >
        ${content}
      </button>`;
    };
    return html`<li>
      <span class="hint">${index + 1}</span><span class="model">${label}</span>
      ${readonly ? nothing : [tool("fallbackUp", up, index - 1), tool("fallbackDown", down, index + 1), tool("fallbackRemove", cross)]}
    </li>`;
  };
  return html`<ol class="fallbacks" aria-label=${callName(view, FALLBACK_MODELS)} aria-live="polite">
    ${repeat(names, (name) => name, item)}
  </ol>`;
}

/** Adds to the list in force, which may be the inherited one. */
function fallbackMenu({ view }: Editor<LayerFields>, { id, names, models, set }: List): TemplateResult {
  return addMenu({
    id: `${id}-add`,
    label: view.text(messages)("fallbackAdd"),
    options: offeredModels(models).filter(({ value }) => !names.includes(value)),
    onAdd: (name) => set([...names, name]),
  });
}
