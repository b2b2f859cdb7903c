import type { Page } from "../../client/paging.ts";
import { affectsScope, type Resource } from "../../client/resource.ts";
import { requireFound } from "../../client/unknown-scope.ts";
import type { Target } from "../../editing/target.ts";
import { inheritedLocks, type Locks } from "../../fields/inheritance.ts";
import { ProjectAgentsDocument, type ProjectAgentsQuery } from "./generated/agent-profiles.ts";
import type { PageRequest } from "../../ui/pager.ts";
import { profileTarget, type ProfileFields } from "../profile-editor/profile-target.ts";
import { switchTarget } from "./switch-target.ts";

type AgentNode = NonNullable<ProjectAgentsQuery["project"]>["agents"]["nodes"][number];

export interface ProjectAgent {
  project: string;
  blueprint: AgentNode["blueprint"];
  /** The profile that the row edits, which the first edit may have to create. */
  profileKey: string;
  inheritedModel: string | null;
  locks: Locks;
  profile: Target<ProfileFields>;
  switch: Target<{ enabled: boolean }>;
}

export type AgentPage = Page<ProjectAgent> & { totalCount: number };

export function projectAgents(
  project: string,
  keys: string[] | undefined,
  page: PageRequest & { locale: string },
): Resource<AgentPage> {
  return {
    key: ["projectAgents", project, keys],
    page,
    async load(send) {
      const answer = await send(ProjectAgentsDocument, { project, keys, ...page });
      const { agents } = requireFound(answer.project, "project", project);
      const nodes = agents.nodes.map(({ blueprint, enabled, ownLayer: { key, profile, beneath } }) => ({
        project,
        blueprint,
        profileKey: key,
        inheritedModel: beneath.model,
        locks: inheritedLocks(beneath),
        profile: {
          ...profileTarget({ project, blueprint: blueprint.key, key }, profile, {
            isDefault: profile ? undefined : true,
            withImpactOnSave: true,
            whileAbsent: { guards: { expectedDefaultRevision: 0 } },
          }),
          place: { kind: "profile" as const, project, blueprint: blueprint.key },
        },
        switch: switchTarget(project, blueprint.key, enabled),
      }));
      return { ...agents, nodes };
    },
    affectedBy: (change) => affectsScope(change, { project }),
  };
}
