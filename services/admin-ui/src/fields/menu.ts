import { html, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";
import type { View } from "../base/view.ts";
import { chevron } from "../ui/glyphs.ts";

export interface MenuOption {
  value: string;
  label: string;
  description?: string;
}

export interface MenuGroup {
  label: string;
  options: MenuOption[];
}

interface Menu {
  id?: string;
  label: string;
  readonly: boolean;
  /** With an `id`, the `fieldError` of that id says why. */
  isInvalid?: boolean;
  /** What applies when nothing is chosen. Without it, something must be. */
  inherited?: string | null;
  entries: (MenuOption | MenuGroup)[];
  /** `isMarked` says that its label already tells why it isn't on offer. */
  chosen: (MenuOption & { isMarked?: boolean }) | null;
  onChoose(value: string | null): void;
}

/** A menu that starts with what it would inherit. A stored choice that is no longer on offer stays in it. */
export function menu(
  { t }: View,
  { id, label, readonly, isInvalid, inherited, entries, chosen, onChoose }: Menu,
): TemplateResult {
  const option = ({ value, label, description }: MenuOption): TemplateResult =>
    html`<option
      value=${value}
      title=${ifDefined(description)}
      .text=${label}
      .selected=${live(value === (chosen?.value ?? ""))}
    ></option>`;
  const offered = entries.flatMap((entry) => ("options" in entry ? entry.options : entry));
  const nothingChosen = { value: "", label: inherited ? t("inherit", { value: inherited }) : t("notSet") };
  const leading = inherited === undefined ? [] : [nothingChosen];
  if (chosen && !offered.some(({ value }) => value === chosen.value)) {
    leading.push(chosen.isMarked ? chosen : { ...chosen, label: t("unavailable", { name: chosen.label }) });
  }

  return html`<span class="menu with-glyph">
    <select
      id=${ifDefined(id)}
      class="control ${chosen ? "" : "inherits"}"
      part="control"
      aria-label=${label}
      aria-invalid=${!!isInvalid}
      aria-describedby=${ifDefined(isInvalid && id ? `${id}-fault` : undefined)}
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
