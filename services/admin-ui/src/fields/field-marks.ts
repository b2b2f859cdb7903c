import type { LayerFields } from "../editing/layer-fields.ts";
import { lockMark } from "../locks/field-lock.ts";
import { proposedMark } from "../proposing/proposed-mark.ts";
import type { Editor } from "./editor.ts";

/** What stands beside the label of a layer's field: its lock, and the proposals that hold it. */
export function fieldMarks(editor: Editor<LayerFields>, path: string, label: string): unknown {
  return [lockMark(editor, path, label), proposedMark(editor.view, editor.draft.target.subject, path)];
}
