import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../base/view.ts";
import { fieldRow, type Caption } from "./field-row.ts";
import { errorOf, errorText } from "../ui/field-errors/field-errors.ts";
import { messages } from "../ui/field-errors/messages.ts";
import { chevron } from "../ui/glyphs.ts";

// Rows for a `FormDialog`, whose values the form keeps itself. Each updates the view after `onChange`.

interface Input<Value> extends Caption {
  value: Value;
  onChange(value: Value): void;
}

/** A form isn't submitted while a row shows an error. */
interface Checked {
  error?: string;
  /** Is shown only once the person has tried to submit. */
  errorOnceTried?: string;
}

/** The server's limits: for keys and tokens' names, and for other names, titles and notes. */
export const MAX_CHARACTERS = { key: 200, text: 4096 };

function describedBy({ id, hint }: Caption, error?: string): string | typeof nothing {
  return [error && `${id}-fault`, hint && `${id}-hint`].filter(Boolean).join(" ") || nothing;
}

function changeHandler<Value>(view: View, input: Input<Value>, read: (target: HTMLInputElement) => Value) {
  return (event: Event): void => {
    input.onChange(read(event.target as HTMLInputElement));
    view.update();
  };
}

export function textRow(
  view: View,
  input: Input<string> &
    Checked & { isRequired?: boolean; inputMode?: "decimal"; placeholder?: string; maxLength?: number },
): TemplateResult {
  const text = view.text(messages);
  const { maxLength = MAX_CHARACTERS.text } = input;
  const { length } = [...input.value.trim()];
  const error = errorOf(input.id, {
    always: length > maxLength ? text("fieldTooLong", { count: maxLength }) : input.error,
    onceTried: input.isRequired && length === 0 ? text("fieldBlank") : input.errorOnceTried,
  });
  return fieldRow(
    input,
    html`<div class="entry-box">
      <input
        id=${input.id}
        class="control"
        part="control"
        aria-describedby=${describedBy(input, error)}
        aria-invalid=${!!error}
        ?required=${input.isRequired}
        inputmode=${input.inputMode ?? nothing}
        placeholder=${input.placeholder ?? nothing}
        .value=${live(input.value)}
        @input=${changeHandler(view, input, ({ value }) => value)}
      />
      ${errorText(input.id, error)}
    </div>`,
  );
}

export function menuRow<Value extends string>(
  view: View,
  input: Input<Value> & Checked & { options: (readonly [value: Value, label: string])[] },
): TemplateResult {
  const error = errorOf(input.id, { always: input.error, onceTried: input.errorOnceTried });
  return fieldRow(
    input,
    html`<span class="menu with-glyph">
      <select
        id=${input.id}
        class="control"
        part="control"
        aria-describedby=${describedBy(input, error)}
        aria-invalid=${!!error}
        @change=${changeHandler(view, input, ({ value }) => value as Value)}
      >
        ${input.options.map(
          ([value, label]) =>
            html`<option value=${value} .selected=${live(value === input.value)}>${label}</option>`,
        )}
      </select>
      ${chevron}
    </span>`,
    errorText(input.id, error),
  );
}

export function switchRow(view: View, input: Input<boolean>): TemplateResult {
  return fieldRow(
    input,
    html`<input
      id=${input.id}
      type="checkbox"
      role="switch"
      class="switch"
      aria-describedby=${describedBy(input)}
      .checked=${live(input.value)}
      @change=${changeHandler(view, input, ({ checked }) => checked)}
    />`,
  );
}
