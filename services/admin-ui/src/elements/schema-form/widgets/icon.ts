import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { avatar, type Icons } from "../../../ui/avatar.ts";
import { chevron, magnifier } from "../../../ui/glyphs.ts";
import type { Control, Widget } from "../control.ts";
import { describedBy } from "../inputs/text-box.ts";
import type { FormIcon } from "../types.ts";
import { isText } from "./text.ts";

const MAX_SHOWN = 60;

interface Picker {
  isOpen: boolean;
  search: string;
  found: FormIcon[] | "failed";
  /** The chosen icon, once its drawing has been asked for. */
  chosen: FormIcon;
}

export const icon: Widget = {
  fits: (field, { searchIcons }) => isText(field) && searchIcons !== undefined,
  isDefaultFor: () => false,
  input(control) {
    const { field, form, state, t } = control;
    const picker = state.widgetState<Picker>();
    const name = typeof field.value === "string" ? field.value : "";
    if (name && picker.chosen?.name !== name) void loadDrawing(control, name);
    return html`<span class="menu with-glyph">
      <button
        id=${control.id}
        type="button"
        class="control icon-button ${control.inherits ? "inherits" : ""}"
        part="control"
        aria-label="${control.label}: ${name || t("chooseIcon")}"
        aria-describedby=${describedBy(control)}
        aria-expanded=${picker.isOpen ?? false}
        ?disabled=${control.disabled}
        @click=${() => {
          picker.isOpen = !picker.isOpen;
          if (picker.isOpen) void search(control, "");
          form.focus(picker.isOpen ? `${control.id}-search` : control.id);
        }}
      >
        ${name && picker.chosen ? drawing(picker.chosen) : nothing}${name || t("chooseIcon")}
      </button>
      ${chevron}
    </span>`;
  },
  body: (control) =>
    control.state.widgetState<Picker>().isOpen && !control.disabled ? results(control) : nothing,
};

function results(control: Control): TemplateResult {
  const { field, form, state, t, id } = control;
  const picker = state.widgetState<Picker>();
  const { found } = picker;
  const icons = typeof found === "object" ? found : [];
  const closeOnKey = (event: KeyboardEvent): void => {
    const isDone = event.key === "Enter" && (event.target as HTMLInputElement).type === "radio";
    if (event.key !== "Escape" && !isDone) return;
    if (isDone) (event.target as HTMLElement).click();
    // A dialog around the form stays open.
    event.preventDefault();
    event.stopPropagation();
    picker.isOpen = false;
    form.focus(id);
  };
  return html`<div class="icon-picker" @keydown=${closeOnKey}>
    <span class="search with-glyph">
      <input
        id="${id}-search"
        type="search"
        class="control"
        part="control"
        aria-label=${t("searchIcons")}
        placeholder=${t("searchIcons")}
        @input=${({ target }: Event) => search(control, (target as HTMLInputElement).value)}
      />${magnifier}
    </span>
    <div class="icons" role="radiogroup" aria-label=${t("icons")}>
      ${repeat(
        icons,
        ({ name }) => name,
        (one) =>
          html`<label title=${one.name}>
            <input
              type="radio"
              name=${id}
              aria-label=${one.name}
              .checked=${live(one.name === field.value)}
              @change=${() => {
                picker.chosen = one;
                control.set(one.name);
              }}
            />${drawing(one)}
          </label>`,
      )}
    </div>
    <p class="hint" role="status">
      ${found === "failed" ? t("iconsFailed") : found?.length === 0 ? t("noIcons") : ""}
    </p>
  </div>`;
}

async function search({ form, state }: Control, text: string): Promise<void> {
  const picker = state.widgetState<Picker>();
  picker.search = text;
  const found = await form.searchIcons?.(text).catch(() => undefined);
  if (picker.search !== text) return;
  picker.found = found?.slice(0, MAX_SHOWN) ?? "failed";
  form.update();
}

async function loadDrawing({ form, state }: Control, name: string): Promise<void> {
  const chosen: FormIcon = (state.widgetState<Picker>().chosen = { name, shapes: undefined });
  // The name alone still says which icon it is.
  const found = await form.searchIcons?.(name).catch(() => undefined);
  chosen.shapes = found?.find((one) => one.name === name)?.shapes;
  form.update();
}

function drawing({ name, shapes }: FormIcon): TemplateResult {
  return avatar({ icon: name }, new Map([[name, shapes]]) as Icons);
}
