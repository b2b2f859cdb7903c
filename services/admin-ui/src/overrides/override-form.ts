import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { View } from "../base/view.ts";
import type { Reading } from "../client/live-query.ts";
import type { Scope } from "../client/resource.ts";
import { childOf, isWithin, valueAt, type Pointer } from "../editing/tree.ts";
import { agentsOnOffer, type AgentsOnOffer } from "../fields/agent-choices.ts";
import { agentLayer, type AgentLayer } from "../fields/agent-layer.ts";
import { agentLabel, agentMenu, type AgentChoice } from "../fields/agent-menu.ts";
import { agentSettings } from "../fields/agent-settings.ts";
import type { Editor } from "../fields/editor.ts";
import { fieldRow } from "../fields/field-row.ts";
import type { Locks } from "../fields/inheritance.ts";
import { instructionsField } from "../fields/instructions-field.ts";
import { modelField, modelsOnOffer, type Model } from "../fields/model-menu.ts";
import { conflictChoice } from "../fields/save-state.ts";
import { lockHolder, lockMark, locksConflict, mayLock, withLockControls } from "../locks/field-lock.ts";
import { both, loaded } from "../ui/loaded.ts";
import { showNothing } from "../ui/on-demand.ts";
import type { OverrideFields, ScopeOverride } from "./override-resource.ts";

type Menus = [agents: AgentsOnOffer, models: Model[]];

/** What the form's menus offer. With `described`, the agents come with their descriptions. */
export function readMenus(view: View, { project }: Scope, described = false): Reading<Menus> {
  return both(view.read(agentsOnOffer(project, view.language, described)), view.read(modelsOnOffer));
}

/** The fields for one scope's agent, model and instructions, and for a list or a task that agent's settings. */
export function overrideFields(
  unlocked: Editor<OverrideFields>,
  { scope, layer, inherited }: ScopeOverride,
  [agents, models]: Menus,
): unknown {
  const { view, draft } = unlocked;
  const { t } = view;
  const hasSettings = !!(scope.list || scope.task);
  const agent = chosenAgent(draft.fields, inherited.locks) ?? inherited.agent;
  const reading = hasSettings && agent ? view.read(agentLayer(scope, layer, withProfile(agents, agent))) : {};
  const forAgent = reading.data?.blueprint === agent?.blueprint ? reading.data : undefined;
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
    html`${agentField(editor, agents, inherited.agent)}
    ${modelField(editor, {
      models,
      inherited: (forAgent?.inherited ?? inherited).model,
      hint: t(hasSettings ? "modelOverrideHint" : "modelFallbackHint"),
    })}
    ${instructionsField(editor, { id: "instructions", label: t("instructions"), inherited: inherited.instructions })}
    ${forAgent ? settings(forAgent) : reading.error ? loaded(view, { error: reading.error }, settings) : nothing}
    ${
      !hasSettings && mayLock(editor)
        ? withLockControls(view, ({ adminOnlyFields }) => adminOnlyFields(editor, scope.project), showNothing)
        : nothing
    }
    ${otherConflicts(editor, shown)} ${locksConflict(editor)}`,
  );
}

/** Settings can also clash after a reset, or after the person went on to another agent. */
function otherConflicts({ view, draft }: Editor<OverrideFields>, shown: string | undefined): unknown[] {
  return draft.conflicts
    .filter((path) => isWithin(path, "/values") && !(shown && isWithin(path, shown)))
    .map((path) => {
      const theirs = JSON.stringify(valueAt(draft.storedFields, path)) ?? view.t("notSet");
      return conflictChoice(view, draft, path as Pointer, `${path}: ${theirs}`);
    });
}

/** Under a further layer's lock, a choice that was stored earlier is unused. */
function chosenAgent({ agent }: OverrideFields, locks?: Locks): AgentChoice | null {
  return locks?.has("/agent") ? null : agent;
}

function agentField(
  editor: Editor<OverrideFields>,
  agents: AgentsOnOffer,
  inherited: AgentChoice | null,
): TemplateResult {
  const { view, draft } = editor;
  const readonly = editor.readonly || !!lockHolder(editor, "/agent");
  const chosen = chosenAgent(draft.fields, editor.locks);
  const theirs = draft.storedFields.agent;
  const hint = agents.get((chosen ?? inherited)?.blueprint ?? "")?.description || view.t("agentHint");
  const onChoose = (choice: AgentChoice | null): void => {
    draft.edit("agent", choice);
    draft.finish();
  };
  return fieldRow(
    { id: "agent", label: view.t("agent"), hint, mark: lockMark(editor, "/agent", view.t("agent")) },
    agentMenu(view, { id: "agent", agents, inherited, chosen, readonly, onChoose }),
    conflictChoice(view, draft, "agent", theirs && agentLabel(agents, theirs)),
  );
}

/** Names the profile that applies, since a request without one would get that of a further layer's choice. */
function withProfile(agents: AgentsOnOffer, { blueprint, profile }: AgentChoice): AgentChoice {
  const agent = agents.get(blueprint);
  return {
    blueprint,
    profile: profile && agent?.profiles.has(profile) ? profile : (agent?.defaultProfile ?? null),
  };
}
