import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import type { Draft } from "../../editing/draft.ts";
import { isWithin, keysOf, valueAt } from "../../editing/tree.ts";
import { notice } from "../../ui/notice.ts";
import { draftButton, saveOrDiscard } from "../draft-buttons.ts";
import { messages } from "./messages.ts";

// What a person is asked when a draft can't simply be saved. Few ever are, so this is downloaded on demand.

export function goneNotice(view: View, draft: Draft<object>): TemplateResult {
  const text = view.text(messages);
  const { place } = draft.target;
  const what = place ? "defaultProfileGone" : "profileGone";
  const buttons = [
    draftButton(view, draft, text(place ? "saveThem" : "createAgain"), () => draft.saveAnyway()),
    draft.saveMode === "onSubmit"
      ? nothing
      : draftButton(view, draft, view.t("discard"), () => draft.discard()),
  ];
  return notice("warning", text(what), draft.unsaved && buttons);
}

export function leftNotice(view: View, draft: Draft<object>): TemplateResult {
  const text = view.text(messages);
  return notice("warning", text("leftUnsaved"), saveOrDiscard(view, draft, text("saveThem")));
}

export function conflictNotice(
  view: View,
  draft: Draft<object>,
  field: string,
  theirs: string | null | undefined,
): TemplateResult {
  const text = view.text(messages);
  return notice(
    "warning",
    html`${text("conflict")}
      <p class="quote" tabindex="0">${theirs || view.t("notSet")}</p>`,
    [
      draftButton(view, draft, text("keepMine"), () => draft.keepMine(field), field),
      draftButton(view, draft, text("useTheirs"), () => draft.discard(field), field),
    ],
  );
}

/** Settings can also clash after a reset, or after the person went on to another agent than the one `shown`. */
export function unshownConflicts(
  view: View,
  draft: Draft<object>,
  shown: string | undefined,
): TemplateResult[] {
  return draft.conflicts
    .filter((path) => isWithin(path, "/values") && !(shown && isWithin(path, shown)))
    .map((path) => {
      const theirs = JSON.stringify(valueAt(draft.storedFields, path)) ?? view.t("notSet");
      return conflictNotice(view, draft, path, `${path}: ${theirs}`);
    });
}

/** Says that a form which is no longer shown, as the agent has changed, still holds input. */
export function unfinishedNotices(
  view: View,
  draft: Draft<object>,
  shown: string | undefined,
): TemplateResult[] {
  const text = view.text(messages);
  return draft.unfinished
    .filter((place) => place !== shown && isWithin(place, "/values"))
    .map((place) =>
      notice(
        "warning",
        text("unfinishedSettings", { key: keysOf(place)[1] ?? draft.target.subject.blueprint ?? "" }),
        draftButton(view, draft, text("discardThem"), () => draft.discardForm(place)),
      ),
    );
}
