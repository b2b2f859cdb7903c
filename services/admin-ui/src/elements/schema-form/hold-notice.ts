import { dropsSecrets, storedAt, type Field } from "@reins/settings/form";
import { html, nothing, type TemplateResult } from "lit";
import type { Control } from "./control.ts";
import { gapsIn } from "./gaps.ts";
import { action } from "./inputs/buttons.ts";
import { labelOf } from "./labels.ts";

/** Says why a held value isn't applied yet. */
export function holdMessage(control: Control): string | undefined {
  const { field, state, stored, rowOptions, t } = control;
  if (!state.hold) return undefined;
  // A map's entry is disabled until it has a name.
  const lacking = rowOptions.disabled ? [t("name")] : gapsIn(field, state).map((gap) => nameOf(gap, control));
  return [
    t("held"),
    lacking.length > 0 && t("heldNeeds", { fields: lacking.join(", ") }),
    dropsSecrets(storedAt(stored), state.hold.value) && t("heldDropsSecret"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Stands in for a held field's origin, with the ways to end the hold. */
export function holdActions(control: Control): TemplateResult {
  const { field, form, state, rowOptions, id, label, t } = control;
  const link = (key: "apply" | "discard", run: () => void): TemplateResult =>
    action({
      look: "link",
      name: control.parent ? t(`${key}Named`, { label }) : t(key),
      content: t(key),
      onClick() {
        run();
        form.commit();
        form.focus(`${id}-field`);
      },
    });
  // A nearer layer may supply a required value, but not inside a list, where its absence would stop every run.
  const isIncomplete = gapsIn(field, state).some(
    (gap) => gap.value === undefined && (gap.path === field.path || (gap.inList && gap.place.required)),
  );
  // A new row or entry has a button that removes it.
  const mayDiscard = !rowOptions.tools || state.hold?.reason !== "new";
  return html`<div class="origin" part="origin">
    ${control.disabled || isIncomplete ? nothing : link("apply", () => control.release())}
    ${mayDiscard ? link("discard", () => state.clear()) : nothing}
  </div>`;
}

/** The labels on the way from the held field down to this one. */
function nameOf(gap: Field, { field, form, t }: Control): string {
  const way = [gap, ...gap.ancestors].filter(({ path }) => path.length > field.path.length).reverse();
  const names = way.map((one) =>
    typeof one.place.key === "number"
      ? t("rowNumber", { number: one.place.key + 1 })
      : labelOf(one, form.locale),
  );
  return names.join(" › ") || t("aValue");
}
