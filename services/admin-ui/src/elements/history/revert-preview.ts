import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import type { Resource } from "../../client/resource.ts";
import { outlookOf, refusalsOf, type Outlook } from "../../proposing/proposable.ts";
import { notice } from "../../ui/notice.ts";
import { problemNotices } from "../../ui/panel-parts.ts";
import { changeList } from "./change-list.ts";
import { PreviewRevertDocument, type PreviewRevertMutation } from "./generated/revert.ts";
import { messages } from "./messages.ts";

type DryRun = PreviewRevertMutation["revert"];

/** What a revert would do. With `forcedErrors`, what it would do when forced past those objections. */
export type Preview = DryRun & Outlook & { forcedErrors?: DryRun["errors"] };

/** It follows every change, so that the person agrees to what is true now. */
export function previewOf(revision: number): Resource<Preview> {
  return {
    key: ["revertPreview", revision],
    async load(send) {
      const dryRun = async (force: boolean): Promise<Preview> => {
        const { revert } = await send(PreviewRevertDocument, { revision, force });
        return { ...outlookOf(revert), ...revert, errors: refusalsOf(revert) };
      };
      const plain = await dryRun(false);
      if (plain.errors.length === 0) return plain;
      const forced = await dryRun(true);
      return forced.errors.length > 0 ? forced : { ...forced, forcedErrors: plain.errors };
    },
    affectedBy: () => true,
    alsoFollows: ["REVIEW_RULE"],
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
  // The dialog itself says that a trial ends, unless the revert is only proposed.
  const otherWarnings = warnings.filter(({ code }) => code !== "TRIAL_ENDED");
  const rest = changeCount - changes.length;
  return html`${[...objections].map((objection) => notice("warning", objection))}
    ${problemNotices(otherWarnings)}
    <div class="field">
      <div class="wide">${changeList(view, changes)}</div>
      ${rest > 0 ? html`<p class="hint">${text("revertRest", { count: rest })}</p>` : nothing}
    </div>`;
}
