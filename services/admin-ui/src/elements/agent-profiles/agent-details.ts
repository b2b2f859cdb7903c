import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { reaches, type Resource } from "../../client/resource.ts";
import type { Draft } from "../../editing/draft.ts";
import { instructionsFrom } from "../../fields/inheritance.ts";
import { instructionsField } from "../../fields/instructions-field.ts";
import { AgentDetailsDocument } from "./generated/agent-profiles.ts";
import { promptText } from "../../prompt/prompt-text.ts";
import { loaded } from "../../ui/loaded.ts";
import type { ProfileFields } from "./agent-targets.ts";
import type { ProjectAgent } from "./project-agents.ts";

/** What an expanded row adds: the description, the prompt and the project's instructions. */
export function agentDetails(view: View, agent: ProjectAgent, draft: Draft<ProfileFields>): TemplateResult {
  const { t } = view;
  const { key, description } = agent.blueprint;
  const { data, error } = view.read(detailsOf(agent));
  const id = `instructions-${encodeURIComponent(key)}`;

  // The panel already shows a lost connection, above its rows.
  const reading = { data, error: data && view.store?.connection !== "live" ? undefined : error };
  return html`<div class="details">
    ${description ? html`<p class="field description">${description}</p>` : nothing}
    ${loaded(
      view,
      reading,
      ({ prompt, inherited }) => html`
        <div class="field" part="field">
          <span class="label">${t("defaultPrompt")}</span>
          ${prompt ? promptText(prompt, t("defaultPrompt")) : html`<p class="hint wide">${t("noPrompt")}</p>`}
        </div>
        ${instructionsField(view, draft, { id, label: t("customInstructions"), inherited })}
      `,
    )}
  </div>`;
}

function detailsOf({
  project,
  blueprint,
  profileKey,
}: ProjectAgent): Resource<{ prompt?: string | null; inherited: string }> {
  return {
    key: ["agentDetails", project, blueprint.key],
    page: profileKey,
    async load(send) {
      const answer = await send(AgentDetailsDocument, {
        project,
        blueprint: blueprint.key,
        profile: profileKey,
      });
      return {
        prompt: answer.blueprint?.prompt,
        inherited: instructionsFrom(answer.beneath, ["GLOBAL_PROFILE"]),
      };
    },
    affectedBy: (change) => reaches(change, { project }),
  };
}
