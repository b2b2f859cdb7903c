import type { TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { View } from "../base/view.ts";
import type { AgentsOnOffer } from "./agent-choices.ts";
import { menu, type MenuGroup, type MenuOption } from "./menu.ts";

export interface AgentChoice {
  blueprint: string;
  profile: string | null;
}

interface AgentMenu {
  id: string;
  agents: AgentsOnOffer;
  inherited: AgentChoice | null;
  chosen: AgentChoice | null;
  readonly: boolean;
  /** Adds the start of each agent's description to its entry, where there is room for that. */
  isDescribed: boolean;
  onChoose(choice: AgentChoice | null): void;
}

const DESCRIPTION_LENGTH = 72;

/** Hundreds of entries aren't built anew for each key that is typed in another field. */
export function agentMenu(view: View, options: AgentMenu): unknown {
  const { agents, inherited, chosen, readonly } = options;
  return guard([agents, JSON.stringify([inherited, chosen, readonly, view.t("inherit")])], () =>
    build(view, options),
  );
}

function build(view: View, options: AgentMenu): TemplateResult {
  const { id, agents, inherited, chosen, readonly, isDescribed, onChoose } = options;
  const option = (choice: AgentChoice): MenuOption => {
    const name = agentLabel(agents, choice);
    const label = agents.get(choice.blueprint)?.switchedOff ? view.t("switchedOff", { name }) : name;
    return { value: JSON.stringify(choice), label, description: agentDescription(agents, choice) };
  };
  const entries = [...agents].map(([blueprint, { name, description, profiles }]): MenuOption | MenuGroup => {
    const itself = option({ blueprint, profile: null });
    if (isDescribed && description) itself.label += ` – ${shortened(description)}`;
    if (profiles.size === 0) return itself;
    return {
      label: name,
      options: [itself, ...[...profiles.keys()].map((profile) => option({ blueprint, profile }))],
    };
  });

  return menu(view, {
    id,
    label: view.t("agent"),
    readonly,
    entries,
    inherited: inherited && option(inherited).label,
    chosen: chosen && option(withoutDefaultProfile(agents, chosen)),
    onChoose: (value) => onChoose(value === null ? null : (JSON.parse(value) as AgentChoice)),
  });
}

export function agentLabel(agents: AgentsOnOffer, choice: AgentChoice): string {
  const { blueprint, profile } = withoutDefaultProfile(agents, choice);
  const agent = agents.get(blueprint);
  const name = agent?.name ?? blueprint;
  return profile === null ? name : `${name} · ${agent?.profiles.get(profile)?.name ?? profile}`;
}

export function agentDescription(
  agents: AgentsOnOffer,
  { blueprint, profile }: AgentChoice,
): string | undefined {
  const agent = agents.get(blueprint);
  return (
    agent?.profiles.get(profile ?? agent.defaultProfile ?? "")?.description || agent?.description || undefined
  );
}

function shortened(text: string): string {
  return text.length > DESCRIPTION_LENGTH
    ? `${text.slice(0, DESCRIPTION_LENGTH).replace(/\s+\S*$/, "")}…`
    : text;
}

function withoutDefaultProfile(agents: AgentsOnOffer, { blueprint, profile }: AgentChoice): AgentChoice {
  const isItself = profile === "default" && !agents.get(blueprint)?.profiles.has(profile);
  return { blueprint, profile: isItself ? null : profile };
}
