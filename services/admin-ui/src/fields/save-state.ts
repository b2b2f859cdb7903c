import { html, nothing, type TemplateResult } from "lit";
import type { Subject } from "../base/events.ts";
import type { View } from "../base/view.ts";
import type { Draft, DraftStatus, FieldName } from "../editing/draft.ts";
import { returnFocus } from "../editing/focus.ts";
import { isScopeGone } from "../editing/problems.ts";
import type { Problem } from "../editing/target.ts";
import { button } from "../ui/button.ts";
import { check } from "../ui/glyphs.ts";
import { notice } from "../ui/notice.ts";

const MOST_URGENT_FIRST = [
  ["saving", "saving"],
  ["failed", "notSaved"],
  ["unsaved", "unsaved"],
  ["saved", "saved"],
] as const;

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
  const choice = (label: string, act: () => unknown): TemplateResult => draftButton(view, draft, label, act);
  const discard = choice(t("discard"), () => draft.discard());
  // A form with a Save button has both buttons already.
  const buttons = (label: string): unknown =>
    draft.saveMode !== "onSubmit" && [!view.readonly ? choice(label, () => draft.save()) : nothing, discard];

  if (draft.isGone) {
    const what = target.place ? "defaultProfileGone" : target.subject.task ? "taskGone" : "profileGone";
    const saveAnyway = choice(t(target.place ? "saveThem" : "createAgain"), () => draft.saveAnyway());
    return notice(
      "warning",
      t(what),
      draft.unsaved && [saveAnyway, draft.saveMode === "onSubmit" ? nothing : discard],
    );
  }
  if (failures.length > 0) {
    const reasons = [...new Set(failures.map((problem) => reasonOf(view, target.subject, problem)))].join(
      " ",
    );
    // A field that was locked or left to administrators meanwhile is read-only, so the person can't take its edit back there.
    const locked = failures.flatMap(({ code, path }) =>
      (code === "LOCKED" || code === "FORBIDDEN") && path ? draft.editsAt(path) : [],
    );
    const leaveOut = (): void => locked.forEach((path) => draft.discard(path));
    return notice(
      "error",
      html`<span class="label">${t("notSaved")}.</span> ${reasons}`,
      locked.length > 0 ? choice(t("leaveOut"), leaveOut) : buttons(t("retry")),
    );
  }
  return draft.hasLeftEdits ? notice("warning", t("leftUnsaved"), buttons(t("saveThem"))) : nothing;
}

/** Shows someone else's version of a field beneath the person's own, and lets them choose. */
export function conflictChoice<Fields extends object>(
  view: View,
  draft: Draft<Fields>,
  field: FieldName<Fields>,
  theirs: string | null | undefined,
): TemplateResult | typeof nothing {
  const { t } = view;
  if (!draft.conflicts.includes(field)) return nothing;
  return notice(
    "warning",
    html`${t("conflict")}
      <p class="quote" tabindex="0">${theirs || t("notSet")}</p>`,
    [
      draftButton(view, draft, t("keepMine"), () => draft.keepMine(field), field),
      draftButton(view, draft, t("useTheirs"), () => draft.discard(field), field),
    ],
  );
}

/** A button that vanishes with its notice. */
export function draftButton(
  view: View,
  draft: object,
  label: string,
  act: () => unknown,
  path?: string,
): TemplateResult {
  return button(label, () => {
    act();
    returnFocus(view, draft, path);
  });
}

function reasonOf(view: View, { project = "", list = "" }: Subject, problem: Problem): string {
  if (isScopeGone(problem) && problem.path)
    return problem.path === "/list"
      ? view.t("unknownList", { key: list })
      : view.t("unknownProject", { key: project });
  if (problem.code === "UNREACHABLE") return view.t("saveUnreachable");
  return problem.code === "UNAUTHENTICATED" ? view.t("saveRefused") : view.explain(problem);
}
