import type { Blueprint } from "../../core/definition.ts";
import { builder } from "../../graphql/builder.ts";
import { LAYER_FIELD_DESCRIPTIONS, PARAMETER_LIST } from "../../graphql/layer-fields.ts";
import { TranslationInput } from "../../graphql/locale.ts";
import { DeletePayload, mutation, Payload } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { MessageInput } from "../configs/texts.graphql.ts";
import { addImpact } from "../impact/graphql.ts";
import { deleteBlueprint } from "./delete-blueprint.ts";
import { BlueprintRef } from "./graphql.ts";
import { heartbeat } from "./heartbeat.ts";
import { DEFAULT_TTL_SECONDS } from "./liveness.ts";
import { registerBlueprint } from "./register.ts";
import { EventSpecInput, WorkflowStepInput } from "./workflow.graphql.ts";

const BlueprintPayload = builder.objectRef<Written<{ blueprint: Blueprint }>>("BlueprintPayload").implement({
  description: "The result of a registration or a heartbeat.",
  interfaces: [Payload],
  fields: (t) => ({
    blueprint: t.expose("blueprint", {
      type: BlueprintRef,
      nullable: true,
      description: "The version that was sent, which need not be the current one.",
    }),
  }),
});

addImpact(BlueprintPayload);

export const RegisterBlueprintInput = mutation("registerBlueprint", {
  description:
    "Stores a whole definition, and counts as its first heartbeat. Of the versions that are alive, the one first registered last is current.",
  input: (t) => ({
    key: t.id({
      required: true,
      description: "What arguments will call it by. `KEY_TAKEN` if a file has it.",
    }),
    name: t.string({ required: true, description: "For people." }),
    description: t.string({ description: "What it is for." }),
    translations: t.field({
      type: [TranslationInput],
      description: "Its name and description in other languages.",
    }),
    icon: t.string({ description: "A Lucide name. `bot` unless given." }),
    color: t.string({ description: "A CSS colour name, or `#rrggbb`." }),
    category: t.string({
      description: "development, analysis, creative, education or business. Another word becomes a tag.",
    }),
    tags: t.stringList({ description: "Words to find it by." }),
    prompt: t.string({ description: "Its system prompt." }),
    messages: t.field({
      type: [MessageInput],
      description: "Turns that come after the system prompt, such as worked examples.",
    }),
    model: t.string({ description: "Its own model. Without one, it inherits." }),
    fallbackModels: t.stringList({ description: LAYER_FIELD_DESCRIPTIONS.fallbackModels }),
    parameters: t.field({
      type: "JSONObject",
      description: `What the model is called with: ${PARAMETER_LIST}. One that is null drops the inherited value.`,
    }),
    outputSchema: t.field({ type: "JSONObject", description: "A JSON Schema for the model's answer." }),
    tools: t.stringList({
      description: "The tools it may use. Null means no restriction, and an empty list no tools.",
    }),
    disallowedTools: t.stringList({ description: "The tools it may never use." }),
    variables: t.stringList({ description: "The placeholders that a caller must fill." }),
    settingsSchema: t.field({
      type: "JSONObject",
      description: "A JSON Schema for an object: 2020-12, or draft-07 where `$schema` says so.",
    }),
    startEvents: t.field({ type: [EventSpecInput], description: "The events that start it." }),
    stopEvents: t.field({ type: [EventSpecInput], description: "The events that it ends with." }),
    steps: t.field({ type: [WorkflowStepInput], description: "Its workflow." }),
    enabledByDefault: t.boolean({ description: "With false, each project has to switch it on." }),
    path: t.string({
      description:
        "For an agent file sent from elsewhere. It is current at once, and needs no heartbeat. That takes DEPLOYER, and without it RUNNER.",
    }),
    frontMatter: t.field({ type: "JSONObject", description: "That file's front matter." }),
    makeCurrent: t.boolean({
      description: "Puts this version ahead of all that were registered so far, for as long as it is alive.",
    }),
  }),
  with: ["note"],
  proposable: true,
  dryRun: true,
  payload: BlueprintPayload,
  needs: ({ path }) => (path?.trim() ? "push" : "register"),
  run: (context, input) => registerBlueprint(context, input),
});

mutation("heartbeat", {
  description: "Keeps a worker's version alive. After `NOT_FOUND`, register it again.",
  input: (t) => ({
    blueprint: t.id({ required: true, description: "The blueprint's key." }),
    version: t.string({ required: true, description: "The version that `registerBlueprint` returned." }),
    ttlSeconds: t.int({
      description: `How long this counts as online. ${DEFAULT_TTL_SECONDS} unless given.`,
    }),
  }),
  with: [],
  payload: BlueprintPayload,
  needs: "register",
  run: (context, input) => heartbeat(context, input),
});

mutation("deleteBlueprint", {
  description:
    "Deletes a blueprint that is offline, whose file is gone, or that was pushed. Otherwise `IN_USE`. A code agent takes ADMIN.",
  input: (t) => ({
    key: t.id({ required: true, description: "The blueprint's key." }),
    force: t.boolean({
      description:
        "Deletes its profiles too, and takes it out of overrides. Otherwise `IN_USE` when it has any.",
    }),
  }),
  with: ["note"],
  proposable: true,
  dryRun: true,
  payload: DeletePayload,
  needs: "push",
  plan: (changes, input) => deleteBlueprint(changes, input),
});
