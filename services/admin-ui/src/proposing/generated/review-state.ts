/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type ReviewStateQueryVariables = Exact<{ [key: string]: never; }>;


export type ReviewStateQuery = { reviewRules: Array<{ projectKey: string | null, includeProjects: boolean }>, proposals: { totalCount: number } };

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

export const ReviewStateDocument = new TypedDocumentString(`
    query ReviewState {
  reviewRules {
    projectKey
    includeProjects
  }
  proposals(status: [OPEN, ON_TRIAL], first: 1) {
    totalCount
  }
}
    `) as unknown as TypedDocumentString<ReviewStateQuery, ReviewStateQueryVariables>;