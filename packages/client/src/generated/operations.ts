/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** What happened to a record. */
export type ChangeAction =
  /** It is new. */
  | 'CREATED'
  /** It is gone. */
  | 'DELETED'
  /** Some of its fields changed. */
  | 'UPDATED';

/** The kinds of record. Expect more in later releases. */
export type ChangeKind =
  /** A project's switch for one agent. */
  | 'AGENT_TOGGLE'
  /** A blueprint's version, or the state of its file or workers. */
  | 'BLUEPRINT'
  /** The erasing of a project or a subject. Shown only to ADMIN, and only when `kinds` asks for it. */
  | 'ERASURE'
  /** A list. */
  | 'LIST'
  /** What a model costs. Included only when `kinds` asks for it. */
  | 'MODEL_PRICE'
  /** A retired model, and the one that takes its place. */
  | 'MODEL_REPLACEMENT'
  /** An override. The change's keys say whose. */
  | 'OVERRIDE'
  /** A profile. */
  | 'PROFILE'
  /** A project. */
  | 'PROJECT'
  /** A proposal, with its reviews and the state of its trial. Included only when `kinds` asks for it, and in a webhook's usual kinds. */
  | 'PROPOSAL'
  /** The global review rule, or a project's. Included only when `kinds` asks for it. */
  | 'REVIEW_RULE'
  /** A run, or all that one `recordRuns` stored in a project. Included only when `kinds` asks for it. */
  | 'RUN'
  /** A snippet's global text, or a project's own. */
  | 'SNIPPET'
  /** A task. */
  | 'TASK'
  /** A token. Shown only to ADMIN, and only when `kinds` asks for it. */
  | 'TOKEN'
  /** A trial under way, in one project or in all. It shows a token that is limited to projects only the proposal's number. */
  | 'TRIAL'
  /** A webhook. Shown only to ADMIN, and only when `kinds` asks for it. */
  | 'WEBHOOK';

/** One side of a difference. */
export type DifferenceSide =
  /** The new value. */
  | 'AFTER'
  /** The earlier value. */
  | 'BEFORE';

/** An event that starts or ends an agent's work. Reins shows it, and never sends it. */
export type EventSpecInput = {
  /** What it means. */
  description?: string | null | undefined;
  /** What steps call it. */
  name: string;
  /** The JSON Schema of what it carries. */
  schema?: Record<string, unknown> | null | undefined;
};

/** The input of `finishRun`. */
export type FinishRunInput = {
  /** What went wrong. */
  error?: RunErrorInput | null | undefined;
  /** The run's id. */
  id: string;
  /** Merged into the run's, key by key at the top level. */
  metadata?: Record<string, unknown> | null | undefined;
  /** How it ended. */
  outcome: RunOutcome;
  /** Each replaces one of the same name. */
  scores?: Array<ScoreInput> | null | undefined;
  /** All of the run's, with an entry for each model or call. */
  usage?: Array<UsageInput> | null | undefined;
};

/** The input of `heartbeat`. */
export type HeartbeatInput = {
  /** The blueprint's key. */
  blueprint: string;
  /** How long this counts as online. 60 unless given. */
  ttlSeconds?: number | null | undefined;
  /** The version that `registerBlueprint` returned. */
  version: string;
};

/** The layers of the cascade, from the furthest to the nearest. The nearest that sets a field wins. */
export type LayerKind =
  /** The agent's own definition. */
  | 'BLUEPRINT'
  /** The global override. */
  | 'GLOBAL'
  /** A global profile of the agent. */
  | 'GLOBAL_PROFILE'
  /** The list's override. */
  | 'LIST'
  /** A retired model giving way to its replacement. Its key is the retired model. */
  | 'MODEL_REPLACEMENT'
  /** The project's override. */
  | 'PROJECT'
  /** The project's profile of the agent. */
  | 'PROJECT_PROFILE'
  /** The request's own `blueprint` and `profile`. */
  | 'REQUEST'
  /** The defaults in the agent's settings schema. */
  | 'SCHEMA_DEFAULT'
  /** The task's override. */
  | 'TASK';

/** A turn that comes after the system prompt. */
export type MessageInput = {
  /** Its text, which may hold includes and placeholders. */
  content: string;
  /** Whose turn it is. */
  role: MessageRole;
};

