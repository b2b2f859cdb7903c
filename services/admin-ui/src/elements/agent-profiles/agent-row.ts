import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../../base/view.ts";
import type { MenuOption } from "../../fields/menu.ts";
import { modelMenu } from "../../fields/model-menu.ts";
import { conflictChoice, saveFailure, saveStatus } from "../../fields/save-state.ts";
import { avatar, type Icons } from "../../ui/avatar.ts";
import { chevron } from "../../ui/glyphs.ts";
import { agentDetails } from "./agent-details.ts";
import type { ProjectAgent } from "./project-agents.ts";

interface RowContext {
  models: MenuOption[];
  icons: Icons | undefined;
  expanded: boolean;
  onToggle(): void;
}

export function agentRow(view: View, agent: ProjectAgent, context: RowContext): TemplateResult {
  const { t } = view;
  const { models, icons, expanded, onToggle } = context;
  const { name, description } = agent.blueprint;
  const profile = view.draft(agent.profile);
  const onOff = view.draft(agent.switch);
  const { enabled } = onOff.fields;

  const chooseModel = (model: string | null): void => {
    profile.edit("model", model);
    void profile.save();
  };
  const flip = (event: Event): void => {
    onOff.edit("enabled", (event.target as HTMLInputElement).checked);
    void onOff.save();
  };

  return html`<li class="agent ${enabled ? "" : "off"}" part="row" aria-label=${name}>
    <div class="agent-line">
      <div class="identity lead">
        ${chevron} ${avatar(agent.blueprint, icons)}
        <div class="names">
          <div class="title-line">
            <button type="button" class="expand label truncate" aria-expanded=${expanded} @click=${onToggle}>
              ${name}
            </button>
            ${profile.storedFields.instructions ? html`<span class="badge">${t("instructions")}</span>` : nothing}
            ${saveStatus(view, profile, onOff)}
          </div>
          ${expanded ? nothing : html`<p class="hint truncate">${description}</p>`}
        </div>
      </div>
      <div class="agent-controls">
        ${modelMenu(view, { label: t("modelOf", { name }), models, inherited: agent.inheritedModel, chosen: profile.fields.model, onChoose: chooseModel })}
        <input
          type="checkbox"
          role="switch"
          class="switch"
          part="switch"
          aria-label=${t("enable", { name })}
          ?disabled=${view.readonly}
          .checked=${live(enabled)}
          @change=${flip}
        />
      </div>
    </div>
    ${conflictChoice(view, profile, "model", profile.storedFields.model)}
    ${expanded ? agentDetails(view, agent, profile) : nothing} ${saveFailure(view, profile)}
    ${saveFailure(view, onOff)}
  </li>`;
}
