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

/** The kinds of record. Expect more in later releases. */
export type ChangeKind =
  /** A project's switch for one agent. */
  | 'AGENT_TOGGLE'
  /** A blueprint's version, or the state of its file or workers. */
  | 'BLUEPRINT'
  /** A list. */
  | 'LIST'
  /** An override. The change's keys say whose. */
  | 'OVERRIDE'
  /** A profile. */
  | 'PROFILE'
  /** A project. */
  | 'PROJECT'
  /** A run. Sent only when `kinds` asks for it. */
  | 'RUN'
  /** A task. */
  | 'TASK';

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

/** The input of `saveProfile`. */
export type SaveProfileInput = {
  /** The blueprint's key. */
  blueprint: string;
  /** What it is for. Null inherits. */
  description?: string | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** A Lucide name. Null inherits. */
  icon?: string | null | undefined;
  /** Text appended to the blueprint's prompt. Null or a blank inherits. */
  instructions?: string | null | undefined;
  /** True unsets the previous default in the same transaction. A new profile keyed `default` starts as the default where there is none. */
  isDefault?: boolean | null | undefined;
  /** Whether these instructions come after the inherited ones, instead of replacing them. */
  keepInherited?: boolean | null | undefined;
  /** The profile's key. */
  key?: string;
  /** The model. Null or a blank inherits. */
  model?: string | null | undefined;
  /** For people. Null inherits. */
  name?: string | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The project's key. Omit it for a global profile. */
  project?: string | null | undefined;
  /** Replaces all its translations. */
  translations?: Array<TranslationInput> | null | undefined;
  /** Changes its settings. Null clears them. */
  values?: ValuesPatch | null | undefined;
};

/** The input of `setAgentEnabled`. */
export type SetAgentEnabledInput = {
  /** The blueprint's key. */
  blueprint: string;
  /** Null goes back to the blueprint's `enabledByDefault`. */
  enabled?: boolean | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The project's key. */
  project: string;
};

/** The input of `setGlobalOverride`. */
export type SetGlobalOverrideInput = {
  /** The agent. Null inherits. */
  agent?: AgentChoiceInput | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** Text appended to the blueprint's prompt. Null or a blank inherits. */
  instructions?: string | null | undefined;
  /** The model. Null or a blank inherits. */
  model?: string | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
};

/** The input of `setListOverride`. */
export type SetListOverrideInput = {
  /** The agent. Null inherits. */
  agent?: AgentChoiceInput | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** Text appended to the blueprint's prompt. Null or a blank inherits. */
  instructions?: string | null | undefined;
  /** Whether these instructions come after the inherited ones, instead of replacing them. */
  keepInherited?: boolean | null | undefined;
  /** The list's key. */
  list: string;
  /** The model. Null or a blank inherits. */
  model?: string | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The project's key. */
  project: string;
  /** Changes its settings for these blueprints. Null clears them for all. */
  values?: Array<BlueprintValuesPatch> | null | undefined;
};

/** The input of `setProjectOverride`. */
export type SetProjectOverrideInput = {
  /** The agent. Null inherits. */
  agent?: AgentChoiceInput | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** Text appended to the blueprint's prompt. Null or a blank inherits. */
  instructions?: string | null | undefined;
  /** Whether these instructions come after the inherited ones, instead of replacing them. */
  keepInherited?: boolean | null | undefined;
  /** The model. Null or a blank inherits. */
  model?: string | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The project's key. */
  project: string;
};

/** The input of `setTaskOverride`. */
export type SetTaskOverrideInput = {
  /** The agent. Null inherits. */
  agent?: AgentChoiceInput | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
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
  /** The project's key. */
  project: string;
  /** The task's key. */
  task: string;
  /** Changes its settings for these blueprints. Null clears them for all. */
  values?: Array<BlueprintValuesPatch> | null | undefined;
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

/** A change to a profile's settings. */
export type ValuesPatch = {
  /** Merged into the stored values, after `unset`. Objects merge key by key; the rest is replaced. */
  set?: Record<string, unknown> | null | undefined;
  /** JSON Pointers to inherit again. The empty pointer means all. */
  unset?: Array<string> | null | undefined;
};

export type RevisionQueryVariables = Exact<{ [key: string]: never; }>;


export type RevisionQuery = { revision: number };

export type ChangesSubscriptionVariables = Exact<{
  after: number;
}>;


export type ChangesSubscription = { changes: { changes: { nodes: Array<{ kind: ChangeKind, projectKey: string | null, listKey: string | null, taskKey: string | null }>, pageInfo: { hasNextPage: boolean } } } };

export type PageEndFragment = { hasNextPage: boolean, endCursor: string | null };

export type ProfileFieldsFragment = { key: string, model: string | null, instructions: string | null, keepInherited: boolean, revision: number };

export type ProjectAgentsQueryVariables = Exact<{
  project: string;
  keys?: Array<string> | string | null | undefined;
  search?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type ProjectAgentsQuery = { project: { agents: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ enabled: boolean, blueprint: { key: string, name: string, description: string, icon: string, color: string | null }, profile: { key: string, model: string | null, instructions: string | null, keepInherited: boolean, revision: number } | null, effectiveConfig: { origins: Array<{ path: string, candidates: Array<{ value: unknown, layer: { kind: LayerKind } }> }> } }> } } | null };

