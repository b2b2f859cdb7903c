import { templateHashOf } from "../../core/cascade/resolve.ts";
import type { ResolvedAgent } from "../../core/cascade/types.ts";
import { displayIcon, displayText } from "../../core/display.ts";
import { visibleConfig } from "../../core/hidden-prompts.ts";
import { effectiveConfig, valuesWithSecrets, type ShownConfig } from "./effective-config.ts";
import { ValueHistory } from "./set-in.ts";
import { shownMessages, shownParts } from "./shown-texts.ts";
import { MessageRef, PromptPartRef } from "./texts.graphql.ts";
import { versionNumber } from "../blueprints/versions.ts";
import { builder } from "../../graphql/builder.ts";
import { localeArgs } from "../../graphql/locale.ts";
import { LayerKindRef, OriginRef } from "./origins.graphql.ts";
import { ProblemRef } from "../../graphql/problem.ts";

const ResolvedAgentRef = builder.objectRef<ResolvedAgent>("ResolvedAgent").implement({
  description: "The agent that a configuration runs.",
  fields: (t) => ({
    blueprintKey: t.exposeID("blueprintKey", { description: "Its blueprint." }),
    blueprintVersion: t.exposeString("blueprintVersion", { description: "The version of that blueprint." }),
    blueprintVersionNumber: t.int({
      description: "That version's number, as in `v3`. 0 for one that is only proposed.",
      resolve: async ({ blueprintVersion }, _args, context) =>
        (await versionNumber(context, blueprintVersion)) ?? 0,
    }),
    profileKey: t.exposeID("profileKey", { nullable: true, description: "The nearest profile in use." }),
    name: t.string({
      description: "From the nearest profile that has one, else the blueprint.",
      args: localeArgs,
      resolve: (agent, { locale }) => displayText(agent.presentation, "name", locale),
    }),
    description: t.string({
      description: "From the nearest profile that has one, else the blueprint.",
      args: localeArgs,
      resolve: (agent, { locale }) => displayText(agent.presentation, "description", locale),
    }),
    icon: t.string({
      description: "A Lucide name, from the nearest profile that has one, else the blueprint.",
      resolve: (agent) => displayIcon(agent.presentation),
    }),
  }),
});

export const EffectiveConfigRef = builder.objectRef<ShownConfig>("EffectiveConfig").implement({
  description:
    "What an agent runs with, and why. It holds no `Node`, so it can't overwrite records in a client's cache.",
  fields: (t) => ({
    hash: t.exposeString("hash", {
      description: "Equal for two configurations exactly when an agent would run the same way with either.",
    }),
    templateHash: t.string({
      description: "What `hash` would be with no variables passed.",
      resolve: (config) => templateHashOf(config),
    }),
    enabled: t.exposeBoolean("enabled", {
      description: "False when the agent is switched off in this project.",
    }),
    revision: t.expose("revision", {
      type: "Revision",
      description: "A revision at which this was the answer.",
    }),
    agent: t.expose("agent", {
      type: ResolvedAgentRef,
      nullable: true,
      description: "Null when nothing chooses one.",
    }),
    model: t.exposeString("model", { nullable: true, description: "Null when no layer sets one." }),
    fallbackModels: t.exposeStringList("fallbackModels", {
      description: "The models to try in turn when `model` fails.",
    }),
    parameters: t.field({
      type: "JSONObject",
      description: "What the model is called with. It holds only what some layer sets.",
      resolve: ({ parameters }) => ({ ...parameters }),
    }),
    outputSchema: t.expose("outputSchema", {
      type: "JSONObject",
      nullable: true,
      description: "A JSON Schema for the model's answer, as the blueprint gives it.",
    }),
    basePrompt: t.string({
      nullable: true,
      description: "The blueprint's prompt.",
      resolve: (config, _args, { viewer }) => visibleConfig(viewer, config).basePrompt,
    }),
    instructions: t.string({
      nullable: true,
      description: "What the layers append, joined by blank lines.",
      resolve: (config, _args, { viewer }) => visibleConfig(viewer, config).instructions,
    }),
    systemPrompt: t.string({
      nullable: true,
      description:
        "`basePrompt`, a blank line, `instructions`. Null when there is neither, or a part is hidden from this token.",
      resolve: (config, _args, { viewer }) => visibleConfig(viewer, config).systemPrompt,
    }),
    promptParts: t.field({
      type: [PromptPartRef],
      description: "The same text, piece by piece.",
      resolve: (config, _args, context) => shownParts(context, config),
    }),
    messages: t.field({
      type: [MessageRef],
      description: "The turns that come after the system prompt and before the caller's own.",
      resolve: (config, _args, context) => shownMessages(context, config),
    }),
    variables: t.exposeStringList("variables", {
      description: "The names that the blueprint declares: all that a client needs to fill the text itself.",
    }),
    tools: t.exposeStringList("tools", {
      nullable: true,
      description: "The tools it may use. Null means no restriction.",
    }),
    disallowedTools: t.exposeStringList("disallowedTools", { description: "The tools it may never use." }),
    permissionMode: t.exposeString("permissionMode", {
      nullable: true,
      description:
        "Claude Code's `plan` or `dontAsk`, from the agent's file. A mode that allows more is never passed on.",
    }),
    needsHooks: t.exposeBoolean("needsHooks", {
      description:
        "True when the agent's file has a `PreToolUse` hook. Reins passes on no hooks, so launch it only with your own.",
    }),
    values: t.expose("values", {
      type: "JSONObject",
      description: 'The agent\'s settings, merged. A secret reads as `{ "$secret": "…" }`.',
    }),
    valuesWithSecrets: t.field({
      type: "JSONObject",
      nullable: true,
      description:
        "The same, with secrets in plain text, for RUNNER and ADMIN. Null with `asOf`, for a run that is no longer running, and in an event whose settings have changed since.",
      resolve: (config, _args, context) => valuesWithSecrets(context, config),
    }),
    workingDir: t.exposeString("workingDir", {
      nullable: true,
      description: "The list's working directory.",
    }),
    commitType: t.exposeString("commitType", {
      nullable: true,
      description: "The list's commit type. Null without a list.",
    }),
    problems: t.expose("problems", {
      type: [ProblemRef],
      description: "What is wrong with it. An error refuses a run.",
    }),
    origins: t.field({
      type: [OriginRef],
      description: "For each path that some layer sets: where its value came from, and what it hides.",
      resolve(config, _args, context) {
        const history = new ValueHistory(context, config);
        return visibleConfig(context.viewer, config).origins.map((origin) => ({ ...origin, history }));
      },
    }),
  }),
});

