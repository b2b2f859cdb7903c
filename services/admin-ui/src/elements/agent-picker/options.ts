import { foldForSearch } from "@reins/search";
import { allPages } from "../../client/paging.ts";
import { affectsAgentChoices, affectsScope, type Resource } from "../../client/resource.ts";
import { requireFound } from "../../client/unknown-scope.ts";
import { valueOf } from "./choice.ts";
import {
  PickerAgentsDocument,
  PickerProfilesDocument,
  PickerSwitchedOffDocument,
  type PickerAgentsQuery,
  type PickerProfilesQuery,
} from "./generated/agent-picker.ts";

type Agent = PickerAgentsQuery["blueprints"]["nodes"][number];
type Profile = PickerProfilesQuery["profiles"]["nodes"][number];

/** An agent, or one of its named profiles. */
export interface AgentOption extends Agent {
  value: string;
  /** With the agent's name before a profile's. */
  label: string;
  isProfile: boolean;
  searchText: string;
}

/** Each agent, followed by its profiles. */
export function optionsIn(project: string | undefined, locale: string): Resource<AgentOption[]> {
  return {
    key: ["pickerOptions", project],
    page: locale,
    async load(send) {
      const scope = { project, globalOnly: !project, locale };
      const [agents, profiles] = await Promise.all([
        allPages(async (after) => (await send(PickerAgentsDocument, { locale, after })).blueprints),
        allPages(async (after) => (await send(PickerProfilesDocument, { ...scope, after })).profiles),
      ]);
      // A project's profile lies over the global one of the same key, so it comes last and wins.
      const named = profiles
        .filter(({ key }) => key !== "default")
        .sort((a, b) => Number(!!a.project) - Number(!!b.project));
      const byAgent = Map.groupBy(named, ({ blueprint }) => blueprint.key);
      return agents.flatMap((agent) => optionsOf(agent, byAgent.get(agent.key) ?? []));
    },
    affectedBy: (change) => /^(BLUEPRINT|PROFILE)$/.test(change.kind) && affectsScope(change, { project }),
  };
}

/** Apart from the offers, so that a switch doesn't load them all again. */
export function switchedOffIn(project: string): Resource<Set<string>> {
  return {
    key: ["pickerSwitchedOff", project],
    async load(send) {
      const agents = await allPages(async (after) => {
        const answer = await send(PickerSwitchedOffDocument, { project, after });
        return requireFound(answer.project, "project", project).agents;
      });
      return new Set(agents.map(({ blueprint }) => blueprint.key));
    },
    affectedBy: (change) => affectsAgentChoices(change, project),
  };
}

function optionsOf(agent: Agent, profiles: Profile[]): AgentOption[] {
  const searchText = foldForSearch([agent.key, agent.name, agent.description, ...agent.tags].join(" "));
  const own = { ...agent, value: valueOf(agent.key, null), label: agent.name, isProfile: false, searchText };
  const byKey = new Map<string, AgentOption>();
  for (const { key, displayName, displayDescription, displayIcon } of profiles) {
    const beneath = byKey.get(key) ?? { name: key, description: "", icon: agent.icon };
    // What a profile doesn't set reads as the agent's own, which wouldn't tell the two apart.
    const name = displayName === agent.name ? beneath.name : displayName;
    const description = displayDescription === agent.description ? beneath.description : displayDescription;
    byKey.set(key, {
      ...agent,
      name,
      description,
      icon: displayIcon === agent.icon ? beneath.icon : displayIcon,
      value: valueOf(agent.key, key),
      label: `${agent.name} · ${name}`,
      isProfile: true,
      searchText: `${searchText} ${foldForSearch(`${key} ${name} ${description}`)}`,
    });
  }
  return [own, ...byKey.values()];
}
