import { html, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";
import type { View } from "../base/view.ts";
import { chevron } from "../ui/glyphs.ts";

export interface MenuOption {
  value: string;
  label: string;
}

export interface MenuGroup {
  label: string;
  options: MenuOption[];
}

interface Menu {
  id?: string;
  label: string;
  readonly: boolean;
  /** What applies when nothing is chosen. Without it, something must be. */
  inherited?: string | null;
  entries: (MenuOption | MenuGroup)[];
  chosen: MenuOption | null;
  onChoose(value: string | null): void;
}

/** A menu that starts with what it would inherit. A stored choice that is no longer on offer stays in it. */
export function menu(
  { t }: View,
  { id, label, readonly, inherited, entries, chosen, onChoose }: Menu,
): TemplateResult {
  const option = ({ value, label }: MenuOption): TemplateResult =>
    html`<option value=${value} .selected=${live(value === (chosen?.value ?? ""))}>${label}</option>`;
  const offered = entries.flatMap((entry) => ("options" in entry ? entry.options : entry));
  const nothingChosen = { value: "", label: inherited ? t("inherit", { value: inherited }) : t("notSet") };
  const leading = inherited === undefined ? [] : [nothingChosen];
  if (chosen && !offered.some(({ value }) => value === chosen.value)) {
    leading.push({ value: chosen.value, label: t("unavailable", { name: chosen.label }) });
  }

  return html`<span class="menu with-glyph">
    <select
      id=${ifDefined(id)}
      class="control ${chosen ? "" : "inherits"}"
      part="control"
      aria-label=${label}
      ?disabled=${readonly}
      @change=${(event: Event) => onChoose((event.target as HTMLSelectElement).value || null)}
    >
      ${[...leading, ...entries].map((entry) =>
        "options" in entry
          ? html`<optgroup label=${entry.label}>${entry.options.map(option)}</optgroup>`
          : option(entry),
      )}
    </select>
    ${chevron}
  </span>`;
}