/** Whose turn a message is. */
export type MessageRole =
  /** The model's. */
  | 'ASSISTANT'
  /** The person's, or the program's that calls the model. */
  | 'USER';

/** The input of `recordRuns`. */
export type RecordRunsInput = {
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** 500 at most. */
  runs: Array<RecordedRunInput>;
};

/** A run that is already over. It held no task. */
export type RecordedRunInput = {
  /** The agent, as in `effectiveConfig`. */
  blueprint?: string | null | undefined;
  /** The worker's own version, so that the settings fit its code. */
  blueprintVersion?: string | null | undefined;
  /** What went wrong. */
  error?: RunErrorInput | null | undefined;
  /** By the same clock. */
  finishedAt: string;
  /** Unique within the project. A repeat gives the run that is stored. */
  idempotencyKey: string;
  /** The list's key. Without it, a stored task's list is used. */
  list?: string | null | undefined;
  /** The worker's own notes. */
  metadata?: Record<string, unknown> | null | undefined;
  /** How it ended. */
  outcome: RunOutcome;
  /** The profile's key, as in `effectiveConfig`. */
  profile?: string | null | undefined;
  /** The project's key. */
  project?: string | null | undefined;
  /** The `revision` of the configuration that it ran with. Reins works that out again. */
  revision: number;
  /** Each replaces one of the same name. */
  scores?: Array<ScoreInput> | null | undefined;
  /** By the worker's clock. */
  startedAt: string;
  /** False stores the configuration with its placeholders unfilled, and no variables. */
  storeVariables?: boolean | null | undefined;
  /** The host's own id of the person or conversation that the run is for. It decides a trial's arm. */
  subject?: string | null | undefined;
  /** The task's key. One that isn't stored stays so. */
  task?: string | null | undefined;
  /** That configuration's. The run is left out if Reins arrives at another. */
  templateHash: string;
  /** For people. The task's title unless given. */
  title?: string | null | undefined;
  /** Its trace in the host's telemetry. */
  traceId?: string | null | undefined;
  /** All of the run's, with an entry for each model or call. */
  usage?: Array<UsageInput> | null | undefined;
  /** Text for the prompt's placeholders. */
  variables?: Record<string, unknown> | null | undefined;
};

/** The input of `registerBlueprint`. */
export type RegisterBlueprintInput = {
  /** development, analysis, creative, education or business. Another word becomes a tag. */
  category?: string | null | undefined;
  /** A CSS colour name, or `#rrggbb`. */
  color?: string | null | undefined;
  /** What it is for. */
  description?: string | null | undefined;
  /** The tools it may never use. */
  disallowedTools?: Array<string> | null | undefined;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** With false, each project has to switch it on. */
  enabledByDefault?: boolean | null | undefined;
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: Array<string> | null | undefined;
  /** That file's front matter. */
  frontMatter?: Record<string, unknown> | null | undefined;
  /** A Lucide name. `bot` unless given. */
  icon?: string | null | undefined;
  /** What arguments will call it by. `KEY_TAKEN` if a file has it. */
  key: string;
  /** Puts this version ahead of all that were registered so far, for as long as it is alive. */
  makeCurrent?: boolean | null | undefined;
  /** Turns that come after the system prompt, such as worked examples. */
  messages?: Array<MessageInput> | null | undefined;
  /** Its own model. Without one, it inherits. */
  model?: string | null | undefined;
  /** For people. */
  name: string;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** A JSON Schema for the model's answer. */
  outputSchema?: Record<string, unknown> | null | undefined;
  /** What the model is called with: `temperature`, `topP`, `topK`, `maxOutputTokens`, `stopSequences`, `seed`, `presencePenalty`, `frequencyPenalty`, `reasoningEffort`, `maxTurns`, and any other option under `providerOptions.<provider>`. One that is null drops the inherited value. */
  parameters?: Record<string, unknown> | null | undefined;
  /** For an agent file sent from elsewhere. It is current at once, and needs no heartbeat. That takes DEPLOYER, and without it RUNNER. */
  path?: string | null | undefined;
  /** Its system prompt. */
  prompt?: string | null | undefined;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
  /** A JSON Schema for an object: 2020-12, or draft-07 where `$schema` says so. */
  settingsSchema?: Record<string, unknown> | null | undefined;
  /** The events that start it. */
  startEvents?: Array<EventSpecInput> | null | undefined;
  /** Its workflow. */
  steps?: Array<WorkflowStepInput> | null | undefined;
  /** The events that it ends with. */
  stopEvents?: Array<EventSpecInput> | null | undefined;
  /** Words to find it by. */
  tags?: Array<string> | null | undefined;
  /** The tools it may use. Null means no restriction, and an empty list no tools. */
  tools?: Array<string> | null | undefined;
  /** Its name and description in other languages. */
  translations?: Array<TranslationInput> | null | undefined;
  /** The placeholders that a caller must fill. */
  variables?: Array<string> | null | undefined;
};

