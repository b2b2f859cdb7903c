import { sameJson, storedAt, storedItems } from "@reins/settings/form";
import { html, nothing } from "lit";
import type { Control, Widget } from "../control.ts";
import { action, cross } from "../inputs/buttons.ts";
import { parseNumber } from "../inputs/numbers.ts";
import { textBox } from "../inputs/text-box.ts";
import type { Parsed } from "../field-state.ts";
import { asText } from "../labels.ts";
import { anyItemOf } from "./multiselect.ts";

export const chips: Widget = {
  fits: (field) => ["string", "number"].includes(anyItemOf(field)?.variant.type ?? ""),
  isDefaultFor(field) {
    const item = anyItemOf(field);
    return item?.variant.type === "string" && !item.hint("widget") && !item.keyword("format");
  },
  input(control) {
    const { t, form, id, label } = control;
    const items = settledItems(control);
    const remove = (index: number): void => {
      // The button is pressed after the box was left, so what was typed is an item by now.
      control.set(items.toSpliced(index, 1));
      form.focus(id);
    };
    return html`<div
      class="chips control ${control.inherits ? "inherits" : ""} ${control.disabled ? "disabled" : ""}"
      part="chips"
    >
      ${items.map((item, index) => {
        const name = t("removeFrom", { name: asText(item), label });
        return html`<span class="chip" part="chip">
          ${asText(item)}
          ${control.disabled ? nothing : action({ look: "tool", name, content: cross, onClick: () => remove(index) })}
        </span>`;
      })}
      ${textBox(control, {
        text: "",
        placeholder: control.disabled ? "" : `${t("add")}…`,
        parse: (text) => parse(text.trim(), items, control),
        onKey({ key, repeat }, box) {
          if (key === "Backspace" && !repeat && box.value === "" && items.length > 0)
            remove(items.length - 1);
        },
      })}
    </div>`;
  },
};

/** What is being typed is already the value's last item, so that a save has it, but it is no chip yet. */
function settledItems({ field, state }: Control): unknown[] {
  const widgetState = state.widgetState<{ items: unknown[] }>();
  return (widgetState.items = (state.typing && widgetState.items) ?? storedItems(field));
}

function parse(text: string, items: unknown[], control: Control): Parsed {
  const { field, state } = control;
  const item = anyItemOf(field);
  const parsed = text && item?.variant.type === "number" ? parseNumber(text, item, control) : { value: text };
  if ("error" in parsed) return parsed;
  const isRepeat = field.keyword("uniqueItems") === true && items.includes(parsed.value);
  if (text && !isRepeat) return { value: [...items, parsed.value] };
  const isOurs = state.typing && sameJson(state.typing.written, storedAt(field));
  return { value: isOurs ? state.typing?.before : storedAt(field) };
}