export const agentArgs = builder.args((t) => ({
  blueprint: t.id({ description: "The agent. Without it, the one that the nearest override chooses." }),
  profile: t.id({
    description: "The profile's key. Without it, the one that an override chooses, else the default.",
  }),
}));

export const configArgs = builder.args((t) => ({
  project: t.id({ description: "The project's key. It must exist." }),
  list: t.id({ description: "The list's key. It must exist. Without it, a stored task's list is used." }),
  task: t.id({ description: "The task's key. It need not be stored." }),
  ...agentArgs,
}));

const requestArgs = builder.args((t) => ({
  ...configArgs,
  useDefaultProfile: t.boolean({
    description:
      "Passes over an override's choice of profile, as a nearer override does that chooses only the blueprint. `profile` still wins.",
  }),
  variables: t.field({
    type: "JSONObject",
    description: "Text for `{name}`, `{{name}}` and `{{ name }}` placeholders: strings, numbers or booleans.",
  }),
  blueprintVersion: t.string({
    description:
      "Resolves against this version of the blueprint, as a worker does with its own: a hash, or a number such as `v3`.",
  }),
  subject: t.string({
    description: "The host's own id of the person or conversation that it is for. It decides a trial's arm.",
  }),
  proposal: t.int({ description: "Lays the proposal with this number over, whatever trials are under way." }),
  beneath: t.field({
    type: LayerKindRef,
    description:
      "Leaves out this layer and all nearer ones: what an editor of that layer inherits. `blueprint` and `profile` still count, unless this is `REQUEST`. Beneath `PROJECT_PROFILE`, the project need not have the `profile` yet.",
  }),
}));

builder.queryField("effectiveConfig", (t) =>
  t.field({
    type: EffectiveConfigRef,
    nullable: true,
    description:
      "The configuration that an agent runs with. Null, with `NOT_FOUND`, when something it names doesn't exist.",
    args: {
      ...requestArgs,
      atLeast: t.arg({
        type: "Revision",
        description: "Waits for this revision, two seconds at most, and then fails with `UNKNOWN_REVISION`.",
      }),
      asOf: t.arg({
        type: "Revision",
        description:
          "Resolves as things stood at this revision, also in a project that has since been deleted.",
      }),
    },
    resolve: (_root, args, context) => effectiveConfig(context, args),
  }),
);

builder.subscriptionField("effectiveConfig", (t) =>
  t.field({
    type: EffectiveConfigRef,
    description:
      "The current configuration at once, then whenever a selected field other than `revision` changes. Ends with `NOT_FOUND` when its project or list is deleted.",
    args: requestArgs,
    // A stream for each of a fleet's subscriptions would take too much memory. http/websocket/config-pushes.ts
    // executes the operation again whenever the layers that it loaded change.
    subscribe: () => Promise.reject(new Error("effectiveConfig has no stream of events.")),
    resolve: (_root, args, context) => effectiveConfig(context, args),
  }),
);
