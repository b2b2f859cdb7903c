import type { ReinsEventDetails } from "../../base/events.ts";
import type { PageContext } from "../parts/page.ts";
import { messages } from "./messages.ts";

/** Follows the save of a snippet, or of a project's own text, as one such edit may reach every agent. */
export function offerUndo(
  { view, toast }: PageContext,
  { snippet: key, revision }: ReinsEventDetails["reins-saved"],
): void {
  if (!key || !revision) return;
  toast.done(() => view.text(messages)("saved", { key }), {
    revision,
    affectedBy: ({ kind }) => kind === "SNIPPET",
  });
}
