/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** What happened to a record. */
export type ChangeAction =
  /** It is new. */
  | 'CREATED'
  /** It is gone. */
  | 'DELETED'
  /** Some of its fields changed. */
  | 'UPDATED';

/** One side of a difference. */
export type DifferenceSide =
  /** The new value. */
  | 'AFTER'
  /** The earlier value. */
  | 'BEFORE';

export type ProposedChangesQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  blueprint?: string | null | undefined;
  profile?: string | null | undefined;
  snippet?: string | null | undefined;
}>;


export type ProposedChangesQuery = { proposedFields: Array<{ paths: Array<string>, proposal: { number: number }, change: { action: ChangeAction, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> } }> };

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

export const ProposedChangesDocument = new TypedDocumentString(`
    query ProposedChanges($project: ID, $list: ID, $blueprint: ID, $profile: ID, $snippet: ID) {
  proposedFields(
    project: $project
    list: $list
    blueprint: $blueprint
    profile: $profile
    snippet: $snippet
    first: 500
  ) {
    proposal {
      number
    }
    paths
    change {
      action
      differences {
        path
        before
        after
        setToNull
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ProposedChangesQuery, ProposedChangesQueryVariables>;