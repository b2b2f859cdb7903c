/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The input of `setReviewRule`. */
export type SetReviewRuleInput = {
  /** From 1 to 5. 0 removes the rule. */
  approvals: number;
  /** Makes the global rule cover every project too. */
  includeProjects?: boolean | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The project's key. Omit it for the global rule. */
  project?: string | null | undefined;
};

export type ReviewRulesQueryVariables = Exact<{ [key: string]: never; }>;


export type ReviewRulesQuery = { reviewRules: Array<{ projectKey: string | null, approvals: number, includeProjects: boolean }> };

export type SetReviewRuleMutationVariables = Exact<{
  input: SetReviewRuleInput;
}>;


export type SetReviewRuleMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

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

export const ReviewRulesDocument = new TypedDocumentString(`
    query ReviewRules {
  reviewRules {
    projectKey
    approvals
    includeProjects
  }
}
    `) as unknown as TypedDocumentString<ReviewRulesQuery, ReviewRulesQueryVariables>;
export const SetReviewRuleDocument = new TypedDocumentString(`
    mutation SetReviewRule($input: SetReviewRuleInput!) {
  result: setReviewRule(input: $input) {
    ...Outcome
  }
}
    fragment Outcome on Payload {
  revision
  errors {
    code
    message
    path
  }
}`) as unknown as TypedDocumentString<SetReviewRuleMutation, SetReviewRuleMutationVariables>;