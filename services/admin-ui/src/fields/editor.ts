import type { View } from "../base/view.ts";
import type { Draft } from "../editing/draft.ts";
import type { LayerFields } from "../editing/layer-fields.ts";
import type { Locks } from "./inheritance.ts";

/** What the fields of one record share. */
export interface Editor<Fields extends object> {
  view: View;
  draft: Draft<Fields>;
  readonly: boolean;
  /** Those of further layers. */
  locks?: Locks;
}

/** For a field that touches only what every layer has. */
export function asLayer<Fields extends LayerFields>(editor: Editor<Fields>): Editor<LayerFields> {
  return editor as unknown as Editor<LayerFields>;
}