/** The input of `renewRun`. */
export type RenewRunInput = {
  /** The run's id. */
  id: string;
  /** As long as before, unless given. */
  leaseSeconds?: number | null | undefined;
};

/** What went wrong in a run. */
export type RunErrorInput = {
  /** What it said. */
  message: string;
  /** Its kind, such as `TimeoutError`. */
  name?: string | null | undefined;
};

/** How a run ended. */
export type RunOutcome =
  /** It was stopped, or its project, list or task was deleted. */
  | 'CANCELLED'
  /** It ended in an error. */
  | 'FAILED'
  /** It did its work. */
  | 'SUCCEEDED';

/** Where a run stands. */
export type RunStatus =
  /** It was stopped, or its project, list or task was deleted. */
  | 'CANCELLED'
  /** Its lease ran out. It no longer holds its task and can't be renewed, but can still be finished. */
  | 'EXPIRED'
  /** It ended in an error. */
  | 'FAILED'
  /** It is under way, and holds its task. */
  | 'RUNNING'
  /** It did its work. */
  | 'SUCCEEDED';

/** A judgement of a run. */
export type ScoreInput = {
  /** What was judged. */
  name: string;
  /** Any finite number. Higher is better. */
  value: number;
};

/** The input of `scoreRun`. */
export type ScoreRunInput = {
  /** The run's id. */
  id?: string | null | undefined;
  /** The one that it was started or recorded with. */
  idempotencyKey?: string | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Its project's key, if it has one. */
  project?: string | null | undefined;
  /** Each replaces one of the same name. */
  scores: Array<ScoreInput>;
};

/** How bad a problem is. */
export type Severity =
  /** The write was refused, or the file didn't load. */
  | 'ERROR'
  /** It worked, and deserves a look. */
  | 'WARNING';

/** The input of `startRun`. */
export type StartRunInput = {
  /** The agent, as in `effectiveConfig`. */
  blueprint?: string | null | undefined;
  /** The worker's own version, so that the settings fit its code. */
  blueprintVersion?: string | null | undefined;
  /** Unique within the project. A retry gets the same run, and other input under the same key `CONFLICT`. */
  idempotencyKey?: string | null | undefined;
  /** How long it lasts without `renewRun`: 3600 for a run with a task, and no limit for one without. */
  leaseSeconds?: number | null | undefined;
  /** The list's key. Without it, a stored task's list is used. */
  list?: string | null | undefined;
  /** The worker's own notes. */
  metadata?: Record<string, unknown> | null | undefined;
  /** The profile's key, as in `effectiveConfig`. */
  profile?: string | null | undefined;
  /** The project's key. */
  project?: string | null | undefined;
  /** False stores the configuration with its placeholders unfilled, and no variables. */
  storeVariables?: boolean | null | undefined;
  /** The host's own id of the person or conversation that the run is for. It decides a trial's arm. */
  subject?: string | null | undefined;
  /** The task to hold, which is stored if it is new. Omit it for a conversation. */
  task?: string | null | undefined;
  /** For people. The task's title unless given. */
  title?: string | null | undefined;
  /** Its trace in the host's telemetry. */
  traceId?: string | null | undefined;
  /** Text for the prompt's placeholders. */
  variables?: Record<string, unknown> | null | undefined;
};

/** A name and a description in one language. */
export type TranslationInput = {
  /** The description in that language. */
  description?: string | null | undefined;
  /** A language tag, such as `de` or `fr-CH`. */
  locale: string;
  /** The name in that language. */
  name?: string | null | undefined;
};

/** Which of a trial's two configurations a unit gets. */
export type TrialArm =
  /** The live one. */
  | 'CONTROL'
  /** The one with the proposal laid over. */
  | 'TRIAL';

