/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type ProfileRowsQueryVariables = Exact<{
  project?: string | null | undefined;
  globalOnly: boolean;
  blueprint?: string | null | undefined;
  locale?: string | null | undefined;
  search?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type ProfileRowsQuery = { profiles: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, key: string, isDefault: boolean, displayName: string, displayDescription: string, displayIcon: string, model: string | null, blueprintVersionNumber: number | null, revision: number, adapts: { isDefault: boolean, displayName: string, displayDescription: string, displayIcon: string, model: string | null, blueprintVersionNumber: number | null } | null, project: { key: string } | null, blueprint: { key: string, name: string, description: string, icon: string, color: string | null } }> } };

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

export const ProfileRowsDocument = new TypedDocumentString(`
    query ProfileRows($project: ID, $globalOnly: Boolean!, $blueprint: ID, $locale: String, $search: String, $first: Int!, $after: String) {
  profiles(
    project: $project
    globalOnly: $globalOnly
    distinct: true
    blueprint: $blueprint
    search: $search
    first: $first
    after: $after
  ) {
    totalCount
    pageInfo {
      ...PageEnd
    }
    nodes {
      id
      key
      isDefault
      displayName(locale: $locale)
      displayDescription(locale: $locale)
      displayIcon
      model
      blueprintVersionNumber
      revision
      adapts {
        isDefault
        displayName(locale: $locale)
        displayDescription(locale: $locale)
        displayIcon
        model
        blueprintVersionNumber
      }
      project {
        key
      }
      blueprint {
        key
        name(locale: $locale)
        description(locale: $locale)
        icon
        color
      }
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ProfileRowsQuery, ProfileRowsQueryVariables>;