import { blankOf, isArray, itemOf, losesSecrets, storedItems, tupleLength } from "@reins/settings/form";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Control, Widget } from "../control.ts";
import { action, addButton, cross, down, setUpButton, up } from "../inputs/buttons.ts";
import { FieldState } from "../field-state.ts";
import { holdBlank } from "../hold.ts";
import { localized } from "../labels.ts";

/** A repeater. A tuple is one whose first rows are fixed. */
export const list: Widget = {
  fits: (field) => field.variant.type === "array",
  input: (control) => (isClosed(control) ? setUpButton(control) : nothing),
  body(control) {
    if (isClosed(control)) return nothing;
    const { field, form, state, t } = control;
    const fixed = tupleLength(field);
    const items = isArray(field.value) ? field.value : [];
    const slots = Array.from({ length: Math.max(fixed, items.length) }, (_, index) => items[index]);
    const rows = state.rowsFor(slots).map((row, index) => {
      const item = itemOf(field, index);
      // A row that was removed under somebody's fingers starts again from their text.
      if (index >= slots.length && row.hold?.reason !== "new")
        holdBlank(item, row, row.hold?.value ?? blankOf(row.shown ?? item));
      const numbered = `${control.label}${typeof field.place.key === "number" ? "." : " "}${index + 1}`;
      const rowOptions =
        index < fixed
          ? { label: localized(item.hint("label"), form.locale) ?? item.title ?? numbered }
          : { label: numbered, tools: tools(control, row, index, numbered) };
      return { row, content: control.child(item, rowOptions, row) };
    });
    const takesMore = itemOf(field, slots.length).variants.length > 0;
    const isFull = slots.length >= Number(field.keyword("maxItems") ?? Infinity);
    return html`<div class="members">
      ${losesSecrets(field) && !control.disabled ? html`<p class="hint aside">${t("losesSecrets")}</p>` : nothing}
      ${repeat(
        rows,
        ({ row }) => row,
        ({ content }) => content,
      )}
      ${
        control.replaceable && takesMore && !(isFull && slots.length === fixed)
          ? addButton(control, rows.length === 0, () => add(control, slots.length), isFull)
          : rows.length === 0
            ? html`<p class="hint aside">${t("none")}</p>`
            : nothing
      }
    </div>`;
  },
};

function isClosed({ field, state }: Control): boolean {
  return tupleLength(field) > 0 && !isArray(field.value) && field.onDemand && !state.isTyping;
}

function tools(control: Control, row: FieldState, index: number, label: string): TemplateResult {
  const { field, form, state, t } = control;
  const items = storedItems(field);
  const isNew = row.hold?.reason === "new";
  const move = (to: number): void => {
    state.rows = moved(state.rows, index, to);
    control.set(moved(items, index, to));
    form.announce(t("moved", { position: to + 1, count: items.length }));
  };
  const remove = (): void => {
    state.rows = state.rows.toSpliced(index, 1);
    if (!isNew) control.set(items.toSpliced(index, 1));
    form.announce(t("removed", { label }));
    form.focus(`${control.id}-add`);
  };
  const tool = (name: string, content: unknown, onClick: () => void, disabled = false): TemplateResult =>
    action({ look: "tool", name, content, onClick, disabled });
  return html`${
    control.replaceable
      ? [
          tool(t("moveUp", { label }), up, () => move(index - 1), isNew || index === tupleLength(field)),
          tool(t("moveDown", { label }), down, () => move(index + 1), index >= items.length - 1),
          tool(t("remove", { label }), cross, remove),
        ]
      : nothing
  }`;
}

/** Leads to the row that isn't finished yet, or else starts one. */
function add({ field, form, state }: Control, index: number): void {
  const row = state.rows[index] ?? new FieldState();
  if (!row.hold) {
    holdBlank(itemOf(field, index), row);
    state.rows = [...state.rows, row];
  }
  form.focus(`${row.id}-field`);
}

function moved<Item>(items: Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from] as Item);
}
