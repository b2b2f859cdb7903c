import { blankOf, membersOf, storedAt, type Variant } from "@reins/settings/form";
import { nothing } from "lit";
import type { Control, Widget } from "../control.ts";
import { menu } from "../inputs/menus.ts";
import type { MessageKey } from "../messages.ts";
import { inWords, optionLabel, titleInWords } from "../labels.ts";

/** A fixed value among a union's forms, such as "auto" beside a number. The union's menu already shows it. */
export const constant: Widget = {
  fits: ({ variants, variant }) => variants.length > 1 && variant.options !== undefined,
};

/** For a union that no tag tells apart. It lists each fixed value, and each other form by its name. */
export function variantMenu(control: Control): unknown {
  const { field, state, t } = control;
  const { variants, variant, value } = field;
  if (variants.length < 2 || field.secret) return nothing;

  const names = variants.map((one) => nameOf(one, control));
  const entries = variants.flatMap(({ options }, index): { value: unknown; label: string }[] => {
    const name = names[index] ?? "";
    const label = names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${index + 1}`;
    const listed = options?.map((option) => ({ value: [index, option.value], label: optionLabel(option) }));
    return listed ?? [{ value: [index], label }];
  });
  const index = variants.indexOf(variant);
  // These forms have no box that could stand empty.
  const isUndecided =
    value == null && (variant.options ?? (variant.type === "object" && !membersOf(field).tags[0]));
  if (isUndecided) entries.unshift({ value: undefined, label: t(value === null ? "noValue" : "unsetEntry") });

  return menu(control, {
    label: variant.options ? undefined : t("typeOf", { label: control.label }),
    entries,
    chosen: isUndecided ? undefined : variant.options ? [index, value] : [index],
    disabled: !control.replaceable,
    onDone: () => control.endSteps(),
    onChoose(chosen) {
      const [next, fixed] = chosen as [number, unknown?];
      const { stored } = control;
      if (state.hold?.isMeant) state.setAside(index, field.own);
      const storedAs = state.hold ? stored.variants.indexOf(stored.variant) : index;
      if (stored.value != null) state.setAside(storedAs, storedAt(stored));
      const known = fixed ?? state.setAsideFor(next);
      // An inherited form needs no value of this layer's.
      const isInherited =
        known === undefined && stored.origin !== "own" && stored.value != null && next === storedAs;
      const isBlank = known === undefined && !isInherited;
      control.chooseBranch(isBlank ? blankOf(field.emptiedAs(next)) : known, { variant: next, isBlank });
    },
  });
}

function nameOf({ title, type, shape }: Variant, { t }: Control): string {
  if (title) return titleInWords(title);
  const properties = shape.nodes.flatMap((node) => [...node.properties.keys()]);
  return properties.slice(0, 3).map(inWords).join(", ") || (type ? t(type as MessageKey) : "JSON");
}
