import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../base/view.ts";
import { fieldRow, type Caption } from "./field-row.ts";
import { chevron } from "../ui/glyphs.ts";

// Rows for a `FormDialog`, whose values the form keeps itself. Each updates the view after `onChange`.

interface Input<Value> extends Caption {
  value: Value;
  onChange(value: Value): void;
}

const describedBy = ({ id, hint }: Caption): string | typeof nothing => (hint ? `${id}-hint` : nothing);

function changeHandler<Value>(view: View, input: Input<Value>, read: (target: HTMLInputElement) => Value) {
  return (event: Event): void => {
    input.onChange(read(event.target as HTMLInputElement));
    view.update();
  };
}

export function textRow(
  view: View,
  input: Input<string> & { isRequired?: boolean; placeholder?: string },
): TemplateResult {
  return fieldRow(
    input,
    html`<span class="entry-box">
      <input
        id=${input.id}
        class="control"
        part="control"
        aria-describedby=${describedBy(input)}
        ?required=${input.isRequired}
        pattern=${input.isRequired ? ".*\\S.*" : nothing}
        placeholder=${input.placeholder ?? nothing}
        .value=${live(input.value)}
        @input=${changeHandler(view, input, ({ value }) => value)}
      />
    </span>`,
  );
}

export function menuRow<Value extends string>(
  view: View,
  input: Input<Value> & { options: (readonly [value: Value, label: string])[] },
): TemplateResult {
  return fieldRow(
    input,
    html`<span class="menu with-glyph">
      <select
        id=${input.id}
        class="control"
        part="control"
        aria-describedby=${describedBy(input)}
        @change=${changeHandler(view, input, ({ value }) => value as Value)}
      >
        ${input.options.map(
          ([value, label]) =>
            html`<option value=${value} .selected=${live(value === input.value)}>${label}</option>`,
        )}
      </select>
      ${chevron}
    </span>`,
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
