import { allPages } from "../client/paging.ts";
import { affectsAgentChoices, type Resource } from "../client/resource.ts";
import { AgentNamesDocument, AgentsSwitchedOffDocument, ProfileNamesDocument } from "./generated/agents.ts";

export interface AgentOnOffer {
  name: string;
  description: string;
  switchedOff: boolean;
  defaultProfile?: string;
  /** By key. A default that is keyed `default` is the agent itself, and is left out. */
  profiles: Map<string, { name: string; description?: string }>;
}

/** By blueprint key. */
export type AgentsOnOffer = ReadonlyMap<string, AgentOnOffer>;

export function agentsOnOffer(project: string | undefined, locale: string): Resource<AgentsOnOffer> {
  return {
    key: ["agentsOnOffer", project],
    page: locale,
    async load(send) {
      const [blueprints, profiles, switchedOff] = await Promise.all([
        allPages(async (after) => (await send(AgentNamesDocument, { locale, after })).blueprints),
        allPages(
          async (after) =>
            (await send(ProfileNamesDocument, { project, globalOnly: !project, locale, after })).profiles,
        ),
        project
          ? allPages(
              async (after) => (await send(AgentsSwitchedOffDocument, { project, after })).project?.agents,
            )
          : [],
      ]);

      const off = new Set(switchedOff.map(({ blueprint }) => blueprint.key));
      const agents = new Map<string, AgentOnOffer>(
        blueprints.map(({ key, ...names }) => [
          key,
          { ...names, switchedOff: off.has(key), profiles: new Map() },
        ]),
      );
      // A project's profile lies over the global one of the same key, so its name comes last and wins.
      for (const profile of profiles.toSorted((a, b) => Number(!!a.project) - Number(!!b.project))) {
        const { key } = profile;
        const agent = agents.get(profile.blueprint.key);
        const beneath = agent?.profiles.get(key);
        agent?.profiles.set(key, {
          name: profile.name ? profile.displayName : (beneath?.name ?? key),
          description: profile.description ? profile.displayDescription : beneath?.description,
        });
        if (agent && profile.isDefault) agent.defaultProfile = key;
      }
      for (const agent of agents.values())
        if (agent.defaultProfile === "default") agent.profiles.delete("default");
      return agents;
    },
    affectedBy: (change) => affectsAgentChoices(change, project),
  };
}
