import type { LayerFields } from "../editing/layer-fields.ts";
import { valueAt, type Pointer } from "../editing/tree.ts";
import { valueText } from "../ui/value-text.ts";
import type { Editor } from "./editor.ts";
import { conflictChoice } from "./save-state.ts";

/** Someone else's version of a setting, and the choice between the two. */
export function settingConflict({ view, draft }: Editor<LayerFields>, path: Pointer): unknown {
  const theirs = valueAt(draft.storedFields, path);
  return conflictChoice(view, draft, path, theirs === undefined ? null : valueText(view, theirs));
}
