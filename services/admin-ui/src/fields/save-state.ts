import { html, nothing, type TemplateResult } from "lit";
import type { Subject } from "../base/events.ts";
import type { View } from "../base/view.ts";
import type { Draft, DraftStatus, FieldName } from "../editing/draft.ts";
import { isScopeGone } from "../editing/problems.ts";
import type { Problem } from "../editing/target.ts";
import { check } from "../ui/glyphs.ts";
import { notice } from "../ui/notice.ts";
import { onDemand, showNothing } from "../ui/on-demand.ts";
import { leaveOutButton, saveOrDiscard } from "./draft-buttons.ts";

const MOST_URGENT_FIRST = [
  ["saving", "saving"],
  ["failed", "notSaved"],
  ["unsaved", "unsaved"],
  ["saved", "saved"],
] as const;

export const withChoices = onDemand(() => import("./choices/draft-choices.ts"));
export const withProposing = onDemand(() => import("../proposing/propose-draft.ts"));

/** "Saving…", then "Saved". It is there when idle too, since a screen reader announces only changes. */
export function saveStatus({ t }: View, ...drafts: ({ status: DraftStatus } | undefined)[]): TemplateResult {
  const [status, message] =
    MOST_URGENT_FIRST.find(([status]) => drafts.some((draft) => draft?.status === status)) ?? [];
  return html`<span class="status ${status}" part="status" role="status"
    >${status === "saved" ? check : nothing}${message && t(message)}</span
  >`;
}

/** Says what keeps a draft from being stored: a deletion, a failure, or that it was left earlier. */
export function draftNotice<Fields extends object>(view: View, draft: Draft<Fields>): unknown {
  const { t } = view;
  const { failures, target } = draft;
  if (draft.isGone) return withChoices(view, ({ goneNotice }) => goneNotice(view, draft), showNothing);
  // Where proposing is a choice, edits that it was refused for are left with their problems.
  const wasNotProposed = draft.saveMode === "onSubmit" && draft.problems.length > failures.length;
  if (draft.unsaved && (draft.isHeld || wasNotProposed))
    return withProposing(view, ({ heldNotice }) => heldNotice(view, draft), showNothing);
  if (failures.length > 0) {
    const reasons = [...new Set(failures.map((problem) => reasonOf(view, target.subject, problem)))].join(
      " ",
    );
    return notice(
      "error",
      html`<span class="label">${t("notSaved")}.</span> ${reasons}`,
      leaveOutButton(view, draft) ?? saveOrDiscard(view, draft, t("retry")),
    );
  }
  if (!draft.hasLeftEdits) return nothing;
  return withChoices(view, ({ leftNotice }) => leftNotice(view, draft), showNothing);
}

/** Shows someone else's version of a field beneath the person's own, and lets them choose. */
export function conflictChoice<Fields extends object>(
  view: View,
  draft: Draft<Fields>,
  field: FieldName<Fields>,
  theirs: string | null | undefined,
): unknown {
  if (!draft.conflicts.includes(field)) return nothing;
  return withChoices(view, ({ conflictNotice }) => conflictNotice(view, draft, field, theirs), showNothing);
}

function reasonOf(view: View, { project = "", list = "" }: Subject, problem: Problem): string {
  if (isScopeGone(problem) && problem.path === "/task") return view.t("taskDeleted");
  if (isScopeGone(problem) && problem.path)
    return problem.path === "/list"
      ? view.t("unknownList", { key: list })
      : view.t("unknownProject", { key: project });
  if (problem.code === "UNREACHABLE") return view.t("saveUnreachable");
  return problem.code === "UNAUTHENTICATED" ? view.t("saveRefused") : view.explain(problem);
}
