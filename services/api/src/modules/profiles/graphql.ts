import { displayIcon, displayText } from "../../core/display.ts";
import { visibleInstructions } from "../../core/hidden-prompts.ts";
import type { ProfileRecord } from "../../core/records.ts";
import { builder } from "../../graphql/builder.ts";
import { connectionOf, pageArgs } from "../../graphql/connection.ts";
import { LAYER_FIELD_DESCRIPTIONS as described } from "../../graphql/layer-fields.ts";
import { localeArgs, TranslationRef } from "../../graphql/locale.ts";
import { ProblemRef } from "../../graphql/problem.ts";
import { BlueprintRef } from "../blueprints/graphql.ts";
import { versionNumber } from "../blueprints/versions.ts";
import { commitTime } from "../history/revisions.ts";
import { NodeRef } from "../nodes/graphql.ts";
import { projectOf } from "../scopes/projects.ts";
import { ProjectRef } from "../scopes/refs.graphql.ts";
import {
  adaptedProfile,
  blueprintOfProfile,
  getProfile,
  listProfiles,
  presentationOf,
  profileProblems,
} from "./read-profiles.ts";

export const ProfileRef = builder.objectRef<ProfileRecord>("Profile").implement({
  description: "An administrator's named configuration of one blueprint, global or for one project.",
  interfaces: [NodeRef],
  fields: (t) => ({
    key: t.exposeID("key", {
      description: "Unique for its blueprint, within its project or among the global profiles.",
    }),
    blueprint: t.field({
      type: BlueprintRef,
      description: "The blueprint that it configures.",
      resolve: (profile, _args, context) => blueprintOfProfile(context, profile),
    }),
    project: t.field({
      type: ProjectRef,
      nullable: true,
      description: "Null for a global profile.",
      resolve: ({ projectId }, _args, context) => (projectId === null ? null : projectOf(context, projectId)),
    }),
    isDefault: t.exposeBoolean("isDefault", {
      description:
        "True for one at most of a blueprint's profiles, in each project and among the global ones.",
    }),
    blueprintVersion: t.exposeString("blueprintVersion", {
      nullable: true,
      description: "Holds the agent at this version. Null inherits, and in the end follows the current one.",
    }),
    blueprintVersionNumber: t.int({
      nullable: true,
      description: "That version's number.",
      resolve: ({ blueprintVersion }, _args, context) =>
        blueprintVersion === null ? null : versionNumber(context, blueprintVersion),
    }),
    name: t.exposeString("name", { nullable: true, description: "As stored. Null inherits." }),
    description: t.exposeString("description", { nullable: true, description: "As stored. Null inherits." }),
    icon: t.exposeString("icon", { nullable: true, description: "A Lucide name, as stored. Null inherits." }),
    displayName: t.string({
      description: "Translated, and falling back to the blueprint's.",
      args: localeArgs,
      resolve: async (profile, { locale }, context) =>
        displayText(await presentationOf(context, profile), "name", locale),
    }),
    displayDescription: t.string({
      description: "Translated, and falling back to the blueprint's.",
      args: localeArgs,
      resolve: async (profile, { locale }, context) =>
        displayText(await presentationOf(context, profile), "description", locale),
    }),
    displayIcon: t.string({
      description: "Falling back to the blueprint's.",
      resolve: async (profile, _args, context) => displayIcon(await presentationOf(context, profile)),
    }),
    translations: t.expose("translations", {
      type: [TranslationRef],
      description: "Its name and description in other languages.",
    }),
    model: t.exposeString("model", { nullable: true, description: described.model }),
    fallbackModels: t.exposeStringList("fallbackModels", {
      nullable: true,
      description: described.fallbackModels,
    }),
    parameters: t.expose("parameters", { type: "JSONObject", description: described.parameters }),
    instructions: t.string({
      nullable: true,
      description: described.instructions,
      resolve: (layer, _args, { viewer }) => visibleInstructions(viewer, layer),
    }),
    keepInherited: t.exposeBoolean("keepInherited", { description: described.keepInherited }),
    values: t.expose("values", { type: "JSONObject", description: "The settings that it sets, as stored." }),
    locks: t.exposeStringList("locks", { description: described.locks }),
    problems: t.field({
      type: [ProblemRef],
      description: "What is wrong with its blueprint, or with its settings as merged at its own layer.",
      resolve: (profile, _args, context) => profileProblems(context, profile),
    }),
    revision: t.expose("revision", { type: "Revision", description: described.revision }),
    updatedAt: t.field({
      type: "DateTime",
      description: described.updatedAt,
      resolve: (profile, _args, context) => commitTime(context, profile.revision),
    }),
  }),
});

builder.objectField(ProfileRef, "adapts", (t) =>
  t.field({
    type: ProfileRef,
    nullable: true,
    description:
      "The global profile with the same key, which this project's profile lies over. Null for one keyed `default`, which follows the global default.",
    resolve: (profile, _args, context) => adaptedProfile(context, profile),
  }),
);

const ProfileConnection = connectionOf(ProfileRef);

builder.queryFields((t) => ({
  profile: t.field({
    type: ProfileRef,
    nullable: true,
    description: "One profile. Null when there is none.",
    args: {
      project: t.arg.id({ description: "The project's key. Omit it for a global profile." }),
      blueprint: t.arg.id({ required: true, description: "The blueprint's key." }),
      key: t.arg.id({ required: true, defaultValue: "default", description: "The profile's key." }),
    },
    resolve: (_root, args, context) => getProfile(context, args),
  }),
  profiles: t.field({
    type: ProfileConnection,
    description: "Profiles across blueprints and projects. The global ones come first.",
    args: {
      project: t.arg.id({ description: "Only this project's profiles and the global ones." }),
      globalOnly: t.arg.boolean({ description: "Only the global ones." }),
      distinct: t.arg.boolean({
        description: "With `project`, leaves out each global profile whose key the project has a profile of.",
      }),
      blueprint: t.arg.id({ description: "Only this blueprint's." }),
      search: t.arg.string({
        description: "Words in the key, the blueprint's key, or the name or description in any language.",
      }),
      ...pageArgs,
    },
    resolve: (_root, args, context) => listProfiles(context, args),
  }),
}));
