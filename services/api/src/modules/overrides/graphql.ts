import type { AgentChoice } from "../../core/cascade/types.ts";
import { visibleInstructions } from "../../core/hidden-prompts.ts";
import type { OverrideRecord } from "../../core/records.ts";
import { builder } from "../../graphql/builder.ts";
import {
  LAYER_FIELD_DESCRIPTIONS as described,
  keepInherited,
  locks,
  requestFields,
  valuesPatch,
} from "../../graphql/layer-fields.ts";
import { mutation, Payload } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { commitTime } from "../history/revisions.ts";
import { addImpact } from "../impact/graphql.ts";
import { NodeRef } from "../nodes/graphql.ts";
import { globalOverride } from "./read-override.ts";
import {
  setGlobalOverride,
  setListOverride,
  setProjectOverride,
  setTaskOverride,
  type OverrideResult,
} from "./service.ts";

const AgentChoiceRef = builder.objectRef<AgentChoice>("AgentChoice").implement({
  description: "The agent that an override chooses.",
  fields: (t) => ({
    blueprintKey: t.exposeID("blueprintKey", { description: "Its blueprint." }),
    profileKey: t.exposeID("profileKey", {
      nullable: true,
      description: "Null follows the default profile.",
    }),
  }),
});

const ALLOWED_MODELS =
  "The only models that others than ADMIN may store in a project's override, profiles, lists and tasks, where they can't set `providerOptions` either. Only the global override and a project's have a list, and both apply. Null allows all.";

export const OverrideRef = builder.objectRef<OverrideRecord>("Override").implement({
  description: "What one scope sets. An override that sets nothing, or only `keepInherited`, is deleted.",
  fields: (t) => ({
    agent: t.field({
      type: AgentChoiceRef,
      nullable: true,
      description: "The agent. Null inherits.",
      resolve: ({ agentBlueprint, agentProfile }) =>
        agentBlueprint === null ? null : { blueprintKey: agentBlueprint, profileKey: agentProfile },
    }),
    model: t.exposeString("model", { nullable: true, description: described.model }),
    fallbackModels: t.exposeStringList("fallbackModels", {
      nullable: true,
      description: described.fallbackModels,
    }),
    allowedModels: t.exposeStringList("allowedModels", { nullable: true, description: ALLOWED_MODELS }),
    parameters: t.expose("parameters", { type: "JSONObject", description: described.parameters }),
    instructions: t.string({
      nullable: true,
      description: described.instructions,
      resolve: (layer, _args, { viewer }) => visibleInstructions(viewer, layer),
    }),
    keepInherited: t.exposeBoolean("keepInherited", { description: described.keepInherited }),
    values: t.expose("values", {
      type: "JSONObject",
      description: "Lists and tasks only: the settings that it sets, by blueprint key.",
    }),
    locks: t.exposeStringList("locks", { description: described.locks }),
    revision: t.expose("revision", { type: "Revision", description: described.revision }),
    updatedAt: t.field({
      type: "DateTime",
      description: described.updatedAt,
      resolve: (override, _args, context) => commitTime(context, override.revision),
    }),
  }),
});

builder.queryField("globalOverride", (t) =>
  t.field({
    type: OverrideRef,
    nullable: true,
    description: "The furthest layer, which every project inherits. Null when it sets nothing.",
    resolve: (_root, _args, context) => globalOverride(context),
  }),
);

const AgentChoiceInput = builder.inputType("AgentChoiceInput", {
  description: "An agent to choose. It replaces the earlier choice whole.",
  fields: (t) => ({
    blueprint: t.id({ required: true, description: "The blueprint's key." }),
    profile: t.id({
      description: "The key of one of its profiles. Without it, the default profile is followed.",
    }),
  }),
});

const OverridePayload = builder.objectRef<Written<OverrideResult>>("OverridePayload").implement({
  description: "The result of setting an override.",
  interfaces: [Payload],
  fields: (t) => ({
    override: t.expose("override", {
      type: OverrideRef,
      nullable: true,
      description: "As stored, also after `CONFLICT`. Null once it sets nothing.",
    }),
    owner: t.expose("owner", {
      type: NodeRef,
      nullable: true,
      description:
        "The project, list or task, so that a client's cache follows. Null for the global override.",
    }),
  }),
});

addImpact(OverridePayload);

const BlueprintValuesPatch = builder.inputType("BlueprintValuesPatch", {
  description: "A change to the settings of one blueprint.",
  fields: (t) => ({
    blueprint: t.id({ required: true, description: "The blueprint's key." }),
    ...valuesPatch(t),
  }),
});

const VALUES = { description: "Changes its settings for these blueprints. Null clears them for all." };
const AGENT = { type: AgentChoiceInput, description: "The agent. Null inherits." };
const WIDE_LOCKS =
  "the `/agent`, `/model`, `/fallbackModels`, `/parameters/<name>` or `/instructions` that it sets, `/enabled` or `/workingDir`";
const ALLOWED = { description: `${ALLOWED_MODELS} Changing it takes ADMIN.` };
const PROJECT = { required: true, description: "The project's key." } as const;

mutation("setGlobalOverride", {
  description: "Sets what every project inherits.",
  input: (t) => ({
    agent: t.field(AGENT),
    ...requestFields(t),
    allowedModels: t.stringList(ALLOWED),
    locks: locks(t, WIDE_LOCKS),
  }),
  proposable: true,
  dryRun: true,
  payload: OverridePayload,
  needs: "editGlobal",
  plan: (changes, input) => setGlobalOverride(changes, input),
});

mutation("setProjectOverride", {
  description: "Sets a project's defaults. An agent's own model and its profiles beat them.",
  input: (t) => ({
    project: t.id(PROJECT),
    agent: t.field(AGENT),
    ...requestFields(t),
    keepInherited: keepInherited(t),
    allowedModels: t.stringList(ALLOWED),
    locks: locks(t, WIDE_LOCKS),
  }),
  proposable: true,
  dryRun: true,
  payload: OverridePayload,
  needs: "edit",
  plan: (changes, input) => setProjectOverride(changes, input),
});

mutation("setListOverride", {
  description: "Sets what a list's tasks run with.",
  input: (t) => ({
    project: t.id(PROJECT),
    list: t.id({ required: true, description: "The list's key." }),
    values: t.field({ type: [BlueprintValuesPatch], ...VALUES }),
    agent: t.field(AGENT),
    ...requestFields(t),
    keepInherited: keepInherited(t),
    locks: locks(
      t,
      "the `/agent`, `/model`, `/fallbackModels`, `/parameters/<name>`, `/instructions` or `/values/<blueprint>/…` that it sets",
    ),
  }),
  proposable: true,
  dryRun: true,
  payload: OverridePayload,
  needs: "edit",
  plan: (changes, input) => setListOverride(changes, input),
});

mutation("setTaskOverride", {
  description:
    "Sets what one task runs with, and stores the task if it is new. Refused with `TASK_RUNNING` while it runs, and with `NOT_FOUND` once it is deleted.",
  input: (t) => ({
    project: t.id(PROJECT),
    task: t.id({ required: true, description: "The task's key." }),
    list: t.id({ description: "Also files the task under this list. Null takes it out of its list." }),
    values: t.field({ type: [BlueprintValuesPatch], ...VALUES }),
    agent: t.field(AGENT),
    ...requestFields(t),
    keepInherited: keepInherited(t),
  }),
  dryRun: true,
  payload: OverridePayload,
  needs: "edit",
  plan: (changes, input) => setTaskOverride(changes, input),
  only: ({ project, task }) => ({ project, task }),
});
