import { nothing, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import type { Draft } from "../editing/draft.ts";
import { returnFocus } from "../editing/focus.ts";
import { button } from "../ui/button.ts";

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

/** For a notice in an editor that saves by itself. A form with a Save button has both buttons already. */
export function saveOrDiscard(view: View, draft: Draft<object>, label: string): unknown {
  return (
    draft.saveMode !== "onSubmit" && [
      view.readonly ? nothing : draftButton(view, draft, label, () => draft.save()),
      draftButton(view, draft, view.t("discard"), () => draft.discard()),
    ]
  );
}

/** A field that was locked or left to administrators meanwhile is read-only, so the person can't take its edit back there. */
export function leaveOutButton(view: View, draft: Draft<object>): TemplateResult | undefined {
  const locked = draft.problems.flatMap(({ code, path }) =>
    (code === "LOCKED" || code === "FORBIDDEN") && path ? draft.editsAt(path) : [],
  );
  const leaveOut = (): void => locked.forEach((path) => draft.discard(path));
  return locked.length > 0 ? draftButton(view, draft, view.t("leaveOut"), leaveOut) : undefined;
}
