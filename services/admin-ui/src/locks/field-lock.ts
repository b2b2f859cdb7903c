import { nothing } from "lit";
import type { View } from "../base/view.ts";
import { canAdminister } from "../client/permissions.ts";
import type { LayerFields } from "../editing/layer-fields.ts";
import { isWithin, valueAt } from "../editing/tree.ts";
import type { Editor } from "../fields/editor.ts";
import { onDemand, showNothing } from "../ui/on-demand.ts";
import { heldPaths, isLockable } from "./lockable.ts";

export const withLockControls = onDemand(() => import("./lock-controls.ts"));
const withClearButton = onDemand(() => import("./unused/clear-button.ts"));

/** A task has no nearer layer to lock anything against. */
export function mayLock({ view, draft, readonly }: Editor<LayerFields>): boolean {
  return canAdminister(view) && !readonly && !draft.target.subject.task;
}

/** What keeps this person from changing a path: a further layer's kind, or `ADMIN` for this layer's own lock. */
export function lockHolder({ view, draft, locks }: Editor<LayerFields>, path: string): string | undefined {
  return (
    locks?.get(path) ??
    (!canAdminister(view) && heldPaths(draft.storedFields).some((held) => isWithin(path, held))
      ? "ADMIN"
      : undefined)
  );
}

/** Says who locks a field, or lets an administrator lock it. `named` spells the field's label out. */
export function lockMark(editor: Editor<LayerFields>, path: string, label: string, named = false): unknown {
  const holder = lockHolder(editor, path);
  if (holder)
    return [lockedBy(editor.view, holder, named ? label : undefined), unusedValue(editor, path, label)];
  if (!mayLock(editor) || !isLockable(editor.draft.fields, path)) return nothing;
  return withLockControls(
    editor.view,
    ({ lockButton }) => lockButton(editor, path, label, named),
    showNothing,
  );
}

/** Offers to clear a model or a parameter that a further layer's lock leaves unused. */
function unusedValue(editor: Editor<LayerFields>, path: string, label: string): unknown {
  const { view, draft, locks, readonly } = editor;
  if (readonly || !locks?.has(path) || !/^\/(model|fallbackModels|parameters)/.test(path)) return nothing;
  const own = valueAt(draft.fields, path);
  return isLockable(draft.fields, path)
    ? withClearButton(view, (it) => it.clearButton(editor, path, label, own), showNothing)
    : nothing;
}

export function lockedBy(view: View, holder: string, label?: string): unknown {
  return withLockControls(view, ({ lockNote }) => lockNote(view, holder, label), showNothing);
}

/** For two administrators who changed a layer's locks at once. */
export function locksConflict(editor: Editor<LayerFields>): unknown {
  if (!editor.draft.conflicts.includes("locks")) return nothing;
  return withLockControls(editor.view, (controls) => controls.locksConflict(editor));
}
