/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type PickerAgentsQueryVariables = Exact<{
  locale?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type PickerAgentsQuery = { blueprints: { nodes: Array<{ key: string, name: string, description: string, icon: string, color: string | null, category: string, tags: Array<string> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type PickerProfilesQueryVariables = Exact<{
  project?: string | null | undefined;
  globalOnly: boolean;
  locale?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type PickerProfilesQuery = { profiles: { nodes: Array<{ key: string, displayName: string, displayDescription: string, displayIcon: string, project: { key: string } | null, blueprint: { key: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type PickerSwitchedOffQueryVariables = Exact<{
  project: string;
  after?: string | null | undefined;
}>;


export type PickerSwitchedOffQuery = { project: { agents: { nodes: Array<{ blueprint: { key: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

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

export const PickerAgentsDocument = new TypedDocumentString(`
    query PickerAgents($locale: String, $after: String) {
  blueprints(first: 500, after: $after) {
    nodes {
      key
      name(locale: $locale)
      description(locale: $locale)
      icon
      color
      category
      tags
    }
    pageInfo {
      ...PageEnd
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<PickerAgentsQuery, PickerAgentsQueryVariables>;
export const PickerProfilesDocument = new TypedDocumentString(`
    query PickerProfiles($project: ID, $globalOnly: Boolean!, $locale: String, $after: String) {
  profiles(project: $project, globalOnly: $globalOnly, first: 500, after: $after) {
    nodes {
      key
      displayName(locale: $locale)
      displayDescription(locale: $locale)
      displayIcon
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
}`) as unknown as TypedDocumentString<PickerProfilesQuery, PickerProfilesQueryVariables>;
export const PickerSwitchedOffDocument = new TypedDocumentString(`
    query PickerSwitchedOff($project: ID!, $after: String) {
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
}`) as unknown as TypedDocumentString<PickerSwitchedOffQuery, PickerSwitchedOffQueryVariables>;