import { html, nothing, type TemplateResult } from "lit";
import type { Editor } from "../../fields/editor.ts";
import { fieldRow } from "../../fields/field-row.ts";
import { iconSearch } from "../../fields/icon-search.ts";
import { conflictChoice } from "../../fields/save-state.ts";
import { proposedMark } from "../../proposing/proposed-mark.ts";
import { button } from "../../ui/button.ts";
import styles from "../../ui/icon-picker/icon-picker.css?inline";
import {
  iconButton,
  iconChoice,
  type IconPicker,
  type IconPickerState,
} from "../../ui/icon-picker/icon-picker.ts";
import { messages } from "./messages.ts";
import type { ProfileFields } from "./profile-target.ts";

const states = new WeakMap<object, IconPickerState>();

export function iconField(
  { view, draft, readonly }: Editor<ProfileFields>,
  inherited: string,
): TemplateResult {
  const text = view.text(messages);
  const { icon } = draft.fields;
  const state = states.get(draft) ?? {};
  states.set(draft, state);
  view.useStyles(styles);

  const picker: IconPicker = {
    id: "icon",
    label: text("profileIcon"),
    value: icon ?? inherited,
    inherits: !icon,
    disabled: readonly,
    language: view.language,
    state,
    searchIcons: iconSearch(view),
    onPick: (name) => draft.edit("icon", name),
    update: view.update,
    focus(id) {
      view.update();
      void view.host.updateComplete.then(() => view.host.shadowRoot?.getElementById(id)?.focus());
    },
  };
  const inherit = (): void => {
    draft.edit("icon", null);
    picker.focus(picker.id);
  };
  return fieldRow(
    { ...picker, mark: proposedMark(view, draft.target.subject, "icon") },
    html`<div class="entry-box">
      ${iconButton(picker)} ${icon && !readonly ? button(text("profileInheritIcon"), inherit) : nothing}
    </div>`,
    iconChoice(picker),
    conflictChoice(view, draft, "icon", draft.storedFields.icon),
  );
}
