import { itemOf, sameJson, storedItems, tupleLength, type Field, type Option } from "@reins/settings/form";
import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Widget } from "../control.ts";
import { describedBy } from "../inputs/text-box.ts";
import { optionLabel } from "../labels.ts";

/** The schema of a list's items, with no item in it. */
export function anyItemOf(field: Field): Field | undefined {
  const isList = field.variant.type === "array" && tupleLength(field) === 0;
  const item = isList ? itemOf(field, Number.MAX_SAFE_INTEGER) : undefined;
  return item?.variants.length === 1 && !item.nullable && !item.secret ? item : undefined;
}

export const multiselect: Widget = {
  fits: (field) => anyItemOf(field)?.variant.options !== undefined,
  input(control) {
    const items = storedItems(control.field);
    const offered = anyItemOf(control.field)?.variant.options ?? [];
    const gone = items.filter((item) => !offered.some(({ value }) => sameJson(value, item)));
    const options: Option[] = [...offered, ...gone.map((value) => ({ value }))];
    return html`<div
      id=${control.id}
      class="options"
      role="group"
      aria-label=${control.label}
      aria-describedby=${describedBy(control)}
    >
      ${options.map((option) => {
        const others = items.filter((item) => !sameJson(item, option.value));
        const isChosen = others.length < items.length;
        return html`<label class="choice">
          <input
            type="checkbox"
            part="checkbox"
            ?disabled=${control.disabled}
            .checked=${live(isChosen)}
            @change=${() => control.set(isChosen ? others : [...items, option.value])}
          />${optionLabel(option)}
        </label>`;
      })}
    </div>`;
  },
};
