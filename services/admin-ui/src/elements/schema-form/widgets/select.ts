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

function modelOptions({ field, form: { models, allowedModels }, t }: Control): MenuOption[] {
  const wanted = field.hint("mode");
  const own = field.origin === "own" ? field.value : undefined;
  const names = [...(allowedModels ?? []), ...models.map(({ name }) => name)];
  if (allowedModels && typeof own === "string") names.push(own);
  return [...new Set(names)].flatMap((name): MenuOption[] => {
    const known = models.find((it) => it.name === name);
    const { label = name, replacedBy } = known ?? {};
    const title = replacedBy ? t("retired", { name: label, replacedBy }) : label;
    const isAllowed = allowedModels?.includes(name) ?? true;
    if (!isAllowed && name === own)
      return [{ value: name, title: t("notAllowed", { name: title }), isWithdrawn: true }];
    if (!isAllowed || replacedBy) return [{ value: name, title, isWithdrawn: true }];
    // A listed model whose mode nobody knows is most likely for chat. One that is only allowed suits any mode.
    return !wanted || !known || (known.mode ?? "chat") === wanted ? [{ value: name, title }] : [];
  });
}

export const model: Widget = {
  ...menuOf(
    (field, { models, allowedModels }) => isText(field) && (models.length > 0 || !!allowedModels),
    modelOptions,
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
