import { emit } from "../base/events.ts";
import type { View } from "../base/view.ts";
import { isUnderRule } from "../proposing/review-state.ts";
import type { Draft, DraftEvent } from "./draft.ts";
import { rememberControl } from "./focus.ts";
import { OpenDraft } from "./open-draft.ts";
import { holdBackSteps } from "./stepping.ts";
import { isProposable, type SaveMode, type Target } from "./target.ts";

/** The person's edits to a record, kept for as long as each render asks for them. A review rule holds them back. */
export function draftOf<Fields extends object>(
  view: View,
  target: Target<Fields>,
  saveMode: SaveMode = "onFinish",
): Draft<Fields> {
  const { store, holder } = view;
  if (!store) throw new Error("A draft needs a record that was read first.");

  const { subject } = target;
  const record = JSON.stringify([target.place ?? subject, saveMode]);
  const owner = { endpoint: store.server.endpoint, holder, record };
  const open: OpenDraft<Fields> = view.drafts.use(JSON.stringify(owner), () =>
    OpenDraft.claim(
      owner,
      target,
      saveMode,
      (event) => view.holder === holder && report(view, open.draft, event),
    ),
  );
  open.connect(store);
  open.draft.isUnderRule = isProposable(subject) && isUnderRule(view, subject.project);
  open.draft.receive(target);
  return open.draft;
}

function report<Fields extends object>(view: View, draft: Draft<Fields>, event: DraftEvent): void {
  const { host } = view;
  const { subject } = draft.target;
  view.update();
  if (event.type === "edited") {
    rememberControl(draft, event.field);
    holdBackSteps(draft);
    emit(host, "reins-change", { ...subject, field: event.field, value: event.value });
  } else if (event.type === "saved") {
    emit(host, "reins-saved", { ...subject, fields: event.fields, revision: event.revision });
  } else if (event.type === "failed") {
    const message = event.problems.map((problem) => view.explain(problem)).join(" ");
    emit(host, "reins-error", { ...subject, code: event.problems[0]?.code ?? "", message });
  }
}
