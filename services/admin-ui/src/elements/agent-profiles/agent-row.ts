import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Subject } from "../../base/events.ts";
import type { View } from "../../base/view.ts";
import { draftOf } from "../../editing/draft-of.ts";
import { modelMenu } from "../../fields/model-menu.ts";
import { conflictChoice, draftNotice, saveStatus } from "../../fields/save-state.ts";
import { endedTrial, impactPreview } from "../../impact/impact-preview.ts";
import { lockHolder, lockMark, locksConflict } from "../../locks/field-lock.ts";
import { withMarks } from "../../proposing/proposed-mark.ts";
import { avatar, type Icons } from "../../ui/avatar.ts";
import { chevron } from "../../ui/glyphs.ts";
import { onDemand } from "../../ui/on-demand.ts";
import type { DetailsContext } from "./agent-details.ts";
import { messages } from "./messages.ts";
import type { ProjectAgent } from "./project-agents.ts";

interface RowContext extends DetailsContext {
  icons: Icons | undefined;
  expanded: boolean;
  /** Whether to propose this agent's changes, if the person has said so in this element. */
  proposeChoice: boolean | undefined;
  isSwitchLocked: boolean;
  onExpand(): void;
}

const DETAILS = ["values", "instructions", "keepInherited", "fallbackModels", "parameters"];

const withDetails = onDemand(() => import("./agent-details.ts"));

export function agentRow(view: View, agent: ProjectAgent, context: RowContext): TemplateResult {
  const { t } = view;
  const text = view.text(messages);
  const { models, icons, expanded, onExpand } = context;
  const { name, description } = agent.blueprint;
  const profile = draftOf(view, agent.profile);
  const agentSwitch = draftOf(view, agent.switch);
  // Edits that were left bring the choice back with them, and it holds for the whole row.
  const wantsToPropose = context.proposeChoice ?? (profile.wantsToPropose || agentSwitch.wantsToPropose);
  profile.wantsToPropose = agentSwitch.wantsToPropose = wantsToPropose;
  const { enabled } = agentSwitch.fields;

  const editor = { view, draft: profile, readonly: view.readonly, locks: agent.locks };
  const onSwitch = (event: Event): void => {
    agentSwitch.edit("enabled", (event.target as HTMLInputElement).checked);
    void agentSwitch.save();
  };

  return html`<li class="agent ${enabled ? "" : "off"}" part="row" aria-label=${name}>
    <div class="agent-line">
      <div class="identity lead">
        ${chevron} ${avatar(agent.blueprint, icons)}
        <div class="names">
          <div class="title-line">
            <button type="button" class="expand label truncate" aria-expanded=${expanded} @click=${onExpand}>
              ${name}
            </button>
            ${profile.storedFields.instructions ? html`<span class="badge">${t("instructions")}</span>` : nothing}
            ${expanded || lockHolder(editor, "/model") ? lockMark(editor, "/model", t("model"), true) : nothing}
            ${saveStatus(view, profile, agentSwitch)}
          </div>
          ${expanded ? nothing : html`<p class="hint truncate">${description}</p>`}
        </div>
      </div>
      <div class="agent-controls">
        ${modelMenu(editor, { label: text("modelOf", { name }), models, inherited: agent.inheritedModel })}
        <input
          type="checkbox"
          role="switch"
          class="switch"
          part="switch"
          aria-label=${text("enable", { name })}
          ?disabled=${view.readonly || context.isSwitchLocked}
          .checked=${live(enabled)}
          @change=${onSwitch}
        />
      </div>
    </div>
    ${proposedFieldsLine(view, agent, expanded)}
    ${conflictChoice(view, profile, "model", profile.storedFields.model)}
    ${expanded ? withDetails(view, ({ agentDetails }) => agentDetails(editor, agent, context)) : nothing}
    ${draftNotice(view, profile)} ${locksConflict(editor)} ${impactPreview(view, profile)}
    ${draftNotice(view, agentSwitch)}
    ${agentSwitch.isHeld || endedTrial(agentSwitch) ? impactPreview(view, agentSwitch) : nothing}
  </li>`;
}

/** The row's own controls have no label for a mark to stand beside, so this line names them. */
function proposedFieldsLine(view: View, agent: ProjectAgent, expanded: boolean): unknown {
  const text = view.text(messages);
  const { subject } = agent.profile;
  return withMarks(view, subject, ({ marksAt, proposalsAt }) => {
    const entry = (label: string, record: Subject, paths: string[]): unknown =>
      proposalsAt(view, record, paths).length > 0
        ? html`<p class="proposed hint">${label} ${marksAt(view, record, paths)}</p>`
        : nothing;
    return [
      entry(text("onOff"), agent.switch.subject, []),
      entry(view.t("model"), subject, ["model"]),
      expanded ? nothing : entry(text("agentDetails"), subject, DETAILS),
    ];
  });
}
