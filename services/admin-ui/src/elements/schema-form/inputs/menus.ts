import { sameJson, type Option } from "@reins/settings/form";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { chevron } from "../../../ui/glyphs.ts";
import type { Control } from "../control.ts";
import { asText, optionLabel } from "../labels.ts";
import { describedBy } from "./text-box.ts";

interface Menu {
  entries: { value: unknown; label: string }[];
  chosen: unknown;
  onChoose(value: unknown): void;
  /** On Enter, and when the focus leaves. */
  onDone?: () => void;
  /** For a menu that isn't the control's main element. */
  label?: string;
  disabled?: boolean;
}

export function menu(
  control: Control,
  { entries, chosen, onChoose, onDone, label, disabled }: Menu,
): TemplateResult {
  return html`<span class="menu with-glyph">
    <select
      id=${label ? nothing : control.id}
      class="control ${chosen === undefined ? "inherits" : ""}"
      part="control"
      aria-label=${label ?? control.label}
      aria-describedby=${describedBy(control)}
      aria-invalid=${control.isInvalid}
      ?disabled=${disabled ?? control.disabled}
      @change=${({ target }: Event) => onChoose(entries[(target as HTMLSelectElement).selectedIndex]?.value)}
      @blur=${onDone}
      @keydown=${({ key }: KeyboardEvent) => (key === "Enter" ? onDone?.() : undefined)}
    >
      ${entries.map(
        ({ value, label }) =>
          html`<option
            value=${value === undefined ? "" : asText(value)}
            .selected=${live(sameJson(value, chosen))}
          >
            ${label}
          </option>`,
      )}
    </select>
    ${chevron}
  </span>`;
}

/** A withdrawn option is no choice, and only names the value that is in force or inherited. */
export type MenuOption = Option & { isWithdrawn?: boolean };

interface Choice {
  options: MenuOption[];
  /** What applies, and what would if nothing were chosen here. */
  value: unknown;
  isOwn: boolean;
  beneath?: { layer: number | null; value: unknown };
  nullable: boolean;
  onChoose(value: unknown): void;
  onDone?: () => void;
  disabled?: boolean;
}

/** A menu that starts with what it would inherit. A value that is no longer on offer stays in it. */
export function choiceMenu(control: Control, choice: Choice): TemplateResult {
  const { t, field } = control;
  const { options, value, beneath } = choice;
  const chosen = choice.isOwn || field.inList ? value : undefined;
  const entries = options
    .filter((option) => !option.isWithdrawn || sameJson(option.value, chosen))
    .map((option) => ({ value: option.value, label: optionLabel(option) }));
  if (choice.nullable) entries.unshift({ value: null, label: `(${t("noValueWord")})` });
  if (chosen !== undefined && !entries.some((entry) => sameJson(entry.value, chosen)))
    entries.unshift({ value: chosen, label: t("notOnOffer", { name: asText(chosen) }) });

  const mayBeUnset = !control.rowOptions.tools && !field.inList;
  if (mayBeUnset || chosen === undefined) {
    const words = { value: nameOf(beneath?.value, options, control) };
    const label = !beneath
      ? t("unsetEntry")
      : t(beneath.layer === null ? "defaultEntry" : "inheritEntry", words);
    entries.unshift({ value: undefined, label });
  }
  return menu(control, { ...choice, entries, chosen });
}

/** A menu for the field's own value. */
export function optionMenu(control: Control, options: MenuOption[]): TemplateResult {
  const { value, origin, beneath, nullable } = control.field;
  const onChoose = (picked: unknown): void => control.set(picked);
  return choiceMenu(control, { options, value, isOwn: origin === "own", beneath, nullable, onChoose });
}

export function nameOf(value: unknown, options: Option[], { t }: Control): string {
  if (value === null) return t("noValueWord");
  return optionLabel(options.find((option) => sameJson(option.value, value)) ?? { value });
}
