import type { Page } from "../../client/paging.ts";
import { affectsScope, type Resource } from "../../client/resource.ts";
import { requireFound } from "../../client/unknown-scope.ts";
import type { Target } from "../../editing/target.ts";
import { inheritedLocks, inheritedModel, type Locks } from "../../fields/inheritance.ts";
import { ProjectAgentsDocument, type ProjectAgentsQuery } from "./generated/agent-profiles.ts";
import type { PageRequest } from "../../ui/pager.ts";
import { profileTarget, type ProfileFields } from "../profile-editor/profile-target.ts";
import { switchTarget } from "./switch-target.ts";

type AgentNode = NonNullable<ProjectAgentsQuery["project"]>["agents"]["nodes"][number];

export interface ProjectAgent {
  project: string;
  blueprint: AgentNode["blueprint"];
  /** The key of the project's default profile, if it has one. */
  profileKey?: string;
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
      const nodes = agents.nodes.map(({ blueprint, enabled, profile, effectiveConfig }) => ({
        project,
        blueprint,
        profileKey: profile?.key,
        inheritedModel: inheritedModel(effectiveConfig, "PROJECT_PROFILE"),
        locks: inheritedLocks(effectiveConfig, "PROJECT_PROFILE"),
        // A profile keyed `default` may exist without being the default, and an edit would then have no effect.
        profile: profileTarget(
          { project, blueprint: blueprint.key, key: profile?.key ?? "default" },
          profile,
          { isDefault: profile ? undefined : true, withImpactOnSave: true },
        ),
        switch: switchTarget(project, blueprint.key, enabled),
      }));
      return { ...agents, nodes };
    },
    affectedBy: (change) => affectsScope(change, { project }),
  };
}
