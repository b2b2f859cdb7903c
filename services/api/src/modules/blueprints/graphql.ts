import type { Blueprint } from "../../core/definition.ts";
import { displayText } from "../../core/display.ts";
import { visibleFileProblems } from "../../core/hidden-prompts.ts";
import { presenceOf } from "./liveness.ts";
import { getBlueprint, listBlueprints } from "./read-blueprints.ts";
import { BlueprintVersionRef } from "./version.graphql.ts";
import { differencesFrom, versionNumber, versionsOf } from "./versions.ts";
import { DifferenceRef } from "../../graphql/difference.ts";
import { LAYER_FIELD_DESCRIPTIONS as described } from "../../graphql/layer-fields.ts";
import { MessageRef } from "../configs/texts.graphql.ts";
import { storedMessages } from "../configs/shown-texts.ts";
import { builder } from "../../graphql/builder.ts";
import { connectionOf, pageArgs } from "../../graphql/connection.ts";
import { localeArgs } from "../../graphql/locale.ts";
import { NodeRef } from "../nodes/graphql.ts";
import { ProblemRef } from "../../graphql/problem.ts";
import { EventSpecRef, WorkflowStepRef } from "./workflow.graphql.ts";

const BlueprintSource = builder.enumType("BlueprintSource", {
  description: "Where a blueprint was defined.",
  values: {
    FILE: { description: "In a markdown file." },
    CODE: { description: "In a worker's code." },
  } as const,
});

export const BlueprintRef = builder.objectRef<Blueprint>("Blueprint").implement({
  description: "An agent as its developer defined it. Read-only here.",
  interfaces: [NodeRef],
  fields: (t) => ({
    key: t.exposeID("key", { description: "What arguments call it by." }),
    version: t.exposeString("version", { description: "A hash of the definition." }),
    versionNumber: t.int({
      description: "That version's number, as in `v3`.",
      resolve: async ({ version }, _args, context) => (await versionNumber(context, version)) ?? 0,
    }),
    differences: t.field({
      type: [DifferenceRef],
      description:
        "What this version does differently from another. A hidden text is named, and reads as null.",
      args: {
        from: t.arg.string({ required: true, description: "That version's hash, or its number as `v3`." }),
      },
      resolve: (blueprint, { from }, context) => differencesFrom(context, blueprint, from),
    }),
    versions: t.field({
      type: [BlueprintVersionRef],
      description: "All its versions, newest first.",
      resolve: (blueprint, _args, context) => versionsOf(context, blueprint),
    }),
    source: t.field({
      type: BlueprintSource,
      description: "Where it was defined.",
      resolve: ({ origin }) => (origin === "WORKER" ? "CODE" : "FILE"),
    }),
    path: t.exposeString("path", {
      nullable: true,
      description: "Its file, relative to the catalog folder.",
    }),
    name: t.string({
      description: "For people.",
      args: localeArgs,
      resolve: (blueprint, { locale }) => displayText({ blueprint, profiles: [] }, "name", locale),
    }),
    description: t.string({
      description: "What it is for. Empty when it doesn't say.",
      args: localeArgs,
      resolve: (blueprint, { locale }) => displayText({ blueprint, profiles: [] }, "description", locale),
    }),
    icon: t.exposeString("icon", { description: "A Lucide name, for `icons`." }),
    color: t.exposeString("color", { nullable: true, description: "A CSS colour name, or `#rrggbb`." }),
    category: t.exposeString("category", {
      description: "development, analysis, creative, education or business.",
    }),
    tags: t.exposeStringList("tags", { description: "Words to find it by." }),
    prompt: t.string({
      nullable: true,
      description: "Its system prompt, with placeholders as written. Null with `hidePrompts`.",
      resolve: ({ prompt }, _args, { viewer }) => (viewer.hidePrompts ? null : prompt),
    }),
    model: t.exposeString("model", { nullable: true, description: "Its own model. Null inherits." }),
    fallbackModels: t.exposeStringList("fallbackModels", {
      nullable: true,
      description: described.fallbackModels,
    }),
    parameters: t.field({
      type: "JSONObject",
      description: described.parameters,
      resolve: ({ parameters }) => parameters ?? {},
    }),
    messages: t.field({
      type: [MessageRef],
      description: "The turns that come after its prompt, with includes and placeholders as written.",
      resolve: ({ messages }, _args, { viewer }) => storedMessages(viewer, messages ?? []),
    }),
    outputSchema: t.expose("outputSchema", {
      type: "JSONObject",
      nullable: true,
      description: "A JSON Schema for the model's answer.",
    }),
    tools: t.exposeStringList("tools", {
      nullable: true,
      description: "The tools it may use. Null means no restriction.",
    }),
    disallowedTools: t.exposeStringList("disallowedTools", { description: "The tools it may never use." }),
    variables: t.exposeStringList("variables", { description: "The placeholders that a caller must fill." }),
    frontMatter: t.field({
      type: "JSONObject",
      nullable: true,
      description: "Its file's whole front matter, as data. Null with `hidePrompts`.",
      resolve: ({ frontMatter }, _args, { viewer }) => (viewer.hidePrompts ? null : frontMatter),
    }),
    settingsSchema: t.expose("settingsSchema", {
      type: "JSONObject",
      nullable: true,
      description: "The JSON Schema of its settings, without the defaults of secrets.",
    }),
    startEvents: t.expose("startEvents", { type: [EventSpecRef], description: "The events that start it." }),
    stopEvents: t.expose("stopEvents", {
      type: [EventSpecRef],
      description: "The events that it ends with.",
    }),
    steps: t.expose("steps", { type: [WorkflowStepRef], description: "Its workflow." }),
    online: t.boolean({
      description: "For a file: whether it still loads. For code: whether a worker's heartbeat is fresh.",
      resolve: async (blueprint, _args, context) => (await presenceOf(context, blueprint)).online,
    }),
    lastSeenAt: t.field({
      type: "DateTime",
      nullable: true,
      description: "A worker's last heartbeat. Null for a file.",
      resolve: async (blueprint, _args, context) => (await presenceOf(context, blueprint)).lastSeenAt,
    }),
    removed: t.boolean({
      description: "Its file is gone. It leaves lists and menus, and still resolves, with a warning.",
      resolve: (blueprint) => blueprint.status === "REMOVED",
    }),
    enabledByDefault: t.exposeBoolean("enabledByDefault", {
      description: "Whether it is on in a project that hasn't switched it.",
    }),
    problems: t.field({
      type: [ProblemRef],
      description: "What is wrong with its file or its schema.",
      resolve: ({ problems }, _args, { viewer }) => visibleFileProblems(viewer, problems),
    }),
  }),
});

