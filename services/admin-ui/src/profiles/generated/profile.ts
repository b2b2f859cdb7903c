/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The input of `saveProfile`. */
export type SaveProfileInput = {
  /** The blueprint's key. */
  blueprint: string;
  /** What it is for. Null inherits. */
  description?: string | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** A Lucide name. Null inherits. */
  icon?: string | null | undefined;
  /** Text appended to the blueprint's prompt. Null or a blank inherits. */
  instructions?: string | null | undefined;
  /** True unsets the previous default in the same transaction. A new profile keyed `default` starts as the default where there is none. */
  isDefault?: boolean | null | undefined;
  /** Whether these instructions come after the inherited ones, instead of replacing them. */
  keepInherited?: boolean | null | undefined;
  /** The profile's key. */
  key?: string;
  /** The model. Null or a blank inherits. */
  model?: string | null | undefined;
  /** For people. Null inherits. */
  name?: string | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The project's key. Omit it for a global profile. */
  project?: string | null | undefined;
  /** Replaces all its translations. */
  translations?: Array<TranslationInput> | null | undefined;
  /** Changes its settings. Null clears them. */
  values?: ValuesPatch | null | undefined;
};

/** A name and a description in one language. */
export type TranslationInput = {
  /** The description in that language. */
  description?: string | null | undefined;
  /** A language tag, such as `de` or `fr-CH`. */
  locale: string;
  /** The name in that language. */
  name?: string | null | undefined;
};

/** A change to a profile's settings. */
export type ValuesPatch = {
  /** Merged into the stored values, after `unset`. Objects merge key by key; the rest is replaced. */
  set?: Record<string, unknown> | null | undefined;
  /** JSON Pointers to inherit again. The empty pointer means all. */
  unset?: Array<string> | null | undefined;
};

export type ProfileFieldsFragment = { key: string, name: string | null, description: string | null, icon: string | null, model: string | null, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, revision: number, translations: Array<{ locale: string, name: string | null, description: string | null }> };

export type SaveProfileMutationVariables = Exact<{
  input: SaveProfileInput;
}>;


export type SaveProfileMutation = { result: { revision: number | null, profile: { key: string, name: string | null, description: string | null, icon: string | null, model: string | null, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, revision: number, translations: Array<{ locale: string, name: string | null, description: string | null }> } | null, errors: Array<{ code: string, message: string, path: string | null }> } };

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
export const ProfileFieldsFragmentDoc = new TypedDocumentString(`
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
  revision
}
    `, {"fragmentName":"ProfileFields"}) as unknown as TypedDocumentString<ProfileFieldsFragment, unknown>;
export const SaveProfileDocument = new TypedDocumentString(`
    mutation SaveProfile($input: SaveProfileInput!) {
  result: saveProfile(input: $input) {
    profile {
      ...ProfileFields
    }
    errors {
      code
      message
      path
    }
    revision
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
  revision
}`) as unknown as TypedDocumentString<SaveProfileMutation, SaveProfileMutationVariables>;