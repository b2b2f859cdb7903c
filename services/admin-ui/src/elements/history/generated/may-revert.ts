/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** Where a blueprint was defined. */
export type BlueprintSource =
  /** In a worker's code. */
  | 'CODE'
  /** In a markdown file. */
  | 'FILE';

export type AgentSourceQueryVariables = Exact<{
  key: string;
}>;


export type AgentSourceQuery = { blueprint: { source: BlueprintSource } | null };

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

export const AgentSourceDocument = new TypedDocumentString(`
    query AgentSource($key: ID!) {
  blueprint(key: $key) {
    source
  }
}
    `) as unknown as TypedDocumentString<AgentSourceQuery, AgentSourceQueryVariables>;