const BlueprintConnection = connectionOf(BlueprintRef);

export const blueprintFilterArgs = builder.args((t) => ({
  search: t.string({ description: "Words in the key, name, description or tags, in any letter case." }),
  category: t.string({ description: "Only this category." }),
  tag: t.string({ description: "Only those with this tag." }),
}));

builder.queryFields((t) => ({
  blueprint: t.field({
    type: BlueprintRef,
    nullable: true,
    description: "One blueprint, removed or not. Null when there is none.",
    args: {
      key: t.arg.id({ required: true, description: "Its key." }),
      version: t.arg.string({
        description:
          "Another version than the current one: a hash, or a number such as `v3`. It has an id of its own.",
      }),
    },
    resolve: (_root, { key, version }, context) => getBlueprint(context, key, version),
  }),
  blueprints: t.field({
    type: BlueprintConnection,
    description: "The catalog, in the order of its keys.",
    args: {
      ...blueprintFilterArgs,
      source: t.arg({ type: BlueprintSource, description: "Only those defined this way." }),
      includeRemoved: t.arg.boolean({ description: "Also those whose file is gone." }),
      ...pageArgs,
    },
    resolve: (_root, args, context) => listBlueprints(context, args),
  }),
  catalogProblems: t.field({
    type: [ProblemRef],
    description: "What is wrong with the files in this server's catalog folders, whether they loaded or not.",
    resolve: (_root, _args, { viewer, catalog }) => visibleFileProblems(viewer, catalog.problems),
  }),
}));
