import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { kindsWith } from "../../client/kinds.ts";
import { differenceList, type Difference } from "../../ui/differences.ts";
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
        ${differenceList(view, numbered(change))}
      </li>`;
    })}
  </ul>`;
}

/** The differences, with each version's number in place of its hash. */
function numbered({ differences, versions }: Change): Difference[] {
  const named = (value: unknown): unknown => {
    const found = versions.find(({ version }) => version === value);
    return found ? `v${found.number}` : value;
  };
  return differences.map((it) => ({ ...it, before: named(it.before), after: named(it.after) }));
}

function recordOf({ kind, projectKey, listKey, taskKey }: Change): string {
  if (kind === "PROFILE" && !projectKey) return "GLOBAL_PROFILE";
  if (kind === "SNIPPET" && projectKey) return "PROJECT_SNIPPET";
  if (kind !== "OVERRIDE") return kind;
  return `${taskKey ? "TASK" : listKey ? "LIST" : projectKey ? "PROJECT" : "GLOBAL"}_OVERRIDE`;
}

function keyPathOf({ projectKey, listKey, taskKey, blueprintKey, profileKey, snippetKey }: Change): string {
  return [projectKey, listKey, taskKey, blueprintKey, profileKey, snippetKey].filter(Boolean).join(" / ");
}
