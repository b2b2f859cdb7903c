import type { Subject } from "../base/events.ts";
import type { View } from "../base/view.ts";
import type { Draft } from "./draft.ts";
import { leftDraftListeners, leftDrafts } from "./open-draft.ts";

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

/** Whether one of those drafts has a subject that fits. */
export function hasLeftDraft(view: View, fits: (subject: Subject) => boolean): boolean {
  return draftsLeftBy(view).some(({ target }) => fits(target.subject));
}
