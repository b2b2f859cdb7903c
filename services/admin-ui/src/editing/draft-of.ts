import { emit, type Subject } from "../base/events.ts";
import type { View } from "../base/view.ts";
import { Draft, type DraftNews } from "./draft.ts";
import { OpenDraft } from "./open-draft.ts";
import type { Pace, Target } from "./target.ts";

/** The person's edits to a record, held for as long as each render asks for them. */
export function draftOf<Fields extends object>(
  view: View,
  target: Target<Fields>,
  pace: Pace = "finished",
): Draft<Fields> {
  const { store } = view;
  if (!store) throw new Error("A draft needs a record that was read first.");

  const key = JSON.stringify([store.server.endpoint, target.subject, pace]);
  const onNews = (news: DraftNews): void => report(view, target.subject, news);
  const create = (): Draft<Fields> => new Draft(target, store.write, pace);
  const open = view.drafts.use(key, () => OpenDraft.claim(key, create, onNews));
  open.connect(store);
  open.draft.receive(target);
  return open.draft;
}

function report({ host, update }: View, subject: Subject, news: DraftNews): void {
  update();
  if (news.type === "edited") {
    emit(host, "reins-change", { ...subject, field: news.field, value: news.value });
  } else if (news.type === "saved") {
    emit(host, "reins-saved", { ...subject, fields: news.fields, revision: news.revision });
  } else if (news.type === "failed") {
    emit(host, "reins-error", { ...subject, code: news.error.code, message: news.error.message });
  }
}
