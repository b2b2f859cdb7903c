import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { FormIcon } from "../../elements/schema-form/types.ts";
import { translator } from "../../i18n/translate.ts";
import { avatar, type Icons } from "../avatar.ts";
import { chevron, magnifier } from "../glyphs.ts";
import { messages } from "./messages.ts";

const MAX_SHOWN = 60;

/** What the picker remembers between renders. */
export interface IconPickerState {
  isOpen?: boolean;
  search?: string;
  found?: FormIcon[] | "failed";
  /** The chosen icon, once its drawing has been asked for. */
  chosen?: FormIcon;
}

/** A button that shows an icon, and the searchable choice that it opens. It needs `icon-picker.css`. */
export interface IconPicker {
  id: string;
  label: string;
  value: string;
  inherits: boolean;
  disabled: boolean;
  describedBy?: unknown;
  language: string;
  state: IconPickerState;
  searchIcons(search: string): Promise<FormIcon[]>;
  onPick(name: string): void;
  update(): void;
  /** Renders, then focuses the element with this id. */
  focus(id: string): void;
}

export function iconButton(picker: IconPicker): TemplateResult {
  const { id, value, state } = picker;
  const name = value || translator(messages, () => picker.language)("form.chooseIcon");
  if (value && state.chosen?.name !== value) void loadDrawing(picker);
  return html`<span class="menu with-glyph">
    <button
      id=${id}
      type="button"
      class="control icon-button ${picker.inherits ? "inherits" : ""}"
      part="control"
      aria-label="${picker.label}: ${name}"
      aria-describedby=${picker.describedBy ?? nothing}
      aria-expanded=${state.isOpen ?? false}
      ?disabled=${picker.disabled}
      @click=${() => {
        state.isOpen = !state.isOpen;
        if (state.isOpen) void search(picker, "");
        picker.focus(state.isOpen ? `${id}-search` : id);
      }}
    >
      ${value && state.chosen ? drawing(state.chosen) : nothing}${name}
    </button>
    ${chevron}
  </span>`;
}

export function iconChoice(picker: IconPicker): unknown {
  const { id, state } = picker;
  if (!state.isOpen || picker.disabled) return nothing;
  const t = translator(messages, () => picker.language);
  const { found } = state;
  const closeOnKey = (event: KeyboardEvent): void => {
    const isDone = event.key === "Enter" && (event.target as HTMLInputElement).type === "radio";
    if (event.key !== "Escape" && !isDone) return;
    if (isDone) (event.target as HTMLElement).click();
    // A dialog around the form stays open.
    event.preventDefault();
    event.stopPropagation();
    state.isOpen = false;
    picker.focus(id);
  };
  const option = (icon: FormIcon): TemplateResult =>
    html`<label title=${icon.name}>
      <input
        type="radio"
        name=${id}
        aria-label=${icon.name}
        .checked=${live(icon.name === picker.value)}
        @change=${() => {
          state.chosen = icon;
          picker.onPick(icon.name);
        }}
      />${drawing(icon)}
    </label>`;
  return html`<div class="icon-picker" @keydown=${closeOnKey}>
    <span class="search with-glyph">
      <input
        id="${id}-search"
        type="search"
        class="control"
        part="control"
        aria-label=${t("form.searchIcons")}
        placeholder=${t("form.searchIcons")}
        @input=${({ target }: Event) => search(picker, (target as HTMLInputElement).value)}
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && event.preventDefault()}
      />${magnifier}
    </span>
    <div class="icons" role="radiogroup" aria-label=${t("form.icons")}>
      ${repeat(typeof found === "object" ? found : [], ({ name }) => name, option)}
    </div>
    <p class="hint" role="status">
      ${found === "failed" ? t("form.iconsFailed") : found?.length === 0 ? t("form.noIcons") : ""}
    </p>
  </div>`;
}

async function search({ state, searchIcons, update }: IconPicker, text: string): Promise<void> {
  state.search = text;
  const found = await searchIcons(text).catch(() => undefined);
  if (state.search !== text) return;
  state.found = found?.slice(0, MAX_SHOWN) ?? "failed";
  update();
}

async function loadDrawing({ state, value, searchIcons, update }: IconPicker): Promise<void> {
  const chosen: FormIcon = (state.chosen = { name: value, shapes: undefined });
  // The name alone still says which icon it is.
  const found = await searchIcons(value).catch(() => undefined);
  chosen.shapes = found?.find(({ name }) => name === value)?.shapes;
  update();
}

function drawing({ name, shapes }: FormIcon): TemplateResult {
  return avatar({ icon: name }, new Map([[name, shapes]]) as Icons);
}
