import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { agentLayer } from "../../fields/agent-layer.ts";
import { agentSettings } from "../../fields/agent-settings.ts";
import { callSection } from "../../fields/call-section.ts";
import type { Editor } from "../../fields/editor.ts";
import { instructionsField } from "../../fields/instructions-field.ts";
import type { Models } from "../../fields/models.ts";
import { isUnderRule } from "../../proposing/review-state.ts";
import { messages as listingMessages } from "../../ui/listing/messages.ts";
import type { ProfileFields } from "../profile-editor/profile-target.ts";
import { promptText } from "../../prompt/prompt-text.ts";
import { loadedWithin } from "../../ui/panel-parts.ts";
import { messages } from "./messages.ts";
import type { ProjectAgent } from "./project-agents.ts";

export interface DetailsContext {
  models: Models;
  onProposeChoice: (wantsToPropose: boolean) => void;
}

/** What an expanded row adds: the description, the settings, the prompt and the project's instructions. */
export function agentDetails(
  editor: Editor<ProfileFields>,
  agent: ProjectAgent,
  { models, onProposeChoice }: DetailsContext,
): TemplateResult {
  const { view } = editor;
  const { wantsToPropose } = editor.draft;
  const { t } = view;
  const text = view.text(messages);
  const { project, profileKey: profile } = agent;
  const { key, description } = agent.blueprint;
  const id = encodeURIComponent(key);
  const reading = view.read(
    agentLayer({ project }, "PROJECT_PROFILE", {
      blueprint: key,
      profile,
      isStored: agent.profile.stored.revision > 0,
      version: editor.draft.fields.blueprintVersion,
    }),
  );
  return html`<div class="details">
    ${description ? html`<p class="field description">${description}</p>` : nothing}
    ${
      view.readonly || isUnderRule(view, project)
        ? nothing
        : html`<div class="field" part="propose">
            <label class="choice">
              <input
                type="checkbox"
                .checked=${live(wantsToPropose)}
                @change=${() => onProposeChoice(!wantsToPropose)}
              />
              ${text("agentProposes")}
            </label>
          </div>`
    }
    ${loadedWithin(
      view,
      reading,
      (layer) => html`
        ${agentSettings(editor, { project, valuesPath: "/values", layer })}
        <div class="field" part="field">
          <span class="label">${text("defaultPrompt")}</span>
          ${layer.prompt ? promptText(layer.prompt, text("defaultPrompt")) : html`<p class="hint wide">${view.viewer?.hidePrompts ? t("textHidden") : view.text(listingMessages)("noPrompt")}</p>`}
        </div>
        ${instructionsField(editor, { id: `instructions-${id}`, label: text("customInstructions"), inherited: layer.inherited.instructions })}
        ${callSection(editor, { id: `call-${id}`, models, inherited: layer.inherited.call })}
      `,
    )}
  </div>`;
}
