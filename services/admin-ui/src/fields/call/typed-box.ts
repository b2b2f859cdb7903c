import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { LayerFields } from "../../editing/layer-fields.ts";
import type { Pointer } from "../../editing/tree.ts";
import type { Editor } from "../editor.ts";
import type { Reading } from "./notation.ts";
import { TypedTexts } from "./typed-texts.ts";

interface TypedBox {
  id: string;
  path: Pointer;
  /** The value, as it is shown while nobody types. */
  text: string;
  placeholder: string;
  isInvalid: boolean;
  /** For a box of one line. */
  inputMode?: "text" | "numeric" | "decimal";
  read(text: string): Reading;
}

/** A box whose text is read as a parameter. It isn't `type="number"`, which hides half-typed text from scripts. */
export function typedBox({ view, draft, readonly }: Editor<LayerFields>, box: TypedBox): TemplateResult {
  const { id, path, placeholder, isInvalid, inputMode } = box;
  const texts = TypedTexts.of(draft);
  const text = texts.at(path)?.text ?? box.text;
  const describedBy = `${id}-${isInvalid ? "fault" : "hint"} ${id}-origin`;
  const onInput = ({ target }: Event): void => {
    const { value } = target as HTMLInputElement;
    texts.type(path, value, box.read(value));
    view.update();
  };
  const onFinish = (): void => {
    texts.finish(path);
    draft.blur();
  };

  return inputMode
    ? html`<input
        id=${id}
        class="control"
        part="control"
        autocomplete="off"
        inputmode=${inputMode}
        aria-describedby=${describedBy}
        aria-invalid=${isInvalid}
        placeholder=${placeholder}
        ?readonly=${readonly}
        .value=${live(text)}
        @input=${onInput}
        @change=${onFinish}
        @blur=${onFinish}
      />`
    : html`<textarea
        id=${id}
        class="control code"
        part="control"
        rows="2"
        spellcheck="false"
        autocapitalize="off"
        aria-describedby=${describedBy}
        aria-invalid=${isInvalid}
        placeholder=${placeholder || nothing}
        ?readonly=${readonly}
        .value=${live(text)}
        @input=${onInput}
        @blur=${onFinish}
      ></textarea>`;
}
