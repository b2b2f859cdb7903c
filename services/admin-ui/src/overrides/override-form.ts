import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { View } from "../base/view.ts";
import type { Scope } from "../client/resource.ts";
import type { Draft } from "../editing/draft.ts";
import { agentsOnOffer, type AgentsOnOffer } from "../fields/agent-choices.ts";
import { agentLabel, agentMenu } from "../fields/agent-menu.ts";
import { instructionsField } from "../fields/instructions-field.ts";
import type { MenuOption } from "../fields/menu.ts";
import { modelMenu, modelsOnOffer } from "../fields/model-menu.ts";
import { conflictChoice, saveFailure } from "../fields/save-state.ts";
import { both, loaded } from "../ui/loaded.ts";
import { overrideOf, type OverrideFields, type ScopeOverride } from "./override-resource.ts";

interface FormOptions {
  /** A collapsed form loads no menus, and shows failures alone. */
  collapsed?: boolean;
  /** Without it, a menu saves at once and the instructions when they lose the focus. */
  saveDelayMs?: number;
}

export interface OverrideForm {
  /** Absent until the override has loaded. */
  draft?: Draft<OverrideFields>;
  body: unknown;
}

/** The form for one scope's agent, model and instructions. */
export function overrideForm(
  view: View,
  scope: Scope,
  { collapsed, saveDelayMs }: FormOptions = {},
): OverrideForm {
  const override = view.read(overrideOf(scope));
  if (!override.data)
    return { body: collapsed && !override.error ? nothing : loaded(view, override, () => nothing) };

  const draft = view.draft(override.data.target);
  if (collapsed) return { draft, body: loaded(view, override, () => saveFailure(view, draft)) };

  const menus = both(view.read(agentsOnOffer(scope.project)), view.read(modelsOnOffer));
  const body = loaded(view, both(override, menus), ([{ inherited }, [agents, models]]) =>
    // A new scope gets new controls, so that undo can't bring one task's text into another.
    keyed(draft, fields(view, draft, { scope, inherited, agents, models, saveDelayMs })),
  );
  return { draft, body };
}

interface FieldsContext {
  scope: Scope;
  inherited: ScopeOverride["inherited"];
  agents: AgentsOnOffer;
  models: MenuOption[];
  saveDelayMs?: number;
}

function fields(view: View, draft: Draft<OverrideFields>, context: FieldsContext): TemplateResult {
  const { t } = view;
  const { scope, inherited, agents, models, saveDelayMs } = context;
  const { agent, model } = draft.fields;
  const theirs = draft.storedFields;
  const choose =
    <Field extends "agent" | "model">(field: Field) =>
    (value: OverrideFields[Field]): void => {
      draft.edit(field, value);
      draft.saveIn(saveDelayMs ?? 0);
    };

  return html`
    <div class="field" part="field">
      ${caption("agent", t("agent"), t("agentHint"))}
      ${agentMenu(view, { id: "agent", agents, inherited: inherited.agent, chosen: agent, onChoose: choose("agent") })}
      ${conflictChoice(view, draft, "agent", theirs.agent && agentLabel(agents, theirs.agent))}
    </div>
    <div class="field" part="field">
      ${caption("model", t("model"), t(scope.list || scope.task ? "modelOverrideHint" : "modelFallbackHint"))}
      ${modelMenu(view, { id: "model", label: t("model"), models, inherited: inherited.model, chosen: model, onChoose: choose("model") })}
      ${conflictChoice(view, draft, "model", theirs.model)}
    </div>
    ${instructionsField(view, draft, { id: "instructions", label: t("instructions"), inherited: inherited.instructions, saveDelayMs })}
    ${saveFailure(view, draft)}
  `;
}

function caption(id: string, label: string, hint: string): TemplateResult {
  return html`<div class="lead">
    <label class="label" for=${id}>${label}</label>
    <p class="hint">${hint}</p>
  </div>`;
}
