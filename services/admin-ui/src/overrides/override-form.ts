import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { View } from "../base/view.ts";
import type { Reading } from "../client/live-query.ts";
import type { Scope } from "../client/resource.ts";
import { childOf } from "../editing/tree.ts";
import { agentsOnOffer, type AgentsOnOffer } from "../fields/agent-choices.ts";
import { agentLayer, type AgentLayer } from "../fields/agent-layer.ts";
import { agentDescription, agentLabel, agentMenu, type AgentChoice } from "../fields/agent-menu.ts";
import { agentSettings, unfinishedSettings } from "../fields/agent-settings.ts";
import { callSection } from "../fields/call-section.ts";
import type { Editor } from "../fields/editor.ts";
import { fieldMarks } from "../fields/field-marks.ts";
import { fieldRow } from "../fields/field-row.ts";
import type { Locks } from "../fields/inheritance.ts";
import { instructionsField } from "../fields/instructions-field.ts";
import { modelField } from "../fields/model-menu.ts";
import { modelsIn, type Models } from "../fields/models.ts";
import { conflictChoice, withChoices } from "../fields/save-state.ts";
import { lockHolder, locksConflict, mayLock, withLockControls } from "../locks/field-lock.ts";
import { both, loaded } from "../ui/loaded.ts";
import { showNothing } from "../ui/on-demand.ts";
import type { OverrideFields, ScopeOverride } from "./override-resource.ts";

type Menus = [agents: AgentsOnOffer, models: Models];

export function readMenus(view: View, { project }: Scope): Reading<Menus> {
  return both(view.read(agentsOnOffer(project, view.language)), view.read(modelsIn(project)));
}

/** The fields for one scope's agent, model and instructions, and for a list or a task that agent's settings. */
export function overrideFields(
  unlocked: Editor<OverrideFields>,
  { scope, layer, inherited }: ScopeOverride,
  [agents, models]: Menus,
  { isDescribed = false } = {},
): unknown {
  const { view, draft } = unlocked;
  const { t } = view;
  const hasSettings = !!(scope.list || scope.task);
  const agent = withKnownProfile(agents, chosenAgent(draft.fields, inherited.locks) ?? inherited.agent);
  const reading = hasSettings && agent ? view.read(agentLayer(scope, layer, agent)) : {};
  const forAgent = reading.data?.blueprint === agent?.blueprint ? reading.data : undefined;
  // Until the answer for an agent that was chosen here has come, nobody knows what the model would be.
  const isKnown = forAgent ? forAgent.profile === agent?.profile : !hasSettings || !draft.fields.agent;
  const editor = { ...unlocked, locks: (forAgent?.inherited ?? inherited).locks };
  const settings = (data: AgentLayer): unknown =>
    agentSettings(editor, {
      project: scope.project,
      valuesPath: childOf("/values", data.blueprint),
      layer: data,
    });

  const shown = forAgent?.schema ? childOf("/values", forAgent.blueprint) : undefined;

  // A new scope gets new controls, so that undo can't bring one task's text into another.
  return keyed(
    draft,
    html`${agentField(editor, agents, inherited.agent, isDescribed)}
    ${modelField(editor, {
      models,
      inherited: isKnown ? (forAgent?.inherited ?? inherited).model : "…",
      hint: t(hasSettings ? "modelOverrideHint" : "modelFallbackHint"),
    })}
    ${callSection(editor, { id: "call", models, inherited: (forAgent?.inherited ?? inherited).call, isBeneathAgent: !hasSettings })}
    ${instructionsField(editor, { id: "instructions", label: t("instructions"), inherited: inherited.instructions })}
    ${forAgent ? settings(forAgent) : reading.error ? loaded(view, { error: reading.error }, settings) : nothing}
    ${!forAgent && (!agent || reading.error) ? unfinishedSettings(editor) : nothing}
    ${
      !hasSettings && mayLock(editor)
        ? withLockControls(view, ({ adminOnlyFields }) => adminOnlyFields(editor, scope.project), showNothing)
        : nothing
    }
    ${draft.conflicts.length > 0 ? withChoices(view, ({ unshownConflicts }) => unshownConflicts(view, draft, shown), showNothing) : nothing}
    ${locksConflict(editor)}`,
  );
}

/** Under a further layer's lock, a choice that was stored earlier is unused. */
function chosenAgent({ agent }: OverrideFields, locks?: Locks): AgentChoice | null {
  return locks?.has("/agent") ? null : agent;
}

function agentField(
  editor: Editor<OverrideFields>,
  agents: AgentsOnOffer,
  inherited: AgentChoice | null,
  isDescribed: boolean,
): TemplateResult {
  const { view, draft } = editor;
  const readonly = editor.readonly || !!lockHolder(editor, "/agent");
  const chosen = chosenAgent(draft.fields, editor.locks);
  const theirs = draft.storedFields.agent;
  const shown = chosen ?? inherited;
  const hint = (shown && agentDescription(agents, shown)) ?? view.t("agentHint");
  const onChoose = (choice: AgentChoice | null): void => {
    draft.edit("agent", choice);
    draft.finish();
  };
  return fieldRow(
    { id: "agent", label: view.t("agent"), hint, mark: fieldMarks(editor, "/agent", view.t("agent")) },
    agentMenu(view, { id: "agent", agents, inherited, chosen, readonly, isDescribed, onChoose }),
    conflictChoice(view, draft, "agent", theirs && agentLabel(agents, theirs)),
  );
}

/** The default applies in place of a profile that was deleted. */
function withKnownProfile(agents: AgentsOnOffer, choice: AgentChoice | null): AgentChoice | null {
  const isKnown = !!choice?.profile && agents.get(choice.blueprint)?.profiles.has(choice.profile);
  return choice && (isKnown ? choice : { ...choice, profile: null });
}
