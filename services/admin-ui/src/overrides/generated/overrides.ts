/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** An agent to choose. It replaces the earlier choice whole. */
export type AgentChoiceInput = {
  /** The blueprint's key. */
  blueprint: string;
  /** The key of one of its profiles. Without it, the default profile is followed. */
  profile?: string | null | undefined;
};

/** A change to the settings of one blueprint. */
export type BlueprintValuesPatch = {
  /** The blueprint's key. */
  blueprint: string;
  /** Merged into the stored values, after `unset`. Objects merge key by key; the rest is replaced. */
  set?: Record<string, unknown> | null | undefined;
  /** JSON Pointers to inherit again. The empty pointer means all. */
  unset?: Array<string> | null | undefined;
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

/** The input of `setGlobalOverride`. */
export type SetGlobalOverrideInput = {
  /** The agent. Null inherits. */
  agent?: AgentChoiceInput | null | undefined;
  /** The only models that others than ADMIN may store in a project's override, profiles, lists and tasks, where they can't set `providerOptions` either. Only the global override and a project's have a list, and both apply. Null allows all. Changing it takes ADMIN. */
  allowedModels?: Array<string> | null | undefined;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: Array<string> | null | undefined;
  /** Text appended to the blueprint's prompt. Null or a blank inherits. */
  instructions?: string | null | undefined;
  /** Replaces its locks, which takes ADMIN. Nearer layers can't change what it locks: the `/agent`, `/model`, `/fallbackModels`, `/parameters/<name>` or `/instructions` that it sets, `/enabled` or `/workingDir`. */
  locks?: Array<string> | null | undefined;
  /** The model. Null or a blank inherits. */
  model?: string | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Changes its parameters: `temperature`, `topP`, `topK`, `maxOutputTokens`, `stopSequences`, `seed`, `presencePenalty`, `frequencyPenalty`, `reasoningEffort`, `maxTurns`, and any other option under `providerOptions.<provider>`. Each is set whole, and one set to null drops the inherited value. Null clears them all. */
  parameters?: ValuesPatch | null | undefined;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
};

/** The input of `setListOverride`. */
export type SetListOverrideInput = {
  /** The agent. Null inherits. */
  agent?: AgentChoiceInput | null | undefined;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: Array<string> | null | undefined;
  /** Text appended to the blueprint's prompt. Null or a blank inherits. */
  instructions?: string | null | undefined;
  /** Whether these instructions come after the inherited ones, instead of replacing them. */
  keepInherited?: boolean | null | undefined;
  /** The list's key. */
  list: string;
  /** Replaces its locks, which takes ADMIN. Nearer layers can't change what it locks: the `/agent`, `/model`, `/fallbackModels`, `/parameters/<name>`, `/instructions` or `/values/<blueprint>/…` that it sets. */
  locks?: Array<string> | null | undefined;
  /** The model. Null or a blank inherits. */
  model?: string | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Changes its parameters: `temperature`, `topP`, `topK`, `maxOutputTokens`, `stopSequences`, `seed`, `presencePenalty`, `frequencyPenalty`, `reasoningEffort`, `maxTurns`, and any other option under `providerOptions.<provider>`. Each is set whole, and one set to null drops the inherited value. Null clears them all. */
  parameters?: ValuesPatch | null | undefined;
  /** The project's key. */
  project: string;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
  /** Changes its settings for these blueprints. Null clears them for all. */
  values?: Array<BlueprintValuesPatch> | null | undefined;
};

/** The input of `setProjectOverride`. */
export type SetProjectOverrideInput = {
  /** The agent. Null inherits. */
  agent?: AgentChoiceInput | null | undefined;
  /** The only models that others than ADMIN may store in a project's override, profiles, lists and tasks, where they can't set `providerOptions` either. Only the global override and a project's have a list, and both apply. Null allows all. Changing it takes ADMIN. */
  allowedModels?: Array<string> | null | undefined;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: Array<string> | null | undefined;
  /** Text appended to the blueprint's prompt. Null or a blank inherits. */
  instructions?: string | null | undefined;
  /** Whether these instructions come after the inherited ones, instead of replacing them. */
  keepInherited?: boolean | null | undefined;
  /** Replaces its locks, which takes ADMIN. Nearer layers can't change what it locks: the `/agent`, `/model`, `/fallbackModels`, `/parameters/<name>` or `/instructions` that it sets, `/enabled` or `/workingDir`. */
  locks?: Array<string> | null | undefined;
  /** The model. Null or a blank inherits. */
  model?: string | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Changes its parameters: `temperature`, `topP`, `topK`, `maxOutputTokens`, `stopSequences`, `seed`, `presencePenalty`, `frequencyPenalty`, `reasoningEffort`, `maxTurns`, and any other option under `providerOptions.<provider>`. Each is set whole, and one set to null drops the inherited value. Null clears them all. */
  parameters?: ValuesPatch | null | undefined;
  /** The project's key. */
  project: string;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
};

/** The input of `setTaskOverride`. */
export type SetTaskOverrideInput = {
  /** The agent. Null inherits. */
  agent?: AgentChoiceInput | null | undefined;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: Array<string> | null | undefined;
  /** Text appended to the blueprint's prompt. Null or a blank inherits. */
  instructions?: string | null | undefined;
  /** Whether these instructions come after the inherited ones, instead of replacing them. */
  keepInherited?: boolean | null | undefined;
  /** Also files the task under this list. Null takes it out of its list. */
  list?: string | null | undefined;
  /** The model. Null or a blank inherits. */
  model?: string | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Changes its parameters: `temperature`, `topP`, `topK`, `maxOutputTokens`, `stopSequences`, `seed`, `presencePenalty`, `frequencyPenalty`, `reasoningEffort`, `maxTurns`, and any other option under `providerOptions.<provider>`. Each is set whole, and one set to null drops the inherited value. Null clears them all. */
  parameters?: ValuesPatch | null | undefined;
  /** The project's key. */
  project: string;
  /** The task's key. */
  task: string;
  /** Changes its settings for these blueprints. Null clears them for all. */
  values?: Array<BlueprintValuesPatch> | null | undefined;
};

/** A change to a profile's settings, or to a layer's parameters. */
export type ValuesPatch = {
  /** Merged into the stored values, after `unset`. Objects merge key by key; the rest is replaced. */
  set?: Record<string, unknown> | null | undefined;
  /** JSON Pointers to inherit again. The empty pointer means all. */
  unset?: Array<string> | null | undefined;
};

export type OverrideFieldsFragment = { model: string | null, fallbackModels: Array<string> | null, allowedModels: Array<string> | null, parameters: Record<string, unknown>, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, locks: Array<string>, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null };

export type OverrideResultFragment = { revision: number | null, override: { model: string | null, fallbackModels: Array<string> | null, allowedModels: Array<string> | null, parameters: Record<string, unknown>, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, locks: Array<string>, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null, errors: Array<{ code: string, message: string, path: string | null }>, warnings: Array<{ code: string, message: string, path: string | null }> };

export type GlobalOverrideQueryVariables = Exact<{ [key: string]: never; }>;


export type GlobalOverrideQuery = { globalOverride: { model: string | null, fallbackModels: Array<string> | null, allowedModels: Array<string> | null, parameters: Record<string, unknown>, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, locks: Array<string>, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null };

export type ProjectOverrideQueryVariables = Exact<{
  project: string;
}>;


export type ProjectOverrideQuery = { project: { override: { model: string | null, fallbackModels: Array<string> | null, allowedModels: Array<string> | null, parameters: Record<string, unknown>, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, locks: Array<string>, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null } | null };

export type ListOverrideQueryVariables = Exact<{
  project: string;
  list: string;
}>;


export type ListOverrideQuery = { project: { list: { override: { model: string | null, fallbackModels: Array<string> | null, allowedModels: Array<string> | null, parameters: Record<string, unknown>, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, locks: Array<string>, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null } | null } | null };

export type TaskOverrideQueryVariables = Exact<{
  project: string;
  task: string;
}>;


export type TaskOverrideQuery = { project: { task: { running: boolean, override: { model: string | null, fallbackModels: Array<string> | null, allowedModels: Array<string> | null, parameters: Record<string, unknown>, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, locks: Array<string>, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null } | null } | null };

export type InheritanceQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  layer: LayerKind;
}>;


export type InheritanceQuery = { beneath: { model: string | null, agent: { blueprintKey: string, profileKey: string | null } | null, origins: Array<{ path: string, candidates: Array<{ value: unknown, used: boolean, locked: boolean, layer: { kind: LayerKind } }> }> } | null };

export type SetGlobalOverrideMutationVariables = Exact<{
  input: SetGlobalOverrideInput;
  dryRun: boolean;
}>;


export type SetGlobalOverrideMutation = { result: { revision: number | null, impact?: { changed: number, changedAgents: number, changedTasks: number, shieldedTasks: number, targets: Array<{ projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, differences: Array<{ path: string, before: unknown, after: unknown }> }> } | null, override: { model: string | null, fallbackModels: Array<string> | null, allowedModels: Array<string> | null, parameters: Record<string, unknown>, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, locks: Array<string>, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null, errors: Array<{ code: string, message: string, path: string | null }>, warnings: Array<{ code: string, message: string, path: string | null }> } };

export type SetProjectOverrideMutationVariables = Exact<{
  input: SetProjectOverrideInput;
  dryRun: boolean;
}>;


export type SetProjectOverrideMutation = { result: { revision: number | null, impact?: { changed: number, changedAgents: number, changedTasks: number, shieldedTasks: number, targets: Array<{ projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, differences: Array<{ path: string, before: unknown, after: unknown }> }> } | null, override: { model: string | null, fallbackModels: Array<string> | null, allowedModels: Array<string> | null, parameters: Record<string, unknown>, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, locks: Array<string>, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null, errors: Array<{ code: string, message: string, path: string | null }>, warnings: Array<{ code: string, message: string, path: string | null }> } };

export type SetListOverrideMutationVariables = Exact<{
  input: SetListOverrideInput;
  dryRun: boolean;
}>;


export type SetListOverrideMutation = { result: { revision: number | null, impact?: { changed: number, changedAgents: number, changedTasks: number, shieldedTasks: number, targets: Array<{ projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, differences: Array<{ path: string, before: unknown, after: unknown }> }> } | null, override: { model: string | null, fallbackModels: Array<string> | null, allowedModels: Array<string> | null, parameters: Record<string, unknown>, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, locks: Array<string>, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null, errors: Array<{ code: string, message: string, path: string | null }>, warnings: Array<{ code: string, message: string, path: string | null }> } };

export type SetTaskOverrideMutationVariables = Exact<{
  input: SetTaskOverrideInput;
}>;


export type SetTaskOverrideMutation = { result: { revision: number | null, override: { model: string | null, fallbackModels: Array<string> | null, allowedModels: Array<string> | null, parameters: Record<string, unknown>, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, locks: Array<string>, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null, errors: Array<{ code: string, message: string, path: string | null }>, warnings: Array<{ code: string, message: string, path: string | null }> } };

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
export const OverrideFieldsFragmentDoc = new TypedDocumentString(`
    fragment OverrideFields on Override {
  agent {
    blueprintKey
    profileKey
  }
  model
  fallbackModels
  allowedModels
  parameters
  instructions
  keepInherited
  values
  locks
  revision
}
    `, {"fragmentName":"OverrideFields"}) as unknown as TypedDocumentString<OverrideFieldsFragment, unknown>;
export const OverrideResultFragmentDoc = new TypedDocumentString(`
    fragment OverrideResult on OverridePayload {
  override {
    ...OverrideFields
  }
  errors {
    code
    message
    path
  }
  warnings {
    code
    message
    path
  }
  revision
}
    fragment OverrideFields on Override {
  agent {
    blueprintKey
    profileKey
  }
  model
  fallbackModels
  allowedModels
  parameters
  instructions
  keepInherited
  values
  locks
  revision
}`, {"fragmentName":"OverrideResult"}) as unknown as TypedDocumentString<OverrideResultFragment, unknown>;
export const GlobalOverrideDocument = new TypedDocumentString(`
    query GlobalOverride {
  globalOverride {
    ...OverrideFields
  }
}
    fragment OverrideFields on Override {
  agent {
    blueprintKey
    profileKey
  }
  model
  fallbackModels
  allowedModels
  parameters
  instructions
  keepInherited
  values
  locks
  revision
}`) as unknown as TypedDocumentString<GlobalOverrideQuery, GlobalOverrideQueryVariables>;
export const ProjectOverrideDocument = new TypedDocumentString(`
    query ProjectOverride($project: ID!) {
  project(key: $project) {
    override {
      ...OverrideFields
    }
  }
}
    fragment OverrideFields on Override {
  agent {
    blueprintKey
    profileKey
  }
  model
  fallbackModels
  allowedModels
  parameters
  instructions
  keepInherited
  values
  locks
  revision
}`) as unknown as TypedDocumentString<ProjectOverrideQuery, ProjectOverrideQueryVariables>;
export const ListOverrideDocument = new TypedDocumentString(`
    query ListOverride($project: ID!, $list: ID!) {
  project(key: $project) {
    list(key: $list) {
      override {
        ...OverrideFields
      }
    }
  }
}
    fragment OverrideFields on Override {
  agent {
    blueprintKey
    profileKey
  }
  model
  fallbackModels
  allowedModels
  parameters
  instructions
  keepInherited
  values
  locks
  revision
}`) as unknown as TypedDocumentString<ListOverrideQuery, ListOverrideQueryVariables>;
export const TaskOverrideDocument = new TypedDocumentString(`
    query TaskOverride($project: ID!, $task: ID!) {
  project(key: $project) {
    task(key: $task) {
      running
      override {
        ...OverrideFields
      }
    }
  }
}
    fragment OverrideFields on Override {
  agent {
    blueprintKey
    profileKey
  }
  model
  fallbackModels
  allowedModels
  parameters
  instructions
  keepInherited
  values
  locks
  revision
}`) as unknown as TypedDocumentString<TaskOverrideQuery, TaskOverrideQueryVariables>;
export const InheritanceDocument = new TypedDocumentString(`
    query Inheritance($project: ID, $list: ID, $task: ID, $layer: LayerKind!) {
  beneath: effectiveConfig(
    project: $project
    list: $list
    task: $task
    beneath: $layer
  ) {
    agent {
      blueprintKey
      profileKey
    }
    model
    ...Origins
  }
}
    fragment Origins on EffectiveConfig {
  origins {
    path
    candidates {
      value
      used
      locked
      layer {
        kind
      }
    }
  }
}`) as unknown as TypedDocumentString<InheritanceQuery, InheritanceQueryVariables>;
export const SetGlobalOverrideDocument = new TypedDocumentString(`
    mutation SetGlobalOverride($input: SetGlobalOverrideInput!, $dryRun: Boolean!) {
  result: setGlobalOverride(input: $input) {
    ...OverrideResult
    impact @include(if: $dryRun) {
      ...ImpactFields
    }
  }
}
    fragment OverrideFields on Override {
  agent {
    blueprintKey
    profileKey
  }
  model
  fallbackModels
  allowedModels
  parameters
  instructions
  keepInherited
  values
  locks
  revision
}
fragment OverrideResult on OverridePayload {
  override {
    ...OverrideFields
  }
  errors {
    code
    message
    path
  }
  warnings {
    code
    message
    path
  }
  revision
}
fragment ImpactFields on Impact {
  changed
  changedAgents
  changedTasks
  shieldedTasks
  targets(first: 30) {
    projectKey
    listKey
    taskKey
    blueprintKey
    differences {
      path
      before
      after
    }
  }
}`) as unknown as TypedDocumentString<SetGlobalOverrideMutation, SetGlobalOverrideMutationVariables>;
export const SetProjectOverrideDocument = new TypedDocumentString(`
    mutation SetProjectOverride($input: SetProjectOverrideInput!, $dryRun: Boolean!) {
  result: setProjectOverride(input: $input) {
    ...OverrideResult
    impact @include(if: $dryRun) {
      ...ImpactFields
    }
  }
}
    fragment OverrideFields on Override {
  agent {
    blueprintKey
    profileKey
  }
  model
  fallbackModels
  allowedModels
  parameters
  instructions
  keepInherited
  values
  locks
  revision
}
fragment OverrideResult on OverridePayload {
  override {
    ...OverrideFields
  }
  errors {
    code
    message
    path
  }
  warnings {
    code
    message
    path
  }
  revision
}
fragment ImpactFields on Impact {
  changed
  changedAgents
  changedTasks
  shieldedTasks
  targets(first: 30) {
    projectKey
    listKey
    taskKey
    blueprintKey
    differences {
      path
      before
      after
    }
  }
}`) as unknown as TypedDocumentString<SetProjectOverrideMutation, SetProjectOverrideMutationVariables>;
export const SetListOverrideDocument = new TypedDocumentString(`
    mutation SetListOverride($input: SetListOverrideInput!, $dryRun: Boolean!) {
  result: setListOverride(input: $input) {
    ...OverrideResult
    impact @include(if: $dryRun) {
      ...ImpactFields
    }
  }
}
    fragment OverrideFields on Override {
  agent {
    blueprintKey
    profileKey
  }
  model
  fallbackModels
  allowedModels
  parameters
  instructions
  keepInherited
  values
  locks
  revision
}
fragment OverrideResult on OverridePayload {
  override {
    ...OverrideFields
  }
  errors {
    code
    message
    path
  }
  warnings {
    code
    message
    path
  }
  revision
}
fragment ImpactFields on Impact {
  changed
  changedAgents
  changedTasks
  shieldedTasks
  targets(first: 30) {
    projectKey
    listKey
    taskKey
    blueprintKey
    differences {
      path
      before
      after
    }
  }
}`) as unknown as TypedDocumentString<SetListOverrideMutation, SetListOverrideMutationVariables>;
export const SetTaskOverrideDocument = new TypedDocumentString(`
    mutation SetTaskOverride($input: SetTaskOverrideInput!) {
  result: setTaskOverride(input: $input) {
    ...OverrideResult
  }
}
    fragment OverrideFields on Override {
  agent {
    blueprintKey
    profileKey
  }
  model
  fallbackModels
  allowedModels
  parameters
  instructions
  keepInherited
  values
  locks
  revision
}
fragment OverrideResult on OverridePayload {
  override {
    ...OverrideFields
  }
  errors {
    code
    message
    path
  }
  warnings {
    code
    message
    path
  }
  revision
}`) as unknown as TypedDocumentString<SetTaskOverrideMutation, SetTaskOverrideMutationVariables>;