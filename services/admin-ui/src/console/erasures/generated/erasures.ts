/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** What an erasure took. */
export type ErasureKind =
  /** A project, with all that was ever in it. */
  | 'PROJECT'
  /** One person's runs. */
  | 'SUBJECT';

export type ErasuresQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
}>;


export type ErasuresQuery = { erasures: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ revision: number, kind: ErasureKind, projectKey: string | null, runs: number, changes: number, erasedBy: string, erasedAt: string, done: boolean }> } };

export type RunRetentionQueryVariables = Exact<{ [key: string]: never; }>;


export type RunRetentionQuery = { runRetentionDays: number | null };

export type ErasedFragment = { runs: number | null, changes: number | null, done: boolean | null, revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type EraseSubjectMutationVariables = Exact<{
  subject: string;
  project?: string | null | undefined;
  dryRun: boolean;
}>;


export type EraseSubjectMutation = { result: { runs: number | null, changes: number | null, done: boolean | null, revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

export type EraseProjectMutationVariables = Exact<{
  key: string;
  confirm: string;
  dryRun: boolean;
}>;


export type EraseProjectMutation = { result: { runs: number | null, changes: number | null, done: boolean | null, revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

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
export const ErasedFragmentDoc = new TypedDocumentString(`
    fragment Erased on ErasePayload {
  ...Outcome
  runs
  changes
  done
}
    fragment Outcome on Payload {
  revision
  errors {
    code
    message
    path
  }
}`, {"fragmentName":"Erased"}) as unknown as TypedDocumentString<ErasedFragment, unknown>;
export const ErasuresDocument = new TypedDocumentString(`
    query Erasures($first: Int!, $after: String) {
  erasures(first: $first, after: $after) {
    pageInfo {
      ...PageEnd
    }
    nodes {
      revision
      kind
      projectKey
      runs
      changes
      erasedBy
      erasedAt
      done
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ErasuresQuery, ErasuresQueryVariables>;
export const RunRetentionDocument = new TypedDocumentString(`
    query RunRetention {
  runRetentionDays
}
    `) as unknown as TypedDocumentString<RunRetentionQuery, RunRetentionQueryVariables>;
export const EraseSubjectDocument = new TypedDocumentString(`
    mutation EraseSubject($subject: String!, $project: ID, $dryRun: Boolean!) {
  result: eraseSubject(
    input: {subject: $subject, project: $project, dryRun: $dryRun}
  ) {
    ...Erased
  }
}
    fragment Erased on ErasePayload {
  ...Outcome
  runs
  changes
  done
}
fragment Outcome on Payload {
  revision
  errors {
    code
    message
    path
  }
}`) as unknown as TypedDocumentString<EraseSubjectMutation, EraseSubjectMutationVariables>;
export const EraseProjectDocument = new TypedDocumentString(`
    mutation EraseProject($key: ID!, $confirm: String!, $dryRun: Boolean!) {
  result: eraseProject(input: {key: $key, confirm: $confirm, dryRun: $dryRun}) {
    ...Erased
  }
}
    fragment Erased on ErasePayload {
  ...Outcome
  runs
  changes
  done
}
fragment Outcome on Payload {
  revision
  errors {
    code
    message
    path
  }
}`) as unknown as TypedDocumentString<EraseProjectMutation, EraseProjectMutationVariables>;