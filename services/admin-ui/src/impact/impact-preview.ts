import { nothing } from "lit";
import type { View } from "../base/view.ts";
import type { Draft } from "../editing/draft.ts";
import { onDemand, showNothing } from "../ui/on-demand.ts";

const withImpactView = onDemand(() => import("./impact-view.ts"));

export function endedTrial({ lastSave }: Pick<Draft<object>, "lastSave">): boolean {
  return !!lastSave?.warnings?.some(({ code }) => code === "TRIAL_ENDED");
}

/** What an edit reaches. Its code is downloaded with the first edit. */
export function impactPreview<Fields extends object>(view: View, draft: Draft<Fields>): unknown {
  if (!draft.unsaved && !draft.lastSave?.impact && !endedTrial(draft)) return nothing;
  return withImpactView(view, ({ impactView }) => impactView(view, draft), showNothing);
}
