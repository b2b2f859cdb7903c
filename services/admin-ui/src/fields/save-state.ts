import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import type { Draft, DraftState, FieldName } from "../editing/draft.ts";
import { button } from "../ui/button.ts";
import { check } from "../ui/glyphs.ts";
import { notice } from "../ui/notice.ts";

const MOST_URGENT_FIRST = [
  ["saving", "saving"],
  ["conflict", "notSaved"],
  ["failed", "notSaved"],
  ["saved", "saved"],
] as const;

/** "Saving…", then "Saved". It is there when idle too, since a screen reader announces only changes. */
export function saveStatus({ t }: View, ...drafts: ({ state: DraftState } | undefined)[]): TemplateResult {
  const [state, message] =
    MOST_URGENT_FIRST.find(([state]) => drafts.some((draft) => draft?.state === state)) ?? [];
  return html`<span class="status ${state}" part="status" role="status"
    >${state === "saved" ? check : nothing}${message && t(message)}</span
  >`;
}

export function saveFailure<Fields extends object>(
  { t }: View,
  draft: Draft<Fields>,
): TemplateResult | typeof nothing {
  const { failure } = draft;
  if (!failure) return nothing;
  const reason =
    { UNREACHABLE: t("saveUnreachable"), UNAUTHENTICATED: t("saveRefused") }[failure.code] ?? failure.message;
  const buttons = [button(t("retry"), () => void draft.save()), button(t("discard"), () => draft.discard())];
  // A form with a Save button has both already.
  return notice(
    "error",
    html`<span class="label">${t("notSaved")}.</span> ${reason}`,
    draft.saveMode !== "onSubmit" && buttons,
  );
}

/** Shows someone else's version of a field beneath the person's own, and lets them choose. */
export function conflictChoice<Fields extends object>(
  { t }: View,
  draft: Draft<Fields>,
  field: FieldName<Fields>,
  theirs: string | null | undefined,
): TemplateResult | typeof nothing {
  if (!draft.conflicts.includes(field)) return nothing;
  return notice(
    "warning",
    html`${t("conflict")}
      <p class="quote" tabindex="0">${theirs || t("notSet")}</p>`,
    [button(t("keepMine"), () => draft.keepMine(field)), button(t("useTheirs"), () => draft.discard(field))],
  );
}
