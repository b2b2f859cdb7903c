import { blankOf, isGroup } from "@reins/settings/form";
import { html, nothing, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { glyph } from "../../../ui/glyphs.ts";
import type { Control } from "../control.ts";

const plus = glyph("M8 3.5v9M3.5 8h9");
export const cross = glyph("m4.5 4.5 7 7m0-7-7 7");
export const up = glyph("M8 12.5v-9m-3.5 3.5L8 3.5 11.5 7");
export const down = glyph("M8 3.5v9M4.5 9 8 12.5 11.5 9");
export const padlock = glyph("M4 7.25h8v6H4zm1.5 0V5a2.5 2.5 0 0 1 5 0v2.25");

interface Action {
  /** `link` stands in a line of small text, and `tool` shows only a glyph. */
  look: "button" | "link" | "tool";
  /** Says which field it acts on. */
  name: string;
  content: unknown;
  id?: string;
  disabled?: boolean;
  onClick(): void;
}

/** Ends a list or a map. It names its owner once there are rows in between. */
export function addButton(
  { id, label, t }: Control,
  isEmpty: boolean,
  onClick: () => void,
  disabled = false,
): TemplateResult {
  const name = t("addTo", { label });
  const content = html`${plus}<span class="truncate">${isEmpty ? t("add") : name}</span>`;
  return html`<div class="adding">
    ${action({ look: "button", id: `${id}-add`, name, content, disabled, onClick })}
  </div>`;
}

/** Opens a group or a tuple that is only there on demand. */
export function setUpButton(control: Control): unknown {
  const { field, form, id, label, t } = control;
  const onClick = (): void => {
    // Only this layer's null hides the inherited group.
    if (field.origin === "own" && isGroup(field.beneath?.value)) control.set(undefined);
    else control.chooseBranch(blankOf(field), { isBlank: true });
    form.focus(`${id}-body`);
  };
  const name = t("setUpNamed", { label });
  return control.disabled
    ? nothing
    : action({ look: "button", id, name, content: [plus, t("setUp")], onClick });
}

export function action({ look, name, content, id, disabled = false, onClick }: Action): TemplateResult {
  // A button that became `disabled` under the keyboard's focus would drop it.
  return html`<button
    type="button"
    id=${ifDefined(id)}
    class=${look}
    part="button"
    title=${ifDefined(look === "tool" ? name : undefined)}
    aria-label=${name}
    aria-disabled=${disabled}
    @click=${() => disabled || onClick()}
  >
    ${content}
  </button>`;
}
