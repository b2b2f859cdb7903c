import { html, nothing, type TemplateResult } from "lit";
import { canAdminister } from "../../client/permissions.ts";
import type { LayerFields } from "../../editing/layer-fields.ts";
import { parameterEntries, PROVIDER_OPTIONS } from "../../editing/parameters.ts";
import { isWithin, same, valueAt, withValueAt, type Pointer } from "../../editing/tree.ts";
import { lockHolder } from "../../locks/field-lock.ts";
import { callName, callText } from "../call-text.ts";
import type { Editor } from "../editor.ts";
import { fieldMarks } from "../field-marks.ts";
import { messages } from "./messages.ts";
import type { CallSection } from "./section.ts";
import { readProviderOptions, type Reading } from "./notation.ts";
import {
  conflictsAt,
  errorLine,
  focusAfterRender,
  linkButton,
  originText,
  ownValue,
  refusalAt,
} from "./row-parts.ts";
import { typedBox } from "./typed-box.ts";
import { TypedTexts } from "./typed-texts.ts";

const EXAMPLE = `{ "openai": { "store": false } }`;

/** This layer's options as JSON, and beneath it each option in force, to be dropped or locked on its own. */
export function providerOptions(editor: Editor<LayerFields>, section: CallSection): TemplateResult {
  const { view, draft } = editor;
  // An option can name another model, or a dearer tier of the same.
  const isAdminOnly = !!section.models.allowed && !canAdminister(view);
  const readonly = editor.readonly || isAdminOnly || !!lockHolder(editor, PROVIDER_OPTIONS);
  const text = view.text(messages);
  const id = `${section.id}-providerOptions`;
  const label = callName(view, PROVIDER_OPTIONS);
  const own = valueAt(draft.fields, PROVIDER_OPTIONS);
  const texts = TypedTexts.of(draft);
  const typed = texts.at(PROVIDER_OPTIONS);
  const paths = new Set([
    ...[...section.inherited.keys()].filter((path) => isWithin(path, PROVIDER_OPTIONS)),
    ...parameterEntries(own, PROVIDER_OPTIONS).map(([path]) => path),
  ]);

  /** The first locked option to which a text gives another value than the stored one. */
  const lockedIn = ({ value }: NonNullable<Reading>): string | undefined => {
    const fields = withValueAt(draft.fields, PROVIDER_OPTIONS, value);
    return [...paths].find((path) => {
      const wanted = valueAt(fields, path);
      // What lies unused under a further layer's lock may be cleared.
      const isAllowed = wanted === undefined && editor.locks?.has(path);
      return lockHolder(editor, path) && !isAllowed && !same(wanted, valueAt(draft.storedFields, path));
    });
  };
  const read = (json: string): Reading => {
    const reading = readProviderOptions(json);
    return reading && !lockedIn(reading) ? reading : undefined;
  };
  const whyRejected = (json: string): string => {
    const reading = readProviderOptions(json);
    const locked = reading && lockedIn(reading);
    return locked
      ? text("callOptionLocked", { name: callName(view, locked) })
      : text("callNotOptions", { example: EXAMPLE });
  };
  const error = typed?.isRejected ? whyRejected(typed.text) : refusalAt(editor, PROVIDER_OPTIONS);
  const clearText = (): void => {
    texts.forget(PROVIDER_OPTIONS);
    view.update();
    focusAfterRender(view, id);
  };

  return html`<div class="field" part="field">
    <div class="wide">
      <label class="label" for=${id}>${label}</label>
      <p class="hint" id="${id}-hint">
        ${isAdminOnly ? text("callOptionsAdminOnly") : text("callHint.providerOptions", { example: EXAMPLE })}
      </p>
    </div>
    <div class="call-box wide">
      ${typedBox(
        { ...editor, readonly },
        {
          id,
          path: PROVIDER_OPTIONS,
          text: JSON.stringify(own, null, 2) ?? "",
          placeholder: view.t("notSet"),
          isInvalid: !!error,
          read,
        },
      )}
      ${errorLine(id, error)}
      <div class="origin hint">
        ${typed?.isRejected ? linkButton(text("callUndoTyping"), label, clearText) : nothing}
      </div>
      <ul id="${id}-origin">
        ${[...paths].map((path) => optionLine({ ...editor, readonly: readonly || typed?.isValue === false }, section, path as Pointer, id))}
      </ul>
    </div>
    ${conflictsAt(editor, PROVIDER_OPTIONS)}
  </div>`;
}

function optionLine(
  editor: Editor<LayerFields>,
  section: CallSection,
  path: Pointer,
  boxId: string,
): TemplateResult {
  const { view, draft } = editor;
  const text = view.text(messages);
  const name = callName(view, path);
  const own = ownValue(editor, path);
  const inherited = section.inherited.get(path);
  const set = (value: null | undefined): void => {
    draft.edit(path, value);
    draft.finish();
    focusAfterRender(view, boxId);
  };
  // A null around the option, which drops a whole provider, has a line of its own.
  const isSetHere = parameterEntries(draft.fields.parameters).some(([it]) => it === path);
  const mayChange = !editor.readonly && !lockHolder(editor, path);
  return html`<li class="origin hint">
    <code class="truncate">${name}: ${callText(view, path, own === undefined ? inherited?.value : own)}</code>
    <span>${originText(view, path, inherited, own !== undefined)}</span>
    ${mayChange && isSetHere && (inherited || own === null) ? linkButton(text("callInherit"), name, () => set(undefined)) : nothing}
    ${mayChange && own !== null && inherited?.value != null ? linkButton(text("callDrop"), name, () => set(null)) : nothing}
    ${fieldMarks(editor, path, name)}
  </li>`;
}
