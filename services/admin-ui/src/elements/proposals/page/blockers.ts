import { html, type TemplateResult } from "lit";
import { enumLabel } from "../../../ui/enum-label.ts";
import { messages } from "./messages.ts";
import type { OpenProposal } from "./open-proposal.ts";

/** What holds a release back, if anything does. The server words the commonest reasons for developers. */
export function blockerList({ view, data }: OpenProposal): TemplateResult | undefined {
  if (data.blockers.length === 0) return undefined;
  const text = view.text(messages);
  const count = data.approvalsNeeded;
  const reasons = data.blockers.map(({ code, message }) => {
    if (code === "REVIEW_REQUIRED") return text(count === 1 ? "blockedByOne" : "blockedByMore", { count });
    const isWordedHere = `blocked.${code}` in messages && (code !== "CONFLICT" || data.conflicts.length > 0);
    return isWordedHere ? enumLabel(view, messages, "blocked", code) : message;
  });
  return html`<div class="blockers" part="blockers">
    <p class="label">${text("blockedTitle")}</p>
    <ul>
      ${[...new Set(reasons)].map((reason) => html`<li>${reason}</li>`)}
    </ul>
  </div>`;
}
