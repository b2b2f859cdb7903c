import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { kindsWith } from "../../client/kinds.ts";
import { differenceList } from "../../ui/differences.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import type { LoggedFragment as Change } from "./generated/history.ts";
import { messages } from "./messages.ts";
import { proposalLink } from "./proposal-link.ts";
import { changeDifferences, changeKeys, changeTitle } from "./wording.ts";

/** "Created" or "Deleted" would mislead for these, where setting or clearing a field does either, or nobody does. */
const KINDS_WITHOUT_BADGE = [...kindsWith("existsOnlyWhileSet"), "RUN", "ERASURE", "PROPOSAL"];

/** Each record that changed, with its differences. It needs `change-list.css`. */
export function changeList<Listed extends Change>(
  view: View,
  changes: Listed[],
  actionFor?: (change: Listed) => unknown,
): TemplateResult {
  // The deletion beside a project's erasure is there for subscribers, and tells a person nothing more.
  const erasures = changes.filter(({ kind }) => kind === "ERASURE");
  return html`<ul class="changes">
    ${(erasures.length > 0 ? erasures : changes).map((change) => {
      const { kind, action } = change;
      const badge = html`<span class="badge ${action === "CREATED" ? "good" : "bad"}"
        >${enumLabel(view, messages, "change", action)}</span
      >`;
      return html`<li>
        <p class="subject">
          <span class="label">${changeTitle(view, change)}</span>
          <span class="hint">${changeKeys(view, change)}</span>
          ${change.proposal === null ? nothing : proposalLink(view, change.proposal)}
          ${action === "UPDATED" || KINDS_WITHOUT_BADGE.includes(kind) ? nothing : badge}
          ${actionFor?.(change)}
        </p>
        ${differenceList(view, changeDifferences(view, change))}
      </li>`;
    })}
  </ul>`;
}
