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

/** The input of `setAgentEnabled`. */
export type SetAgentEnabledInput = {
  /** The blueprint's key. */
  blueprint: string;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Null goes back to the blueprint's `enabledByDefault`. */
  enabled?: boolean | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The project's key. */
  project: string;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
};

export type ProjectAgentsQueryVariables = Exact<{
  project: string;
  keys?: Array<string> | string | null | undefined;
  locale?: string | null | undefined;
  search?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type ProjectAgentsQuery = { project: { agents: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ enabled: boolean, blueprint: { key: string, name: string, description: string, icon: string, color: string | null }, ownLayer: { key: string, profile: { key: string, name: string | null, description: string | null, icon: string | null, model: string | null, fallbackModels: Array<string> | null, parameters: Record<string, unknown>, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, locks: Array<string>, blueprintVersion: string | null, revision: number, translations: Array<{ locale: string, name: string | null, description: string | null }> } | null, beneath: { model: string | null, origins: Array<{ path: string, candidates: Array<{ value: unknown, used: boolean, locked: boolean, layer: { kind: LayerKind } }> }> } } }> } } | null };

export type SetAgentEnabledMutationVariables = Exact<{
  input: SetAgentEnabledInput;
  withImpact: boolean;
}>;


export type SetAgentEnabledMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string }>, warnings: Array<{ code: string, message: string }>, impact?: { changed: number, changedAgents: number, changedTasks: number, shieldedTasks: number, targets: Array<{ projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, differences: Array<{ path: string, before: unknown, after: unknown }> }> } | null } };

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

export const ProjectAgentsDocument = new TypedDocumentString(`
    query ProjectAgents($project: ID!, $keys: [ID!], $locale: String, $search: String, $first: Int!, $after: String) {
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
          name(locale: $locale)
          description(locale: $locale)
          icon
          color
        }
        ownLayer {
          key
          profile {
            ...ProfileFields
          }
          beneath {
            model
            ...Origins
          }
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
  name
  description
  icon
  translations {
    locale
    name
    description
  }
  model
  fallbackModels
  parameters
  instructions
  keepInherited
  values
  locks
  blueprintVersion
  revision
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
}`) as unknown as TypedDocumentString<ProjectAgentsQuery, ProjectAgentsQueryVariables>;
export const SetAgentEnabledDocument = new TypedDocumentString(`
    mutation SetAgentEnabled($input: SetAgentEnabledInput!, $withImpact: Boolean!) {
  result: setAgentEnabled(input: $input) {
    errors {
      code
      message
    }
    warnings {
      code
      message
    }
    impact @include(if: $withImpact) {
      ...ImpactFields
    }
    revision
  }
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
}`) as unknown as TypedDocumentString<SetAgentEnabledMutation, SetAgentEnabledMutationVariables>;