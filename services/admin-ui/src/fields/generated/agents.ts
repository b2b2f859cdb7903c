/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type AgentNamesQueryVariables = Exact<{
  locale?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type AgentNamesQuery = { blueprints: { nodes: Array<{ key: string, name: string, description: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ProfileNamesQueryVariables = Exact<{
  project?: string | null | undefined;
  globalOnly: boolean;
  locale?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type ProfileNamesQuery = { profiles: { nodes: Array<{ key: string, name: string | null, displayName: string, description: string | null, displayDescription: string, isDefault: boolean, project: { key: string } | null, blueprint: { key: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type AgentsSwitchedOffQueryVariables = Exact<{
  project: string;
  after?: string | null | undefined;
}>;


export type AgentsSwitchedOffQuery = { project: { agents: { nodes: Array<{ blueprint: { key: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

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

export const AgentNamesDocument = new TypedDocumentString(`
    query AgentNames($locale: String, $after: String) {
  blueprints(first: 500, after: $after) {
    nodes {
      key
      name(locale: $locale)
      description(locale: $locale)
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
    query ProfileNames($project: ID, $globalOnly: Boolean!, $locale: String, $after: String) {
  profiles(project: $project, globalOnly: $globalOnly, first: 500, after: $after) {
    nodes {
      key
      name
      displayName(locale: $locale)
      description
      displayDescription(locale: $locale)
      isDefault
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