import type { TemplateResult } from "lit";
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
  onChoose(choice: AgentChoice | null): void;
}

export function agentMenu(
  view: View,
  { id, agents, inherited, chosen, onChoose }: AgentMenu,
): TemplateResult {
  const option = (choice: AgentChoice): MenuOption => {
    const name = agentLabel(agents, choice);
    const label = agents.get(choice.blueprint)?.switchedOff ? view.t("switchedOff", { name }) : name;
    return { value: JSON.stringify(choice), label };
  };
  const entries = [...agents].map(([blueprint, { name, profiles }]): MenuOption | MenuGroup => {
    if (profiles.size === 0) return option({ blueprint, profile: null });
    return {
      label: name,
      options: [null, ...profiles.keys()].map((profile) => option({ blueprint, profile })),
    };
  });

  return menu(view, {
    id,
    label: view.t("agent"),
    entries,
    inherited: inherited && option(inherited).label,
    chosen: chosen && option(withoutDefaultProfile(chosen)),
    onChoose: (value) => onChoose(value === null ? null : (JSON.parse(value) as AgentChoice)),
  });
}

export function agentLabel(agents: AgentsOnOffer, choice: AgentChoice): string {
  const { blueprint, profile } = withoutDefaultProfile(choice);
  const agent = agents.get(blueprint);
  const name = agent?.name ?? blueprint;
  return profile === null ? name : `${name} · ${agent?.profiles.get(profile) ?? profile}`;
}

function withoutDefaultProfile({ blueprint, profile }: AgentChoice): AgentChoice {
  return { blueprint, profile: profile === "default" ? null : profile };
}
