import { html, nothing } from "lit";
import type { View } from "../base/view.ts";
import { proposalHref } from "../proposing/proposal-href.ts";
import { messages } from "./messages.ts";

/** Says that a value or a text is a proposal's, and so isn't stored in its layer. */
export function proposalTag(view: View, proposal: number | null | undefined): unknown {
  if (!proposal) return nothing;
  const label = view.text(messages)("cascadeProposal", { number: String(proposal) });
  const href = proposalHref(view, proposal);
  return href
    ? html`<a class="badge accent from-proposal" part="proposed" href=${href}>${label}</a>`
    : html`<span class="badge accent from-proposal" part="proposed">${label}</span>`;
}
