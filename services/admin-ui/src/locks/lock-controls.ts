import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../base/view.ts";
import type { LayerFields } from "../editing/layer-fields.ts";
import type { Editor } from "../fields/editor.ts";
import { fieldRow } from "../fields/field-row.ts";
import { conflictChoice } from "../fields/save-state.ts";
import { glyph, padlock } from "../ui/glyphs.ts";
import { holderName } from "./holder-name.ts";
import { ADMIN_ONLY_LOCKS } from "./lockable.ts";
import styles from "./locks.css?inline";
import { messages } from "./messages.ts";
import { defaultsLocksIn } from "./admin-only.ts";

const open = glyph("M4 7.25h8v6H4zm1.5 0V4.5a2.5 2.5 0 0 1 4.8-1");

export function lockNote(view: View, holder: string, label?: string): TemplateResult {
  view.useStyles(styles);
  const note = view.text(messages)("lockedByHolder", { by: holderName(view, holder) });
  return html`<span class="lock" part="lock">${padlock}${label ? `${label}: ${note}` : note}</span>`;
}

/** Within a settings form, it has that form's look of a link. */
export function lockButton(
  editor: Editor<LayerFields>,
  path: string,
  label: string,
  isNamed = false,
): TemplateResult {
  const { view, draft } = editor;
  const text = view.text(messages);
  const isLocked = draft.fields.locks.includes(path);
  const name = text("lockNamed", { name: label });
  const state = text(isLocked ? "lockOn" : "lockOff");
  view.useStyles(styles);
  return html`<button
    type="button"
    class="lock link state"
    part="lock"
    title=${text("lockHint")}
    aria-label=${name}
    aria-pressed=${isLocked}
    @click=${() => toggle(editor, path)}
  >
    ${isLocked ? padlock : open}${isNamed ? (isLocked ? `${label}: ${state}` : name) : state}
  </button>`;
}

/** The two locks of the global and the project defaults that hold no value. */
export function adminOnlyFields(editor: Editor<LayerFields>, project: string | undefined): TemplateResult[] {
  const { view, draft } = editor;
  const reserved = project ? view.read(defaultsLocksIn(project)).data : undefined;
  return ADMIN_ONLY_LOCKS.map((path) => {
    const id = `reserve-${path.slice(1)}`;
    const isInherited = reserved?.get(path) === "GLOBAL";
    return fieldRow(
      {
        id,
        label: view.text(messages)(`lockReserve.${path}`),
        mark: isInherited ? lockNote(view, "GLOBAL") : undefined,
      },
      html`<input
        id=${id}
        type="checkbox"
        role="switch"
        class="switch"
        ?disabled=${isInherited}
        .checked=${live(isInherited || draft.fields.locks.includes(path))}
        @change=${() => toggle(editor, path)}
      />`,
    );
  });
}

export function locksConflict({ view, draft }: Editor<LayerFields>): unknown {
  const { locks } = draft.storedFields;
  return conflictChoice(view, draft, "locks", `${view.text(messages)("lockOn")}: ${locks.join(", ") || "–"}`);
}

function toggle({ draft }: Editor<LayerFields>, path: string): void {
  const { locks } = draft.fields;
  draft.edit(
    "locks",
    locks.includes(path) ? locks.filter((other) => other !== path) : [...locks, path].sort(),
  );
  draft.finish();
}
