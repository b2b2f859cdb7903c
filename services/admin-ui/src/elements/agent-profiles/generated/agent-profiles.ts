/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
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
export const ProfileFieldsFragmentDoc = new TypedDocumentString(`
    fragment ProfileFields on Profile {
  key
  model
  instructions
  keepInherited
  revision
}
    `, {"fragmentName":"ProfileFields"}) as unknown as TypedDocumentString<ProfileFieldsFragment, unknown>;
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
    fragment ProfileFields on Profile {
  key
  model
  instructions
  keepInherited
  revision
}
fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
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