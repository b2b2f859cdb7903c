import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { proposalHref } from "../../proposing/proposal-href.ts";
import { messages } from "./messages.ts";
import type { Commit } from "./resources.ts";

/** Plain text where the host has no pages for proposals. */
export function proposalLink(view: View, number: number): TemplateResult {
  const name = view.text(messages)("historyProposal", { number: String(number) });
  const href = proposalHref(view, number);
  return href ? html`<a href=${href}>${name}</a>` : html`<span>${name}</span>`;
}

/** Heads a commit that released a proposal. */
export function releaseLine(view: View, { proposal, forced }: Commit): unknown {
  if (proposal === null && !forced) return nothing;
  const text = view.text(messages);
  return html`<p class="subject">
    <span class="badge ${forced ? "warning" : "good"}"
      >${text(forced ? "historyForced" : "historyReleased")}</span
    >
    ${proposal === null ? nothing : proposalLink(view, proposal)}
  </p>`;
}
