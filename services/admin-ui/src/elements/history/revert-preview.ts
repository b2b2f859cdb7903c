import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import type { Resource } from "../../client/resource.ts";
import { notice } from "../../ui/notice.ts";
import { problemNotices } from "../../ui/panel-parts.ts";
import { changeList } from "./change-list.ts";
import { PreviewRevertDocument, type PreviewRevertMutation } from "./generated/revert.ts";
import { messages } from "./messages.ts";

type DryRun = PreviewRevertMutation["revert"];

/** What a revert would do. With `forcedErrors`, what it would do when forced past those objections. */
export type Preview = DryRun & { forcedErrors?: DryRun["errors"] };

/** It follows every change, so that the person agrees to what is true now. */
export function previewOf(revision: number): Resource<Preview> {
  return {
    key: ["revertPreview", revision],
    async load(send) {
      const dryRun = async (force: boolean): Promise<DryRun> =>
        (await send(PreviewRevertDocument, { revision, force })).revert;
      const plain = await dryRun(false);
      if (plain.errors.length === 0) return plain;
      const forced = await dryRun(true);
      return forced.errors.length > 0 ? forced : { ...forced, forcedErrors: plain.errors };
    },
    affectedBy: () => true,
  };
}

export function previewDetails(view: View, preview: Preview): TemplateResult | TemplateResult[] {
  const text = view.text(messages);
  const { errors, warnings, changes, changeCount, forcedErrors = [] } = preview;
  if (errors.length > 0) return problemNotices(errors);
  if (changeCount === 0) return html`<p class="empty">${text("revertNothing")}</p>`;

  const objections = new Set(
    forcedErrors.map(({ code, message }) => (code === "CONFLICT" ? text("revertConflict") : message)),
  );
  const rest = changeCount - changes.length;
  return html`${[...objections].map((objection) => notice("warning", objection))} ${problemNotices(warnings)}
    <div class="field">
      <div class="wide">${changeList(view, changes)}</div>
      ${rest > 0 ? html`<p class="hint">${text("revertRest", { count: rest })}</p>` : nothing}
    </div>`;
}
