/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The input of `deleteProfile`. */
export type DeleteProfileInput = {
  /** The blueprint's key. */
  blueprint: string;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. */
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
};

export type ProfileToCopyQueryVariables = Exact<{
  project?: string | null | undefined;
  blueprint: string;
  key: string;
}>;


export type ProfileToCopyQuery = { profile: { key: string, name: string | null, description: string | null, icon: string | null, model: string | null, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, locks: Array<string>, blueprintVersion: string | null, revision: number, problems: Array<{ code: string, path: string | null }>, translations: Array<{ locale: string, name: string | null, description: string | null }> } | null };

export type DeleteProfileMutationVariables = Exact<{
  input: DeleteProfileInput;
}>;


export type DeleteProfileMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string }> } };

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

export const ProfileToCopyDocument = new TypedDocumentString(`
    query ProfileToCopy($project: ID, $blueprint: ID!, $key: ID!) {
  profile(project: $project, blueprint: $blueprint, key: $key) {
    ...ProfileFields
    problems {
      code
      path
    }
  }
}
    fragment ProfileFields on Profile {
  key
  name
  description
  icon
  translations {
    locale
    name
    description
  }
  model
  instructions
  keepInherited
  values
  locks
  blueprintVersion
  revision
}`) as unknown as TypedDocumentString<ProfileToCopyQuery, ProfileToCopyQueryVariables>;
export const DeleteProfileDocument = new TypedDocumentString(`
    mutation DeleteProfile($input: DeleteProfileInput!) {
  result: deleteProfile(input: $input) {
    errors {
      code
      message
    }
    revision
  }
}
    `) as unknown as TypedDocumentString<DeleteProfileMutation, DeleteProfileMutationVariables>;