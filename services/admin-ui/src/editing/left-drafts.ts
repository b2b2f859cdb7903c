import { html, nothing } from "lit";
import type { Subject } from "../base/events.ts";
import type { View } from "../base/view.ts";
import type { Draft } from "./draft.ts";
import { leftDraftListeners, leftDrafts } from "./open-draft.ts";
import { same } from "./tree.ts";

/** The viewer's unsaved drafts that no editor shows, kept up to date. */
export function draftsLeftBy(view: View): Draft<object>[] {
  const { store, holder, update } = view;
  view.listeners.use("leftDrafts", () => {
    leftDraftListeners.add(update);
    return { release: () => leftDraftListeners.delete(update) };
  });
  const left = store ? leftDrafts({ endpoint: store.server.endpoint, holder }) : [];
  return left.map(({ draft }) => draft).filter(({ status }) => status !== "saving");
}

/** For the row that opens an editor: "Unsaved", if the viewer left a draft of one of these records. */
export function unsavedMark(view: View, ...subjects: Subject[]): unknown {
  const isLeft = draftsLeftBy(view).some(
    ({ target }) => !target.place && subjects.some((subject) => same(subject, target.subject)),
  );
  return isLeft ? html`<span class="status unsaved" part="status">${view.t("unsaved")}</span>` : nothing;
}
