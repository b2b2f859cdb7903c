import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { kindsWith } from "../../client/kinds.ts";
import { differenceList } from "../../ui/differences.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import type { LoggedFragment as Change } from "./generated/history.ts";
import { messages } from "./messages.ts";

/** "Created" or "Deleted" would mislead for these, where setting or clearing a field does either. */
const KINDS_WITHOUT_BADGE = kindsWith("existsOnlyWhileSet");

/** Each record that changed, with its differences. */
export function changeList(view: View, changes: Change[]): TemplateResult {
  return html`<ul class="changes">
    ${changes.map((change) => {
      const { kind, action } = change;
      const badge = html`<span class="badge ${action === "CREATED" ? "good" : "bad"}"
        >${enumLabel(view, messages, "change", action)}</span
      >`;
      return html`<li>
        <p class="subject">
          <span class="label">${enumLabel(view, messages, "record", recordOf(change))}</span>
          <span class="hint">${keyPathOf(change)}</span>
          ${action === "UPDATED" || KINDS_WITHOUT_BADGE.includes(kind) ? nothing : badge}
        </p>
        ${differenceList(view, change.differences)}
      </li>`;
    })}
  </ul>`;
}

function recordOf({ kind, projectKey, listKey, taskKey }: Change): string {
  if (kind === "PROFILE" && !projectKey) return "GLOBAL_PROFILE";
  if (kind !== "OVERRIDE") return kind;
  return `${taskKey ? "TASK" : listKey ? "LIST" : projectKey ? "PROJECT" : "GLOBAL"}_OVERRIDE`;
}

function keyPathOf({ projectKey, listKey, taskKey, blueprintKey, profileKey }: Change): string {
  return [projectKey, listKey, taskKey, blueprintKey, profileKey].filter(Boolean).join(" / ");
}
