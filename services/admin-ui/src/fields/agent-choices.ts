import { allPages } from "../client/paging.ts";
import { affectsAgentChoices, type Resource } from "../client/resource.ts";
import { AgentNamesDocument, AgentsSwitchedOffDocument, ProfileNamesDocument } from "./generated/agents.ts";

export interface AgentOnOffer {
  name: string;
  description?: string;
  switchedOff: boolean;
  defaultProfile?: string;
  /** Key to name. The profile keyed `default` is the agent itself, and is left out. */
  profiles: Map<string, string>;
}

/** By blueprint key. */
export type AgentsOnOffer = ReadonlyMap<string, AgentOnOffer>;

export function agentsOnOffer(
  project: string | undefined,
  locale: string,
  described = false,
): Resource<AgentsOnOffer> {
  return {
    key: ["agentsOnOffer", project, described],
    page: locale,
    async load(send) {
      const [blueprints, profiles, switchedOff] = await Promise.all([
        allPages(async (after) => (await send(AgentNamesDocument, { locale, described, after })).blueprints),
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
      for (const { blueprint, key, name, displayName, isDefault } of profiles.toSorted(
        (a, b) => Number(!!a.project) - Number(!!b.project),
      )) {
        const agent = agents.get(blueprint.key);
        if (!agent) continue;
        if (isDefault) agent.defaultProfile = key;
        if (key !== "default") agent.profiles.set(key, name ? displayName : (agent.profiles.get(key) ?? key));
      }
      return agents;
    },
    affectedBy: (change) => affectsAgentChoices(change, project),
  };
}
