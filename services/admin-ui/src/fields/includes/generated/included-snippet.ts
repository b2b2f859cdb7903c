/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type IncludedSnippetQueryVariables = Exact<{
  key: string;
  project?: string | null | undefined;
  inProject: boolean;
}>;


export type IncludedSnippetQuery = { global: { text: string | null, overridable: boolean } | null, own?: { text: string | null } | null };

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

export const IncludedSnippetDocument = new TypedDocumentString(`
    query IncludedSnippet($key: ID!, $project: ID, $inProject: Boolean!) {
  global: snippet(key: $key) {
    text
    overridable
  }
  own: snippet(key: $key, project: $project) @include(if: $inProject) {
    text
  }
}
    `) as unknown as TypedDocumentString<IncludedSnippetQuery, IncludedSnippetQueryVariables>;