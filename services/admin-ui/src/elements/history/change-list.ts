import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { differenceList } from "../../ui/differences.ts";
import { named } from "../../ui/named.ts";
import type { LoggedFragment as Change } from "./generated/history.ts";
import { messages } from "./messages.ts";

/** These are stored while they set something, so being created or deleted is no news. */
const FLEETING = /OVERRIDE|AGENT_TOGGLE|MODEL_REPLACEMENT/;

/** Each record that changed, with its differences. */
export function changeList(view: View, changes: Change[]): TemplateResult {
  return html`<ul class="changes">
    ${changes.map((change) => {
      const { kind, action } = change;
      const badge = html`<span class="badge ${action === "CREATED" ? "good" : "bad"}"
        >${named(view, messages, "change", action)}</span
      >`;
      return html`<li>
        <p class="subject">
          <span class="label">${named(view, messages, "record", recordOf(change))}</span>
          <span class="hint">${placeOf(change)}</span>
          ${action === "UPDATED" || FLEETING.test(kind) ? nothing : badge}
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

function placeOf({ projectKey, listKey, taskKey, blueprintKey, profileKey }: Change): string {
  return [projectKey, listKey, taskKey, blueprintKey, profileKey].filter(Boolean).join(" / ");
}
