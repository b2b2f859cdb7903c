/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The input of `saveProfile`. */
export type SaveProfileInput = {
  /** The blueprint's key. */
  blueprint: string;
  /** Holds the agent at this version of its blueprint: a hash, or a number such as `v3`. Null inherits. */
  blueprintVersion?: string | null | undefined;
  /** What it is for. Null inherits. */
  description?: string | null | undefined;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless the profile that is the default here is at this revision. 0 means only if there is none. */
  expectedDefaultRevision?: number | null | undefined;
  /** Refuses the write with `CONFLICT` unless the global profile with this key is at this revision. For a project's write that builds on that profile. */
  expectedGlobalRevision?: number | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: Array<string> | null | undefined;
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
  /** Replaces its locks, which takes ADMIN. Nearer layers can't change what it locks: the `/model`, `/fallbackModels`, `/parameters/<name>`, `/instructions` or `/values/…` that it sets. */
  locks?: Array<string> | null | undefined;
  /** The model. Null or a blank inherits. */
  model?: string | null | undefined;
  /** For people. Null inherits. */
  name?: string | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Changes its parameters: `temperature`, `topP`, `topK`, `maxOutputTokens`, `stopSequences`, `seed`, `presencePenalty`, `frequencyPenalty`, `reasoningEffort`, `maxTurns`, and any other option under `providerOptions.<provider>`. Each is set whole, and one set to null drops the inherited value. Null clears them all. */
  parameters?: ValuesPatch | null | undefined;
  /** The project's key. Omit it for a global profile. */
  project?: string | null | undefined;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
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

/** A change to a profile's settings, or to a layer's parameters. */
export type ValuesPatch = {
  /** Merged into the stored values, after `unset`. Objects merge key by key; the rest is replaced. */
  set?: Record<string, unknown> | null | undefined;
  /** JSON Pointers to inherit again. The empty pointer means all. */
  unset?: Array<string> | null | undefined;
};

export type ProfileFieldsFragment = { key: string, name: string | null, description: string | null, icon: string | null, model: string | null, fallbackModels: Array<string> | null, parameters: Record<string, unknown>, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, locks: Array<string>, blueprintVersion: string | null, revision: number, translations: Array<{ locale: string, name: string | null, description: string | null }> };

export type SaveProfileMutationVariables = Exact<{
  input: SaveProfileInput;
  withImpact?: boolean | null | undefined;
}>;


export type SaveProfileMutation = { result: { revision: number | null, profile: { key: string, name: string | null, description: string | null, icon: string | null, model: string | null, fallbackModels: Array<string> | null, parameters: Record<string, unknown>, instructions: string | null, keepInherited: boolean, values: Record<string, unknown>, locks: Array<string>, blueprintVersion: string | null, revision: number, translations: Array<{ locale: string, name: string | null, description: string | null }> } | null, impact?: { changed: number, changedAgents: number, changedTasks: number, shieldedTasks: number, targets: Array<{ projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, differences: Array<{ path: string, before: unknown, after: unknown }> }> } | null, errors: Array<{ code: string, message: string, path: string | null }>, warnings: Array<{ code: string, message: string }> } };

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
  fallbackModels
  parameters
  instructions
  keepInherited
  values
  locks
  blueprintVersion
  revision
}
    `, {"fragmentName":"ProfileFields"}) as unknown as TypedDocumentString<ProfileFieldsFragment, unknown>;
export const SaveProfileDocument = new TypedDocumentString(`
    mutation SaveProfile($input: SaveProfileInput!, $withImpact: Boolean = false) {
  result: saveProfile(input: $input) {
    profile {
      ...ProfileFields
    }
    impact @include(if: $withImpact) {
      ...ImpactFields
    }
    errors {
      code
      message
      path
    }
    warnings {
      code
      message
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
  fallbackModels
  parameters
  instructions
  keepInherited
  values
  locks
  blueprintVersion
  revision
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
}`) as unknown as TypedDocumentString<SaveProfileMutation, SaveProfileMutationVariables>;