/** The tokens that a run used with one model. */
export type UsageInput = {
  /** Those read from the provider's cache. */
  cachedInputTokens?: number | null | undefined;
  /** In US dollars. Worked out from the model's price unless given. */
  cost?: number | null | undefined;
  /** Cached ones included. */
  inputTokens: number;
  /** The run's model unless given. */
  model?: string | null | undefined;
  /** Reasoning included. */
  outputTokens: number;
};

/** One step of an agent's workflow. Steps are joined by the events that they emit and accept. */
export type WorkflowStepInput = {
  /** The events that set it off. */
  accepts: Array<string>;
  /** What it does. */
  description?: string | null | undefined;
  /** The events that it can send on. */
  emits: Array<string>;
  /** Unique among the agent's steps. */
  name: string;
};

export type ProblemFieldsFragment = { severity: Severity, code: string, message: string, path: string | null };

export type ConfigFieldsFragment = { templateHash: string, enabled: boolean, revision: number, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, variables: Array<string>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string, icon: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }>, messages: Array<{ role: MessageRole, content: string | null }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> };

export type AnswerFieldsFragment = { hash: string, valuesWithSecrets: Record<string, unknown> | null, templateHash: string, enabled: boolean, revision: number, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, variables: Array<string>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string, icon: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }>, messages: Array<{ role: MessageRole, content: string | null }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> };

export type AnswerWithArmsFragment = { hash: string, valuesWithSecrets: Record<string, unknown> | null, templateHash: string, enabled: boolean, revision: number, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, variables: Array<string>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, trial: { proposal: number, percent: number, controlConfig: { hash: string, valuesWithSecrets: Record<string, unknown> | null, templateHash: string, enabled: boolean, revision: number, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, variables: Array<string>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string, icon: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }>, messages: Array<{ role: MessageRole, content: string | null }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> }, trialConfig: { hash: string, valuesWithSecrets: Record<string, unknown> | null, templateHash: string, enabled: boolean, revision: number, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, variables: Array<string>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string, icon: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }>, messages: Array<{ role: MessageRole, content: string | null }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> } } | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string, icon: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }>, messages: Array<{ role: MessageRole, content: string | null }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> };

export type ReadConfigToSaveQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  profile?: string | null | undefined;
  blueprintVersion?: string | null | undefined;
  atLeast?: number | null | undefined;
}>;


export type ReadConfigToSaveQuery = { effectiveConfig: { templateHash: string, enabled: boolean, revision: number, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, variables: Array<string>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, trial: { proposal: number, percent: number, controlConfig: { templateHash: string, enabled: boolean, revision: number, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, variables: Array<string>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string, icon: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }>, messages: Array<{ role: MessageRole, content: string | null }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> }, trialConfig: { templateHash: string, enabled: boolean, revision: number, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, variables: Array<string>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string, icon: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }>, messages: Array<{ role: MessageRole, content: string | null }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> } } | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string, icon: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }>, messages: Array<{ role: MessageRole, content: string | null }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> } | null };

export type NewestRevisionQueryVariables = Exact<{ [key: string]: never; }>;


export type NewestRevisionQuery = { revision: number };

export type ReadConfigQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  profile?: string | null | undefined;
  variables?: Record<string, unknown> | null | undefined;
  blueprintVersion?: string | null | undefined;
  atLeast?: number | null | undefined;
}>;


export type ReadConfigQuery = { effectiveConfig: { hash: string, valuesWithSecrets: Record<string, unknown> | null, templateHash: string, enabled: boolean, revision: number, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, variables: Array<string>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, trial: { proposal: number, percent: number, controlConfig: { hash: string, valuesWithSecrets: Record<string, unknown> | null, templateHash: string, enabled: boolean, revision: number, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, variables: Array<string>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string, icon: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }>, messages: Array<{ role: MessageRole, content: string | null }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> }, trialConfig: { hash: string, valuesWithSecrets: Record<string, unknown> | null, templateHash: string, enabled: boolean, revision: number, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, variables: Array<string>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string, icon: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }>, messages: Array<{ role: MessageRole, content: string | null }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> } } | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string, icon: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }>, messages: Array<{ role: MessageRole, content: string | null }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> } | null };

export type WatchConfigSubscriptionVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  profile?: string | null | undefined;
  variables?: Record<string, unknown> | null | undefined;
  blueprintVersion?: string | null | undefined;
}>;


export type WatchConfigSubscription = { effectiveConfig: { hash: string, valuesWithSecrets: Record<string, unknown> | null, templateHash: string, enabled: boolean, revision: number, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, variables: Array<string>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, trial: { proposal: number, percent: number, controlConfig: { hash: string, valuesWithSecrets: Record<string, unknown> | null, templateHash: string, enabled: boolean, revision: number, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, variables: Array<string>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string, icon: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }>, messages: Array<{ role: MessageRole, content: string | null }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> }, trialConfig: { hash: string, valuesWithSecrets: Record<string, unknown> | null, templateHash: string, enabled: boolean, revision: number, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, variables: Array<string>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string, icon: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }>, messages: Array<{ role: MessageRole, content: string | null }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> } } | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string, icon: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }>, messages: Array<{ role: MessageRole, content: string | null }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type RegisterBlueprintMutationVariables = Exact<{
  input: RegisterBlueprintInput;
}>;


export type RegisterBlueprintMutation = { registerBlueprint: { blueprint: { version: string } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type HeartbeatMutationVariables = Exact<{
  input: HeartbeatInput;
}>;


export type HeartbeatMutation = { heartbeat: { errors: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type StartRunMutationVariables = Exact<{
  input: StartRunInput;
}>;


export type StartRunMutation = { startRun: { run: { id: string, status: RunStatus, proposal: number | null, arm: TrialArm | null, config: { hash: string, valuesWithSecrets: Record<string, unknown> | null, templateHash: string, enabled: boolean, revision: number, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, variables: Array<string>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string, icon: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }>, messages: Array<{ role: MessageRole, content: string | null }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> } } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type FindStartedRunQueryVariables = Exact<{
  project?: string | null | undefined;
  idempotencyKey: string;
}>;


export type FindStartedRunQuery = { runs: { nodes: Array<{ id: string }> } };

export type RenewRunMutationVariables = Exact<{
  input: RenewRunInput;
}>;


export type RenewRunMutation = { renewRun: { errors: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type FinishRunMutationVariables = Exact<{
  input: FinishRunInput;
}>;


export type FinishRunMutation = { finishRun: { errors: Array<{ retryAfter: number | null, severity: Severity, code: string, message: string, path: string | null }> } };

export type RecordRunsMutationVariables = Exact<{
  input: RecordRunsInput;
}>;


export type RecordRunsMutation = { recordRuns: { errors: Array<{ retryAfter: number | null, severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type ScoreRunMutationVariables = Exact<{
  input: ScoreRunInput;
}>;


export type ScoreRunMutation = { scoreRun: { errors: Array<{ retryAfter: number | null, severity: Severity, code: string, message: string, path: string | null }> } };

export type ListRecordsQueryVariables = Exact<{
  project?: string | null | undefined;
  kinds?: Array<ChangeKind> | ChangeKind | null | undefined;
  asOf?: number | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type ListRecordsQuery = { records: { revision: number, nodes: Array<{ kind: ChangeKind, key: string, projectKey: string | null, record: Record<string, unknown> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ChangesPageFragment = { totalCount: number, nodes: Array<{ kind: ChangeKind, key: string, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, record: Record<string, unknown> | null, differences?: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } };

export type WatchChangesSubscriptionVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  kinds?: Array<ChangeKind> | ChangeKind | null | undefined;
  differences?: boolean;
  first: number;
  after: number;
}>;


export type WatchChangesSubscription = { changes: { revision: number, at: string, actor: string, actorId: string | null, note: string | null, changes: { totalCount: number, nodes: Array<{ kind: ChangeKind, key: string, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, record: Record<string, unknown> | null, differences?: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type ReadChangesQueryVariables = Exact<{
  revision: number;
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  kinds?: Array<ChangeKind> | ChangeKind | null | undefined;
  differences?: boolean;
  first: number;
  after?: string | null | undefined;
}>;


export type ReadChangesQuery = { commit: { changes: { totalCount: number, nodes: Array<{ kind: ChangeKind, key: string, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, record: Record<string, unknown> | null, differences?: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const ProblemFieldsFragmentDoc = new TypedDocumentString(`
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}
    `, {"fragmentName":"ProblemFields"}) as unknown as TypedDocumentString<ProblemFieldsFragment, unknown>;
export const ConfigFieldsFragmentDoc = new TypedDocumentString(`
    fragment ConfigFields on EffectiveConfig {
  templateHash
  enabled
  revision
  agent {
    blueprintKey
    blueprintVersion
    blueprintVersionNumber
    profileKey
    name
    description
    icon
  }
  model
  fallbackModels
  parameters
  promptParts {
    text
    layer {
      kind
    }
  }
  messages {
    role
    content
  }
  variables
  outputSchema
  tools
  disallowedTools
  permissionMode
  needsHooks
  values
  workingDir
  commitType
  problems {
    ...ProblemFields
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}`, {"fragmentName":"ConfigFields"}) as unknown as TypedDocumentString<ConfigFieldsFragment, unknown>;
export const AnswerFieldsFragmentDoc = new TypedDocumentString(`
    fragment AnswerFields on EffectiveConfig {
  ...ConfigFields
  hash
  valuesWithSecrets
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}
fragment ConfigFields on EffectiveConfig {
  templateHash
  enabled
  revision
  agent {
    blueprintKey
    blueprintVersion
    blueprintVersionNumber
    profileKey
    name
    description
    icon
  }
  model
  fallbackModels
  parameters
  promptParts {
    text
    layer {
      kind
    }
  }
  messages {
    role
    content
  }
  variables
  outputSchema
  tools
  disallowedTools
  permissionMode
  needsHooks
  values
  workingDir
  commitType
  problems {
    ...ProblemFields
  }
}`, {"fragmentName":"AnswerFields"}) as unknown as TypedDocumentString<AnswerFieldsFragment, unknown>;
export const AnswerWithArmsFragmentDoc = new TypedDocumentString(`
    fragment AnswerWithArms on EffectiveConfig {
  ...AnswerFields
  trial {
    proposal
    percent
    controlConfig {
      ...AnswerFields
    }
    trialConfig {
      ...AnswerFields
    }
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}
fragment ConfigFields on EffectiveConfig {
  templateHash
  enabled
  revision
  agent {
    blueprintKey
    blueprintVersion
    blueprintVersionNumber
    profileKey
    name
    description
    icon
  }
  model
  fallbackModels
  parameters
  promptParts {
    text
    layer {
      kind
    }
  }
  messages {
    role
    content
  }
  variables
  outputSchema
  tools
  disallowedTools
  permissionMode
  needsHooks
  values
  workingDir
  commitType
  problems {
    ...ProblemFields
  }
}
fragment AnswerFields on EffectiveConfig {
  ...ConfigFields
  hash
  valuesWithSecrets
}`, {"fragmentName":"AnswerWithArms"}) as unknown as TypedDocumentString<AnswerWithArmsFragment, unknown>;
export const ChangesPageFragmentDoc = new TypedDocumentString(`
    fragment ChangesPage on ChangeConnection {
  totalCount
  nodes {
    kind
    key
    action
    projectKey
    listKey
    taskKey
    blueprintKey
    record
    differences @include(if: $differences) {
      path
      before
      after
      setToNull
    }
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}
    `, {"fragmentName":"ChangesPage"}) as unknown as TypedDocumentString<ChangesPageFragment, unknown>;
export const ReadConfigToSaveDocument = new TypedDocumentString(`
    query ReadConfigToSave($project: ID, $list: ID, $task: ID, $blueprint: ID, $profile: ID, $blueprintVersion: String, $atLeast: Revision) {
  effectiveConfig(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    profile: $profile
    blueprintVersion: $blueprintVersion
    atLeast: $atLeast
  ) {
    ...ConfigFields
    trial {
      proposal
      percent
      controlConfig {
        ...ConfigFields
      }
      trialConfig {
        ...ConfigFields
      }
    }
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}
fragment ConfigFields on EffectiveConfig {
  templateHash
  enabled
  revision
  agent {
    blueprintKey
    blueprintVersion
    blueprintVersionNumber
    profileKey
    name
    description
    icon
  }
  model
  fallbackModels
  parameters
  promptParts {
    text
    layer {
      kind
    }
  }
  messages {
    role
    content
  }
  variables
  outputSchema
  tools
  disallowedTools
  permissionMode
  needsHooks
  values
  workingDir
  commitType
  problems {
    ...ProblemFields
  }
}`) as unknown as TypedDocumentString<ReadConfigToSaveQuery, ReadConfigToSaveQueryVariables>;
export const NewestRevisionDocument = new TypedDocumentString(`
    query NewestRevision {
  revision
}
    `) as unknown as TypedDocumentString<NewestRevisionQuery, NewestRevisionQueryVariables>;
export const ReadConfigDocument = new TypedDocumentString(`
    query ReadConfig($project: ID, $list: ID, $task: ID, $blueprint: ID, $profile: ID, $variables: JSONObject, $blueprintVersion: String, $atLeast: Revision) {
  effectiveConfig(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    profile: $profile
    variables: $variables
    blueprintVersion: $blueprintVersion
    atLeast: $atLeast
  ) {
    ...AnswerWithArms
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}
fragment ConfigFields on EffectiveConfig {
  templateHash
  enabled
  revision
  agent {
    blueprintKey
    blueprintVersion
    blueprintVersionNumber
    profileKey
    name
    description
    icon
  }
  model
  fallbackModels
  parameters
  promptParts {
    text
    layer {
      kind
    }
  }
  messages {
    role
    content
  }
  variables
  outputSchema
  tools
  disallowedTools
  permissionMode
  needsHooks
  values
  workingDir
  commitType
  problems {
    ...ProblemFields
  }
}
fragment AnswerFields on EffectiveConfig {
  ...ConfigFields
  hash
  valuesWithSecrets
}
fragment AnswerWithArms on EffectiveConfig {
  ...AnswerFields
  trial {
    proposal
    percent
    controlConfig {
      ...AnswerFields
    }
    trialConfig {
      ...AnswerFields
    }
  }
}`) as unknown as TypedDocumentString<ReadConfigQuery, ReadConfigQueryVariables>;
export const WatchConfigDocument = new TypedDocumentString(`
    subscription WatchConfig($project: ID, $list: ID, $task: ID, $blueprint: ID, $profile: ID, $variables: JSONObject, $blueprintVersion: String) {
  effectiveConfig(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    profile: $profile
    variables: $variables
    blueprintVersion: $blueprintVersion
  ) {
    ...AnswerWithArms
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}
fragment ConfigFields on EffectiveConfig {
  templateHash
  enabled
  revision
  agent {
    blueprintKey
    blueprintVersion
    blueprintVersionNumber
    profileKey
    name
    description
    icon
  }
  model
  fallbackModels
  parameters
  promptParts {
    text
    layer {
      kind
    }
  }
  messages {
    role
    content
  }
  variables
  outputSchema
  tools
  disallowedTools
  permissionMode
  needsHooks
  values
  workingDir
  commitType
  problems {
    ...ProblemFields
  }
}
fragment AnswerFields on EffectiveConfig {
  ...ConfigFields
  hash
  valuesWithSecrets
}
fragment AnswerWithArms on EffectiveConfig {
  ...AnswerFields
  trial {
    proposal
    percent
    controlConfig {
      ...AnswerFields
    }
    trialConfig {
      ...AnswerFields
    }
  }
}`) as unknown as TypedDocumentString<WatchConfigSubscription, WatchConfigSubscriptionVariables>;
export const RegisterBlueprintDocument = new TypedDocumentString(`
    mutation RegisterBlueprint($input: RegisterBlueprintInput!) {
  registerBlueprint(input: $input) {
    blueprint {
      version
    }
    errors {
      ...ProblemFields
    }
    warnings {
      ...ProblemFields
    }
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<RegisterBlueprintMutation, RegisterBlueprintMutationVariables>;
export const HeartbeatDocument = new TypedDocumentString(`
    mutation Heartbeat($input: HeartbeatInput!) {
  heartbeat(input: $input) {
    errors {
      ...ProblemFields
    }
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<HeartbeatMutation, HeartbeatMutationVariables>;
export const StartRunDocument = new TypedDocumentString(`
    mutation StartRun($input: StartRunInput!) {
  startRun(input: $input) {
    run {
      id
      status
      proposal
      arm
      config {
        ...AnswerFields
      }
    }
    errors {
      ...ProblemFields
    }
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}
fragment ConfigFields on EffectiveConfig {
  templateHash
  enabled
  revision
  agent {
    blueprintKey
    blueprintVersion
    blueprintVersionNumber
    profileKey
    name
    description
    icon
  }
  model
  fallbackModels
  parameters
  promptParts {
    text
    layer {
      kind
    }
  }
  messages {
    role
    content
  }
  variables
  outputSchema
  tools
  disallowedTools
  permissionMode
  needsHooks
  values
  workingDir
  commitType
  problems {
    ...ProblemFields
  }
}
fragment AnswerFields on EffectiveConfig {
  ...ConfigFields
  hash
  valuesWithSecrets
}`) as unknown as TypedDocumentString<StartRunMutation, StartRunMutationVariables>;
export const FindStartedRunDocument = new TypedDocumentString(`
    query FindStartedRun($project: ID, $idempotencyKey: String!) {
  runs(
    project: $project
    idempotencyKey: $idempotencyKey
    status: RUNNING
    first: 1
  ) {
    nodes {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<FindStartedRunQuery, FindStartedRunQueryVariables>;
export const RenewRunDocument = new TypedDocumentString(`
    mutation RenewRun($input: RenewRunInput!) {
  renewRun(input: $input) {
    errors {
      ...ProblemFields
    }
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<RenewRunMutation, RenewRunMutationVariables>;
export const FinishRunDocument = new TypedDocumentString(`
    mutation FinishRun($input: FinishRunInput!) {
  finishRun(input: $input) {
    errors {
      ...ProblemFields
      retryAfter
    }
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<FinishRunMutation, FinishRunMutationVariables>;
export const RecordRunsDocument = new TypedDocumentString(`
    mutation RecordRuns($input: RecordRunsInput!) {
  recordRuns(input: $input) {
    errors {
      ...ProblemFields
      retryAfter
    }
    warnings {
      ...ProblemFields
    }
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<RecordRunsMutation, RecordRunsMutationVariables>;
export const ScoreRunDocument = new TypedDocumentString(`
    mutation ScoreRun($input: ScoreRunInput!) {
  scoreRun(input: $input) {
    errors {
      ...ProblemFields
      retryAfter
    }
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<ScoreRunMutation, ScoreRunMutationVariables>;
export const ListRecordsDocument = new TypedDocumentString(`
    query ListRecords($project: ID, $kinds: [ChangeKind!], $asOf: Revision, $first: Int!, $after: String) {
  records(
    project: $project
    kinds: $kinds
    asOf: $asOf
    first: $first
    after: $after
  ) {
    revision
    nodes {
      kind
      key
      projectKey
      record
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ListRecordsQuery, ListRecordsQueryVariables>;
export const WatchChangesDocument = new TypedDocumentString(`
    subscription WatchChanges($project: ID, $list: ID, $task: ID, $blueprint: ID, $kinds: [ChangeKind!], $differences: Boolean! = false, $first: Int!, $after: Revision!) {
  changes(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    kinds: $kinds
    after: $after
  ) {
    revision
    at
    actor
    actorId
    note
    changes(first: $first) {
      ...ChangesPage
    }
  }
}
    fragment ChangesPage on ChangeConnection {
  totalCount
  nodes {
    kind
    key
    action
    projectKey
    listKey
    taskKey
    blueprintKey
    record
    differences @include(if: $differences) {
      path
      before
      after
      setToNull
    }
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}`) as unknown as TypedDocumentString<WatchChangesSubscription, WatchChangesSubscriptionVariables>;
export const ReadChangesDocument = new TypedDocumentString(`
    query ReadChanges($revision: Revision!, $project: ID, $list: ID, $task: ID, $blueprint: ID, $kinds: [ChangeKind!], $differences: Boolean! = false, $first: Int!, $after: String) {
  commit(
    revision: $revision
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    kinds: $kinds
    defaultKinds: true
  ) {
    changes(first: $first, after: $after) {
      ...ChangesPage
    }
  }
}
    fragment ChangesPage on ChangeConnection {
  totalCount
  nodes {
    kind
    key
    action
    projectKey
    listKey
    taskKey
    blueprintKey
    record
    differences @include(if: $differences) {
      path
      before
      after
      setToNull
    }
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}`) as unknown as TypedDocumentString<ReadChangesQuery, ReadChangesQueryVariables>;