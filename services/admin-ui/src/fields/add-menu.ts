import { html, type TemplateResult } from "lit";
import { isStep } from "../editing/stepping.ts";
import { chevron } from "../ui/glyphs.ts";
import type { MenuOption } from "./menu.ts";

interface AddMenu {
  id: string;
  label: string;
  options: MenuOption[];
  onAdd: (value: string) => void;
}

/** A menu that adds its choice to a list, and then shows its label again. */
export function addMenu({ id, label, options, onAdd }: AddMenu): TemplateResult {
  const add = ({ target }: Event): void => {
    const select = target as HTMLSelectElement;
    const { value } = select;
    select.value = "";
    if (value) onAdd(value);
  };
  // Keys change a closed menu at each step, so their choice waits for Enter or for the focus to leave.
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !(event.target as HTMLSelectElement).value) return;
    event.preventDefault();
    add(event);
  };
  return html`<span class="menu with-glyph">
    <select
      id=${id}
      class="control inherits"
      part="control"
      aria-label=${label}
      @change=${(event: Event) => isStep() || add(event)}
      @keydown=${onKey}
      @blur=${add}
    >
      <option value="">${label}…</option>
      ${options.map(({ value, label }) => html`<option value=${value} .text=${label}></option>`)}
    </select>
    ${chevron}
  </span>`;
}
