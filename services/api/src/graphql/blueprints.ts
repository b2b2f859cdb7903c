import type { Blueprint } from "../core/records.ts";
import { bodyOf, getBlueprint, listBlueprints } from "../features/blueprints/read-blueprints.ts";
import { builder } from "./builder.ts";
import { connectionOf, pageArgs } from "./connection.ts";
import { NodeRef } from "./node.ts";
import { ProblemRef } from "./problem.ts";

const BlueprintSource = builder.enumType("BlueprintSource", {
  description: "Where a blueprint was defined.",
  values: { FILE: { description: "In a markdown file." } } as const,
});

export const BlueprintRef = builder.objectRef<Blueprint>("Blueprint").implement({
  description: "An agent as its developer defined it. Read-only here.",
  interfaces: [NodeRef],
  fields: (t) => ({
    key: t.exposeID("key", { description: "What arguments call it by." }),
    version: t.exposeString("version", { description: "A hash of the definition." }),
    source: t.expose("source", { type: BlueprintSource, description: "Where it was defined." }),
    path: t.exposeString("path", {
      nullable: true,
      description: "Its file, relative to the catalog folder.",
    }),
    name: t.exposeString("name", { description: "For people." }),
    description: t.exposeString("description", { description: "What it is for. Empty when it doesn't say." }),
    icon: t.exposeString("icon", { description: "A Lucide name, for `icons`." }),
    color: t.exposeString("color", { nullable: true, description: "A CSS colour name, or `#rrggbb`." }),
    category: t.exposeString("category", {
      description: "development, analysis, creative, education or business.",
    }),
    tags: t.exposeStringList("tags", { description: "Words to find it by." }),
    prompt: t.string({
      nullable: true,
      description: "Its system prompt, with placeholders as written.",
      resolve: async (blueprint, _args, context) => (await bodyOf(context, blueprint))?.prompt,
    }),
    model: t.exposeString("model", { nullable: true, description: "Its own model. Null inherits." }),
    tools: t.exposeStringList("tools", {
      nullable: true,
      description: "The tools it may use. Null means no restriction.",
    }),
    disallowedTools: t.exposeStringList("disallowedTools", { description: "The tools it may never use." }),
    variables: t.exposeStringList("variables", { description: "The placeholders that a caller must fill." }),
    frontMatter: t.field({
      type: "JSONObject",
      nullable: true,
      description: "Its file's whole front matter, as data.",
      resolve: async (blueprint, _args, context) => (await bodyOf(context, blueprint))?.frontMatter,
    }),
    online: t.boolean({
      description: "Whether its file still loads. If not, it stays at the last good version.",
      resolve: (blueprint) => blueprint.status === "ONLINE",
    }),
    removed: t.boolean({
      description: "Its file is gone. It leaves lists and menus, and still resolves, with a warning.",
      resolve: (blueprint) => blueprint.status === "REMOVED",
    }),
    enabledByDefault: t.exposeBoolean("enabledByDefault", {
      description: "Whether it is on in a project that hasn't switched it.",
    }),
    problems: t.expose("problems", { type: [ProblemRef], description: "What is wrong with its file." }),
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
    args: { key: t.arg.id({ required: true, description: "Its key." }) },
    resolve: (_root, { key }, context) => getBlueprint(context, key),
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
    resolve: (_root, _args, context) => context.catalogProblems(),
  }),
}));
