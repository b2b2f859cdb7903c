import {
  iconButton,
  iconChoice,
  type IconPicker,
  type IconPickerState,
} from "../../../ui/icon-picker/icon-picker.ts";
import type { Control, Widget } from "../control.ts";
import { describedBy } from "../inputs/text-box.ts";
import { isText } from "./text.ts";

export const icon: Widget = {
  fits: (field, { searchIcons }) => isText(field) && searchIcons !== undefined,
  isDefaultFor: () => false,
  input: (control) => iconButton(pickerOf(control)),
  body: (control) => iconChoice(pickerOf(control)),
};

function pickerOf(control: Control): IconPicker {
  const { id, label, inherits, disabled, field, form, state } = control;
  return {
    id,
    label,
    inherits,
    disabled,
    value: typeof field.value === "string" ? field.value : "",
    describedBy: describedBy(control),
    language: form.language,
    state: state.widgetState<IconPickerState>(),
    searchIcons: async (search) => (await form.searchIcons?.(search)) ?? [],
    onPick: (name) => control.set(name),
    update: form.update,
    focus: form.focus,
  };
}
