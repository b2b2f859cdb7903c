import type { Blueprint } from "../../core/definition.ts";
import type { ProjectRecord } from "../../core/records.ts";
import { builder } from "../../graphql/builder.ts";
import { connectionOf, pageArgs } from "../../graphql/connection.ts";
import { mutation } from "../../graphql/mutation.ts";
import { blueprintFilterArgs, BlueprintRef } from "../blueprints/graphql.ts";
import { getBlueprint } from "../blueprints/read-blueprints.ts";
import { effectiveConfig } from "../configs/effective-config.ts";
import { EffectiveConfigRef } from "../configs/graphql.ts";
import { ProfileRef } from "../profiles/graphql.ts";
import { defaultProfile } from "../profiles/read-profiles.ts";
import { ProjectPayload } from "../scopes/projects.graphql.ts";
import { ProjectRef } from "../scopes/refs.graphql.ts";
import { ownLayer, type OwnLayer } from "./own-layer.ts";
import { isAgentEnabled, listProjectBlueprints, setAgentEnabled } from "./service.ts";

const OwnLayerRef = builder.objectRef<OwnLayer>("OwnLayer").implement({
  description: "The profile in which a project changes how an agent runs where no profile is chosen.",
  fields: (t) => ({
    key: t.exposeID("key", {
      description:
        "Its key. While there is no `profile`, saving one under this key with `isDefault` changes only what that write sets.",
    }),
    profile: t.expose("profile", {
      type: ProfileRef,
      nullable: true,
      description: "The project's default profile, else its profile with the key of the global default.",
    }),
    beneath: t.field({
      type: EffectiveConfigRef,
      description: "What it inherits.",
      resolve: ({ project, blueprint, key }, _args, context) =>
        effectiveConfig(context, { project, blueprint, profile: key, beneath: "PROJECT_PROFILE" }),
    }),
  }),
});

const ProjectAgent = builder
  .objectRef<{ project: ProjectRecord; blueprint: Blueprint }>("ProjectAgent")
  .implement({
    description: "One blueprint, as one project sees it.",
    fields: (t) => ({
      blueprint: t.expose("blueprint", { type: BlueprintRef, description: "The blueprint." }),
      enabled: t.boolean({
        description: "The project's switch or, where that is unset, the blueprint's `enabledByDefault`.",
        resolve: ({ project, blueprint }, _args, context) => isAgentEnabled(context, project.id, blueprint),
      }),
      profile: t.field({
        type: ProfileRef,
        nullable: true,
        description: "The project's own default profile.",
        resolve: ({ project, blueprint }, _args, context) =>
          defaultProfile(context, project.id, blueprint.key),
      }),
      ownLayer: t.field({
        type: OwnLayerRef,
        description: "What an editor of this agent, in this project, writes to.",
        resolve: ({ project, blueprint }, _args, context) => ownLayer(context, project.key, blueprint.key),
      }),
      effectiveConfig: t.field({
        type: EffectiveConfigRef,
        description: "What it runs with in this project, outside any list or task.",
        resolve: ({ project, blueprint }, _args, context) =>
          effectiveConfig(context, { project: project.key, blueprint: blueprint.key }),
      }),
    }),
  });

const ProjectAgentConnection = connectionOf(ProjectAgent);

builder.objectFields(ProjectRef, (t) => ({
  agent: t.field({
    type: ProjectAgent,
    nullable: true,
    description: "One agent. Null when there is no such blueprint.",
    args: { blueprint: t.arg.id({ required: true, description: "The blueprint's key." }) },
    async resolve(project, args, context) {
      const blueprint = await getBlueprint(context, args.blueprint);
      return blueprint && { project, blueprint };
    },
  }),
  agents: t.field({
    type: ProjectAgentConnection,
    description: "The agents on offer, in the order of their keys.",
    args: {
      keys: t.arg.idList({ description: "Only these blueprints." }),
      ...blueprintFilterArgs,
      enabled: t.arg.boolean({ description: "Only those that are on, or only those that are off." }),
      ...pageArgs,
    },
    async resolve(project, args, context) {
      const page = await listProjectBlueprints(context, project.id, args);
      return {
        ...page,
        edges: page.edges.map(({ node, cursor }) => ({ node: { project, blueprint: node }, cursor })),
      };
    },
  }),
}));

mutation("setAgentEnabled", {
  description: "Switches an agent on or off in a project. It creates no profile.",
  input: (t) => ({
    project: t.id({ required: true, description: "The project's key." }),
    blueprint: t.id({ required: true, description: "The blueprint's key." }),
    enabled: t.boolean({ description: "Null goes back to the blueprint's `enabledByDefault`." }),
  }),
  with: ["note"],
  proposable: true,
  dryRun: true,
  payload: ProjectPayload,
  needs: "edit",
  plan: (changes, input) => setAgentEnabled(changes, input),
});
