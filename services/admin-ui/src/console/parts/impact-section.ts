import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import type { Reading } from "../../client/live-query.ts";
import type { ImpactFieldsFragment } from "../../impact/generated/impact.ts";
import { summary, targetList } from "../../impact/impact-view.ts";
import { loaded } from "../../ui/loaded.ts";

export type Impact = ImpactFieldsFragment | null;

/** What a dialog's write would change. Once a dry run fails, an earlier one's answer is no longer shown. */
export function impactSection(
  view: View,
  { data, error }: Reading<Impact>,
  whenNone: string,
): TemplateResult {
  return loaded(
    view,
    error ? { error } : { data },
    (impact) =>
      html`<div class="impact">
        <p class="label" role="status">
          ${impact && impact.changed + impact.changedAgents > 0 ? summary(view, impact, "impactChanges") : whenNone}
        </p>
        ${impact?.changed ? targetList(view, impact) : nothing}
      </div>`,
  );
}

/** A write can be confirmed only once its impact is shown. */
export function isShown(preview: Reading<Impact> | undefined): boolean {
  return preview?.data !== undefined && !preview.error;
}
