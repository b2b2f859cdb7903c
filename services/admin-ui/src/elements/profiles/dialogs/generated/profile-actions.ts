/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The input of `deleteProfile`. */
export type DeleteProfileInput = {
  /** The blueprint's key. */
  blueprint: string;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** Deletes it although overrides choose it. They fall back to the default profile. Otherwise `IN_USE`. */
  force?: boolean | null | undefined;
  /** The profile's key. */
  key: string;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The project's key. Omit it for a global profile. */
  project?: string | null | undefined;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
};

/** The input of `duplicateProfile`. */
export type DuplicateProfileInput = {
  /** The blueprint's key. */
  blueprint: string;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless the global profile with this key is at this revision. For a project's write that builds on that profile. */
  expectedGlobalRevision?: number | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** The original's key. In a project, it may be a global profile's. */
  key: string;
  /** The copy's name. */
  name?: string | null | undefined;
  /** The copy's key. `KEY_TAKEN` if a profile here has it. */
  newKey: string;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The project that gets the copy. Omit it for a global profile. */
  project?: string | null | undefined;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
};

export type ProfileRevisionsQueryVariables = Exact<{
  project?: string | null | undefined;
  blueprint: string;
  key: string;
}>;


export type ProfileRevisionsQuery = { own: { revision: number } | null, global: { revision: number } | null };

export type DuplicateProfileMutationVariables = Exact<{
  input: DuplicateProfileInput;
}>;


export type DuplicateProfileMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string }>, warnings: Array<{ code: string, message: string, path: string | null }> } };

export type DeleteProfileMutationVariables = Exact<{
  input: DeleteProfileInput;
  withImpact?: boolean | null | undefined;
}>;


export type DeleteProfileMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string }>, warnings: Array<{ code: string, message: string }>, impact?: { changed: number, changedAgents: number, changedTasks: number, shieldedTasks: number, targets: Array<{ projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, differences: Array<{ path: string, before: unknown, after: unknown }> }> } | null } };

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

export const ProfileRevisionsDocument = new TypedDocumentString(`
    query ProfileRevisions($project: ID, $blueprint: ID!, $key: ID!) {
  own: profile(project: $project, blueprint: $blueprint, key: $key) {
    revision
  }
  global: profile(blueprint: $blueprint, key: $key) {
    revision
  }
}
    `) as unknown as TypedDocumentString<ProfileRevisionsQuery, ProfileRevisionsQueryVariables>;
export const DuplicateProfileDocument = new TypedDocumentString(`
    mutation DuplicateProfile($input: DuplicateProfileInput!) {
  result: duplicateProfile(input: $input) {
    errors {
      code
      message
    }
    warnings {
      code
      message
      path
    }
    revision
  }
}
    `) as unknown as TypedDocumentString<DuplicateProfileMutation, DuplicateProfileMutationVariables>;
export const DeleteProfileDocument = new TypedDocumentString(`
    mutation DeleteProfile($input: DeleteProfileInput!, $withImpact: Boolean = false) {
  result: deleteProfile(input: $input) {
    errors {
      code
      message
    }
    warnings {
      code
      message
    }
    impact @include(if: $withImpact) {
      ...ImpactFields
    }
    revision
  }
}
    fragment ImpactFields on Impact {
  changed
  changedAgents
  changedTasks
  shieldedTasks
  targets(first: 30) {
    projectKey
    listKey
    taskKey
    blueprintKey
    differences {
      path
      before
      after
    }
  }
}`) as unknown as TypedDocumentString<DeleteProfileMutation, DeleteProfileMutationVariables>;