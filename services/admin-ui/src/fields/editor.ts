import type { View } from "../base/view.ts";
import type { Draft } from "../editing/draft.ts";
import type { Locks } from "./inheritance.ts";

/** What the fields of one record share. */
export interface Editor<Fields extends object> {
  view: View;
  draft: Draft<Fields>;
  readonly: boolean;
  /** Those of further layers. */
  locks?: Locks;
}
