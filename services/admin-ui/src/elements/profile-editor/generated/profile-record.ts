/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type ProfileRecordQueryVariables = Exact<{
  project?: string | null | undefined;
  blueprint: string;
  key: string;
  locale?: string | null | undefined;
}>;


export type ProfileRecordQuery = { profile: { key: string, name: string | null, description: string | null, icon: string | null, model: string | null, fallbackModels: Array<string> | null, parameters: Record<string, unknown>, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, locks: Array<string>, blueprintVersion: string | null, revision: number, translations: Array<{ locale: string, name: string | null, description: string | null }> } | null, global: { revision: number, displayName: string, displayDescription: string, displayIcon: string } | null, blueprint: { name: string, description: string, icon: string, version: string, versions: Array<{ version: string, number: number, createdAt: string }> } | null };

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

export const ProfileRecordDocument = new TypedDocumentString(`
    query ProfileRecord($project: ID, $blueprint: ID!, $key: ID!, $locale: String) {
  profile(project: $project, blueprint: $blueprint, key: $key) {
    ...ProfileFields
  }
  global: profile(blueprint: $blueprint, key: $key) {
    revision
    displayName(locale: $locale)
    displayDescription(locale: $locale)
    displayIcon
  }
  blueprint(key: $blueprint) {
    name(locale: $locale)
    description(locale: $locale)
    icon
    version
    versions {
      version
      number
      createdAt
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
  fallbackModels
  parameters
  instructions
  keepInherited
  values
  locks
  blueprintVersion
  revision
}`) as unknown as TypedDocumentString<ProfileRecordQuery, ProfileRecordQueryVariables>;