export type AgentDetailsQueryVariables = Exact<{
  project: string;
  blueprint: string;
  profile?: string | null | undefined;
}>;


export type AgentDetailsQuery = { blueprint: { prompt: string | null } | null, beneath: { promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }> } | null };

export type SaveProfileMutationVariables = Exact<{
  input: SaveProfileInput;
}>;


export type SaveProfileMutation = { result: { revision: number | null, profile: { key: string, model: string | null, instructions: string | null, keepInherited: boolean, revision: number } | null, errors: Array<{ code: string, message: string }> } };

export type SetAgentEnabledMutationVariables = Exact<{
  input: SetAgentEnabledInput;
}>;


export type SetAgentEnabledMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string }> } };

export type AgentNamesQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type AgentNamesQuery = { blueprints: { nodes: Array<{ key: string, name: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ProfileNamesQueryVariables = Exact<{
  project?: string | null | undefined;
  globalOnly: boolean;
  after?: string | null | undefined;
}>;


export type ProfileNamesQuery = { profiles: { nodes: Array<{ key: string, name: string | null, project: { key: string } | null, blueprint: { key: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type AgentsSwitchedOffQueryVariables = Exact<{
  project: string;
  after?: string | null | undefined;
}>;


export type AgentsSwitchedOffQuery = { project: { agents: { nodes: Array<{ blueprint: { key: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type OriginsFragment = { origins: Array<{ path: string, candidates: Array<{ value: unknown, layer: { kind: LayerKind } }> }> };

export type PromptPartsFragment = { promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }> };

export type ModelsQueryVariables = Exact<{ [key: string]: never; }>;


export type ModelsQuery = { models: Array<{ name: string, label: string }> };

export type OverrideFieldsFragment = { model: string | null, instructions: string | null, keepInherited: boolean, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null };

export type OverrideResultFragment = { revision: number | null, override: { model: string | null, instructions: string | null, keepInherited: boolean, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null, errors: Array<{ code: string, message: string }> };

export type GlobalOverrideQueryVariables = Exact<{ [key: string]: never; }>;


export type GlobalOverrideQuery = { globalOverride: { model: string | null, instructions: string | null, keepInherited: boolean, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null };

export type ProjectOverrideQueryVariables = Exact<{
  project: string;
}>;


export type ProjectOverrideQuery = { project: { override: { model: string | null, instructions: string | null, keepInherited: boolean, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null } | null };

export type ListOverrideQueryVariables = Exact<{
  project: string;
  list: string;
}>;


export type ListOverrideQuery = { project: { list: { override: { model: string | null, instructions: string | null, keepInherited: boolean, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null } | null } | null };

export type TaskOverrideQueryVariables = Exact<{
  project: string;
  task: string;
}>;


export type TaskOverrideQuery = { project: { task: { override: { model: string | null, instructions: string | null, keepInherited: boolean, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null } | null } | null };

export type InheritanceQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  layer: LayerKind;
}>;


export type InheritanceQuery = { beneath: { agent: { blueprintKey: string, profileKey: string | null } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind } }> } | null, own: { origins: Array<{ path: string, candidates: Array<{ value: unknown, layer: { kind: LayerKind } }> }> } | null };

export type SetGlobalOverrideMutationVariables = Exact<{
  input: SetGlobalOverrideInput;
}>;


export type SetGlobalOverrideMutation = { result: { revision: number | null, override: { model: string | null, instructions: string | null, keepInherited: boolean, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null, errors: Array<{ code: string, message: string }> } };

export type SetProjectOverrideMutationVariables = Exact<{
  input: SetProjectOverrideInput;
}>;


export type SetProjectOverrideMutation = { result: { revision: number | null, override: { model: string | null, instructions: string | null, keepInherited: boolean, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null, errors: Array<{ code: string, message: string }> } };

export type SetListOverrideMutationVariables = Exact<{
  input: SetListOverrideInput;
}>;


export type SetListOverrideMutation = { result: { revision: number | null, override: { model: string | null, instructions: string | null, keepInherited: boolean, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null, errors: Array<{ code: string, message: string }> } };

export type SetTaskOverrideMutationVariables = Exact<{
  input: SetTaskOverrideInput;
}>;


export type SetTaskOverrideMutation = { result: { revision: number | null, override: { model: string | null, instructions: string | null, keepInherited: boolean, revision: number, agent: { blueprintKey: string, profileKey: string | null } | null } | null, errors: Array<{ code: string, message: string }> } };

export type IconsQueryVariables = Exact<{
  names: Array<string> | string;
}>;


export type IconsQuery = { icons: Array<{ name: string, shapes: unknown }> };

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
export const PageEndFragmentDoc = new TypedDocumentString(`
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}
    `, {"fragmentName":"PageEnd"}) as unknown as TypedDocumentString<PageEndFragment, unknown>;
export const ProfileFieldsFragmentDoc = new TypedDocumentString(`
    fragment ProfileFields on Profile {
  key
  model
  instructions
  keepInherited
  revision
}
    `, {"fragmentName":"ProfileFields"}) as unknown as TypedDocumentString<ProfileFieldsFragment, unknown>;
export const OriginsFragmentDoc = new TypedDocumentString(`
    fragment Origins on EffectiveConfig {
  origins {
    path
    candidates {
      value
      layer {
        kind
      }
    }
  }
}
    `, {"fragmentName":"Origins"}) as unknown as TypedDocumentString<OriginsFragment, unknown>;
export const PromptPartsFragmentDoc = new TypedDocumentString(`
    fragment PromptParts on EffectiveConfig {
  promptParts {
    text
    layer {
      kind
    }
  }
}
    `, {"fragmentName":"PromptParts"}) as unknown as TypedDocumentString<PromptPartsFragment, unknown>;
export const OverrideFieldsFragmentDoc = new TypedDocumentString(`
    fragment OverrideFields on Override {
  agent {
    blueprintKey
    profileKey
  }
  model
  instructions
  keepInherited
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
  }
  revision
}
    fragment OverrideFields on Override {
  agent {
    blueprintKey
    profileKey
  }
  model
  instructions
  keepInherited
  revision
}`, {"fragmentName":"OverrideResult"}) as unknown as TypedDocumentString<OverrideResultFragment, unknown>;
export const RevisionDocument = new TypedDocumentString(`
    query Revision {
  revision
}
    `) as unknown as TypedDocumentString<RevisionQuery, RevisionQueryVariables>;
export const ChangesDocument = new TypedDocumentString(`
    subscription Changes($after: Revision!) {
  changes(after: $after) {
    changes {
      nodes {
        kind
        projectKey
        listKey
        taskKey
      }
      pageInfo {
        hasNextPage
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ChangesSubscription, ChangesSubscriptionVariables>;
export const ProjectAgentsDocument = new TypedDocumentString(`
    query ProjectAgents($project: ID!, $keys: [ID!], $search: String, $first: Int!, $after: String) {
  project(key: $project) {
    agents(keys: $keys, search: $search, first: $first, after: $after) {
      totalCount
      pageInfo {
        ...PageEnd
      }
      nodes {
        enabled
        blueprint {
          key
          name
          description
          icon
          color
        }
        profile {
          ...ProfileFields
        }
        effectiveConfig {
          ...Origins
        }
      }
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}
fragment ProfileFields on Profile {
  key
  model
  instructions
  keepInherited
  revision
}
fragment Origins on EffectiveConfig {
  origins {
    path
    candidates {
      value
      layer {
        kind
      }
    }
  }
}`) as unknown as TypedDocumentString<ProjectAgentsQuery, ProjectAgentsQueryVariables>;
export const AgentDetailsDocument = new TypedDocumentString(`
    query AgentDetails($project: ID!, $blueprint: ID!, $profile: ID) {
  blueprint(key: $blueprint) {
    prompt
  }
  beneath: effectiveConfig(
    project: $project
    blueprint: $blueprint
    profile: $profile
    beneath: PROJECT_PROFILE
  ) {
    ...PromptParts
  }
}
    fragment PromptParts on EffectiveConfig {
  promptParts {
    text
    layer {
      kind
    }
  }
}`) as unknown as TypedDocumentString<AgentDetailsQuery, AgentDetailsQueryVariables>;
export const SaveProfileDocument = new TypedDocumentString(`
    mutation SaveProfile($input: SaveProfileInput!) {
  result: saveProfile(input: $input) {
    profile {
      ...ProfileFields
    }
    errors {
      code
      message
    }
    revision
  }
}
    fragment ProfileFields on Profile {
  key
  model
  instructions
  keepInherited
  revision
}`) as unknown as TypedDocumentString<SaveProfileMutation, SaveProfileMutationVariables>;
export const SetAgentEnabledDocument = new TypedDocumentString(`
    mutation SetAgentEnabled($input: SetAgentEnabledInput!) {
  result: setAgentEnabled(input: $input) {
    errors {
      code
      message
    }
    revision
  }
}
    `) as unknown as TypedDocumentString<SetAgentEnabledMutation, SetAgentEnabledMutationVariables>;
export const AgentNamesDocument = new TypedDocumentString(`
    query AgentNames($after: String) {
  blueprints(first: 500, after: $after) {
    nodes {
      key
      name
    }
    pageInfo {
      ...PageEnd
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<AgentNamesQuery, AgentNamesQueryVariables>;
export const ProfileNamesDocument = new TypedDocumentString(`
    query ProfileNames($project: ID, $globalOnly: Boolean!, $after: String) {
  profiles(project: $project, globalOnly: $globalOnly, first: 500, after: $after) {
    nodes {
      key
      name
      project {
        key
      }
      blueprint {
        key
      }
    }
    pageInfo {
      ...PageEnd
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ProfileNamesQuery, ProfileNamesQueryVariables>;
export const AgentsSwitchedOffDocument = new TypedDocumentString(`
    query AgentsSwitchedOff($project: ID!, $after: String) {
  project(key: $project) {
    agents(enabled: false, first: 500, after: $after) {
      nodes {
        blueprint {
          key
        }
      }
      pageInfo {
        ...PageEnd
      }
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<AgentsSwitchedOffQuery, AgentsSwitchedOffQueryVariables>;
export const ModelsDocument = new TypedDocumentString(`
    query Models {
  models {
    name
    label
  }
}
    `) as unknown as TypedDocumentString<ModelsQuery, ModelsQueryVariables>;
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
  instructions
  keepInherited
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
  instructions
  keepInherited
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
  instructions
  keepInherited
  revision
}`) as unknown as TypedDocumentString<ListOverrideQuery, ListOverrideQueryVariables>;
export const TaskOverrideDocument = new TypedDocumentString(`
    query TaskOverride($project: ID!, $task: ID!) {
  project(key: $project) {
    task(key: $task) {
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
  instructions
  keepInherited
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
    ...PromptParts
  }
  own: effectiveConfig(project: $project, list: $list, task: $task) {
    ...Origins
  }
}
    fragment Origins on EffectiveConfig {
  origins {
    path
    candidates {
      value
      layer {
        kind
      }
    }
  }
}
fragment PromptParts on EffectiveConfig {
  promptParts {
    text
    layer {
      kind
    }
  }
}`) as unknown as TypedDocumentString<InheritanceQuery, InheritanceQueryVariables>;
export const SetGlobalOverrideDocument = new TypedDocumentString(`
    mutation SetGlobalOverride($input: SetGlobalOverrideInput!) {
  result: setGlobalOverride(input: $input) {
    ...OverrideResult
  }
}
    fragment OverrideFields on Override {
  agent {
    blueprintKey
    profileKey
  }
  model
  instructions
  keepInherited
  revision
}
fragment OverrideResult on OverridePayload {
  override {
    ...OverrideFields
  }
  errors {
    code
    message
  }
  revision
}`) as unknown as TypedDocumentString<SetGlobalOverrideMutation, SetGlobalOverrideMutationVariables>;
export const SetProjectOverrideDocument = new TypedDocumentString(`
    mutation SetProjectOverride($input: SetProjectOverrideInput!) {
  result: setProjectOverride(input: $input) {
    ...OverrideResult
  }
}
    fragment OverrideFields on Override {
  agent {
    blueprintKey
    profileKey
  }
  model
  instructions
  keepInherited
  revision
}
fragment OverrideResult on OverridePayload {
  override {
    ...OverrideFields
  }
  errors {
    code
    message
  }
  revision
}`) as unknown as TypedDocumentString<SetProjectOverrideMutation, SetProjectOverrideMutationVariables>;
export const SetListOverrideDocument = new TypedDocumentString(`
    mutation SetListOverride($input: SetListOverrideInput!) {
  result: setListOverride(input: $input) {
    ...OverrideResult
  }
}
    fragment OverrideFields on Override {
  agent {
    blueprintKey
    profileKey
  }
  model
  instructions
  keepInherited
  revision
}
fragment OverrideResult on OverridePayload {
  override {
    ...OverrideFields
  }
  errors {
    code
    message
  }
  revision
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
  instructions
  keepInherited
  revision
}
fragment OverrideResult on OverridePayload {
  override {
    ...OverrideFields
  }
  errors {
    code
    message
  }
  revision
}`) as unknown as TypedDocumentString<SetTaskOverrideMutation, SetTaskOverrideMutationVariables>;
export const IconsDocument = new TypedDocumentString(`
    query Icons($names: [String!]!) {
  icons(names: $names, first: 500) {
    name
    shapes
  }
}
    `) as unknown as TypedDocumentString<IconsQuery, IconsQueryVariables>;