import { html, type TemplateResult } from "lit";
import type { LayerFields } from "../../editing/layer-fields.ts";
import type { Pointer } from "../../editing/tree.ts";
import { callText } from "../../fields/call-text.ts";
import type { Editor } from "../../fields/editor.ts";
import { messages } from "./messages.ts";

/** A model or a parameter that was stored before a further layer's lock would apply again once that is lifted. */
export function clearButton(
  { view, draft }: Editor<LayerFields>,
  path: string,
  label: string,
  own: unknown,
): TemplateResult {
  const name = view.text(messages)("lockClearUnused", { value: callText(view, path, own) });
  const clear = (): void => {
    if (path.startsWith("/parameters/")) draft.edit(path as Pointer, undefined);
    else draft.edit(path === "/model" ? "model" : "fallbackModels", null);
    draft.finish();
  };
  return html`<button
    type="button"
    class="lock link"
    part="button"
    aria-label="${name}: ${label}"
    @click=${clear}
  >
    <u>${name}</u>
  </button>`;
}
