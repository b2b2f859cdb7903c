import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { layerName } from "../../cascade/layers.ts";
import type { LayerFields } from "../../editing/layer-fields.ts";
import { overlaps, valueAt, type Pointer } from "../../editing/tree.ts";
import { callName, callText } from "../call-text.ts";
import type { Editor } from "../editor.ts";
import { refusalOf } from "../field-error.ts";
import type { InheritedValue } from "../inheritance.ts";
import { conflictChoice } from "../save-state.ts";
import { messages } from "./messages.ts";

/** What this layer sets at a path. Under a further layer's lock, a value that was stored earlier is unused. */
export function ownValue({ draft, locks }: Editor<LayerFields>, path: string): unknown {
  return locks?.has(path) ? undefined : valueAt(draft.fields, path);
}

/** Names the layer that a value is inherited from, or the value that this layer's takes the place of. */
export function originText(
  view: View,
  path: string,
  inherited: InheritedValue | undefined,
  isOwn: boolean,
): string {
  if (!inherited) return "";
  const words = { layer: layerName(view, inherited.layer), value: callText(view, path, inherited.value) };
  return view.text(messages)(isOwn ? "callInPlaceOf" : "callFrom", words);
}

/** A small button in a line of hints. Its name adds the field that it acts on. */
export function linkButton(label: string, field: string, onClick: () => void): TemplateResult {
  return html`<button
    type="button"
    class="link"
    part="button"
    aria-label="${label}: ${field}"
    @click=${onClick}
  >
    ${label}
  </button>`;
}

/** For a button that is about to vanish. */
export function focusAfterRender({ host }: View, id: string): void {
  void host.updateComplete.then(() => host.shadowRoot?.getElementById(id)?.focus());
}

/** Why the server refused what was edited at this path. */
export function refusalAt({ draft }: Editor<LayerFields>, path: string): string | undefined {
  return draft.isEdited(path) ? refusalOf(draft, path) : undefined;
}

export function errorLine(id: string, error: string | undefined): unknown {
  return error ? html`<p class="hint fault" id="${id}-fault" aria-live="polite">${error}</p>` : nothing;
}

/** Someone else's version of each edit at or inside this path. */
export function conflictsAt({ view, draft }: Editor<LayerFields>, outer: string): unknown[] {
  return draft.conflicts
    .filter((path) => overlaps(path, outer))
    .map((path) => {
      const theirs = valueAt(draft.storedFields, path);
      const text = theirs === undefined ? view.t("notSet") : callText(view, path, theirs);
      return conflictChoice(
        view,
        draft,
        path as Pointer,
        path === outer ? text : `${callName(view, path)}: ${text}`,
      );
    });
}
