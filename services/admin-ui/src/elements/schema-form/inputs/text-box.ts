import { html, noChange, nothing, type TemplateResult } from "lit";
import { directive, Directive, type ElementPart } from "lit/directive.js";
import type { Control } from "../control.ts";
import type { Parsed } from "../field-state.ts";
import { localized } from "../labels.ts";

type Box = HTMLInputElement | HTMLTextAreaElement;

/** Writes a box's text only when it differs, and leaves the caret where it was. */
export const syncText = directive(
  class extends Directive {
    render(_text: string): unknown {
      return noChange;
    }

    override update({ element }: ElementPart, [text]: [string]): unknown {
      const box = element as Box;
      const isFocused = box.matches(":focus");
      // A date box keeps half-typed text to itself, and fires no event for it.
      if (box.value === text || (isFocused && box.validity.badInput)) return noChange;
      const { selectionStart, selectionEnd } = box;
      box.value = text;
      if (selectionStart !== null && isFocused) box.setSelectionRange(selectionStart, selectionEnd);
      return noChange;
    }
  },
);

export interface TextBox {
  /** The value as text, shown unless something is being typed. */
  text: string;
  parse(text: string, box: Box): Parsed;
  type?: string;
  inputMode?: string;
  placeholder?: string;
  /** For a box that doesn't fill its line: how many characters it shows at least. It grows with its text. */
  size?: number;
  /** For a box that isn't the control's main element. */
  label?: string;
  /** For one of several boxes that make up a value: the texts of them all, and its place among them. */
  multiPart?: { texts: string[]; index: number; isMain: boolean };
  onKey?(event: KeyboardEvent, box: Box): void;
  /** Makes it a spin button. */
  range?: { now?: number; min?: number; max?: number };
}

export function textBox(control: Control, box: TextBox): TemplateResult {
  const { range, multiPart } = box;
  const text = control.state.typing?.texts[multiPart?.index ?? 0] ?? box.text;
  return html`<input
    id=${box.label && !multiPart?.isMain ? nothing : control.id}
    class="control ${control.inherits ? "inherits" : ""}"
    part="control"
    type=${box.type ?? "text"}
    size=${box.size === undefined ? nothing : Math.max(box.size, text.length, 1)}
    role=${range ? "spinbutton" : nothing}
    inputmode=${box.inputMode ?? nothing}
    autocomplete=${box.type === "password" ? "new-password" : "off"}
    spellcheck=${box.inputMode ? "false" : nothing}
    placeholder=${placeholderOf(control, box)}
    aria-label=${box.label ?? control.label}
    aria-describedby=${describedBy(control)}
    aria-invalid=${control.isInvalid}
    aria-required=${control.field.place.required ?? nothing}
    aria-valuenow=${range?.now ?? nothing}
    aria-valuemin=${range?.min ?? nothing}
    aria-valuemax=${range?.max ?? nothing}
    ?readonly=${control.disabled}
    ${syncText(text)}
    @input=${typeInto(control, box)}
    @blur=${leave(control)}
    @keyup=${(event: KeyboardEvent) => {
      // A date box fires no `input` between being empty and being half filled.
      const { value, validity } = event.target as Box;
      if (box.type && !value && validity.badInput !== control.state.isUnreadable)
        typeInto(control, box)(event);
    }}
    @keydown=${(event: KeyboardEvent) => {
      if (control.disabled || event.isComposing) return;
      box.onKey?.(event, event.target as Box);
      if (event.key === "Enter") control.endTyping();
    }}
  />`;
}

export function textArea(control: Control, box: TextBox, { code = false } = {}): TemplateResult {
  return html`<textarea
    id=${control.id}
    class="control ${code ? "code" : ""} ${control.inherits ? "inherits" : ""}"
    part="control"
    spellcheck=${!code}
    placeholder=${placeholderOf(control, box)}
    aria-label=${control.label}
    aria-describedby=${describedBy(control)}
    aria-invalid=${control.isInvalid}
    aria-required=${control.field.place.required ?? nothing}
    ?readonly=${control.disabled}
    ${syncText(control.state.typing?.texts[0] ?? box.text)}
    @input=${typeInto(control, box)}
    @blur=${leave(control)}
  ></textarea>`;
}

export function describedBy({ id }: Control): string {
  return `${id}-help ${id}-origin ${id}-problems`;
}

/** A box also loses the focus when its row is moved or the window is left, and then the typing goes on. */
export function isLeaving({ target }: Event, { form }: Control): boolean {
  const box = target as Box;
  return !form.isRendering() && (box.getRootNode() as ShadowRoot).activeElement !== box;
}

function leave(control: Control): (event: FocusEvent) => void {
  return (event) => {
    // Between the boxes of one value the typing goes on, so that neither is rewritten under the caret.
    const next = (event.relatedTarget as Element | null)?.closest(".duration .with-unit")?.parentElement;
    if (isLeaving(event, control) && !next?.contains(event.target as Box)) control.endTyping();
    else if (!control.form.isRendering()) control.form.commit();
  };
}

function typeInto(control: Control, { parse, multiPart }: TextBox): (event: Event) => void {
  return ({ target }) => {
    const box = target as Box;
    control.type(multiPart?.texts.with(multiPart.index, box.value) ?? [box.value], parse(box.value, box));
  };
}

function placeholderOf({ field, form, t }: Control, { placeholder, multiPart }: TextBox): string {
  if (multiPart) return "";
  if (field.value === null) return t("noValue");
  return localized(field.hint("placeholder"), form.locale) ?? placeholder ?? "";
}
