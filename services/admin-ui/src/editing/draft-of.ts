import { emit, type Subject } from "../base/events.ts";
import type { View } from "../base/view.ts";
import { Draft, type DraftEvent } from "./draft.ts";
import { OpenDraft } from "./open-draft.ts";
import type { SaveMode, Target } from "./target.ts";

/** The person's edits to a record, held for as long as each render asks for them. */
export function draftOf<Fields extends object>(
  view: View,
  target: Target<Fields>,
  saveMode: SaveMode = "onFinish",
): Draft<Fields> {
  const { store } = view;
  if (!store) throw new Error("A draft needs a record that was read first.");

  const key = JSON.stringify([store.server.endpoint, target.subject, saveMode]);
  const onEvent = (event: DraftEvent): void => report(view, target.subject, event);
  const create = (): Draft<Fields> => new Draft(target, store.write, saveMode);
  const open = view.drafts.use(key, () => OpenDraft.claim(key, create, onEvent));
  open.connect(store);
  open.draft.receive(target);
  return open.draft;
}

function report({ host, update }: View, subject: Subject, event: DraftEvent): void {
  update();
  if (event.type === "edited") {
    emit(host, "reins-change", { ...subject, field: event.field, value: event.value });
  } else if (event.type === "saved") {
    emit(host, "reins-saved", { ...subject, fields: event.fields, revision: event.revision });
  } else if (event.type === "failed") {
    emit(host, "reins-error", { ...subject, code: event.error.code, message: event.error.message });
  }
}
