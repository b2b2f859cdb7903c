/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The input of `saveList`. */
export type SaveListInput = {
  /** One of chore, feat, fix, refactor, docs, test, ci, perf, style, build. chore unless set. */
  defaultCommitType?: string | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** The host's own name for the list. */
  key: string;
  /** The key unless given. Never blank. */
  name?: string | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The project's key. */
  project: string;
  /** Where its tasks run, on the worker's disk. */
  workingDir?: string | null | undefined;
};

export type ListFieldsFragment = { name: string, workingDir: string | null, defaultCommitType: string, revision: number };

export type ListRecordQueryVariables = Exact<{
  project: string;
  list: string;
}>;


export type ListRecordQuery = { project: { list: { name: string, workingDir: string | null, defaultCommitType: string, revision: number } | null } | null };

export type SaveListRecordMutationVariables = Exact<{
  input: SaveListInput;
}>;


export type SaveListRecordMutation = { result: { revision: number | null, list: { name: string, workingDir: string | null, defaultCommitType: string, revision: number } | null, errors: Array<{ code: string, message: string }> } };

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
export const ListFieldsFragmentDoc = new TypedDocumentString(`
    fragment ListFields on TaskList {
  name
  workingDir
  defaultCommitType
  revision
}
    `, {"fragmentName":"ListFields"}) as unknown as TypedDocumentString<ListFieldsFragment, unknown>;
export const ListRecordDocument = new TypedDocumentString(`
    query ListRecord($project: ID!, $list: ID!) {
  project(key: $project) {
    list(key: $list) {
      ...ListFields
    }
  }
}
    fragment ListFields on TaskList {
  name
  workingDir
  defaultCommitType
  revision
}`) as unknown as TypedDocumentString<ListRecordQuery, ListRecordQueryVariables>;
export const SaveListRecordDocument = new TypedDocumentString(`
    mutation SaveListRecord($input: SaveListInput!) {
  result: saveList(input: $input) {
    list {
      ...ListFields
    }
    errors {
      code
      message
    }
    revision
  }
}
    fragment ListFields on TaskList {
  name
  workingDir
  defaultCommitType
  revision
}`) as unknown as TypedDocumentString<SaveListRecordMutation, SaveListRecordMutationVariables>;