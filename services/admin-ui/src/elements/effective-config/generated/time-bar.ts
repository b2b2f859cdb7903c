/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The kinds of bearer. Unlike a name, nobody can choose theirs. */
export type ActorKind =
  /** The server's own admin token. */
  | 'ADMIN_TOKEN'
  /** The holder of a token with `person`, on the word of its maker. */
  | 'PERSON'
  /** One of the server's own jobs, such as `catalog` or `leases`. */
  | 'SERVER'
  /** A person who signed in through OpenID Connect. */
  | 'SIGNED_IN'
  /** Any other stored token. */
  | 'TOKEN';

export type ConfigStepQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  profile?: string | null | undefined;
  asOf?: number | null | undefined;
}>;


export type ConfigStepQuery = { configChange: { previous: number | null, next: number | null, commit: { revision: number, at: string, note: string | null, actor: string, actorId: string | null, actorKind: ActorKind | null }, differences: Array<{ path: string, before: unknown, after: unknown }> } | null };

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

export const ConfigStepDocument = new TypedDocumentString(`
    query ConfigStep($project: ID, $list: ID, $task: ID, $blueprint: ID, $profile: ID, $asOf: Revision) {
  configChange(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    profile: $profile
    asOf: $asOf
  ) {
    previous
    next
    commit {
      revision
      at
      ...Author
      note
    }
    differences {
      path
      before
      after
    }
  }
}
    fragment Author on Commit {
  actor
  actorId
  actorKind
}`) as unknown as TypedDocumentString<ConfigStepQuery, ConfigStepQueryVariables>;