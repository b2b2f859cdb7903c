import type { Field } from "@reins/settings/form";
import type { Control, Widget } from "../control.ts";
import { nameOf, optionMenu, type MenuOption } from "../inputs/menus.ts";
import { isText } from "./text.ts";

function menuOf(fits: Widget["fits"], optionsOf: (control: Control) => MenuOption[]): Widget {
  return {
    fits,
    isMenu: () => true,
    describe: (value, control) => nameOf(value, optionsOf(control), control),
    input: (control) => optionMenu(control, optionsOf(control)),
  };
}

export const hasOptions = (field: Field): boolean =>
  field.variant.options !== undefined && field.variants.length === 1;

export const select = menuOf(hasOptions, ({ field }) => field.variant.options ?? []);

export const model: Widget = {
  ...menuOf(
    (field, { models }) => isText(field) && models.length > 0,
    ({ field, form, t }) => {
      const wanted = field.hint("mode");
      return form.models.flatMap(({ name, label, mode, replacedBy }): MenuOption[] => {
        // A retired model is listed only to mark a value that still names it.
        if (replacedBy)
          return [{ value: name, title: t("retired", { name: label, replacedBy }), isRetired: true }];
        // A model whose mode nobody knows is most likely for chat.
        return !wanted || (mode ?? "chat") === wanted ? [{ value: name, title: label }] : [];
      });
    },
  ),
  isDefaultFor: () => false,
};

export const agent: Widget = {
  ...menuOf(
    (field, { agents }) => isText(field) && agents.length > 0,
    ({ form }) => form.agents.map(({ key, name }) => ({ value: key, title: name })),
  ),
  isDefaultFor: () => false,
};
