/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The layers of the cascade, from the furthest to the nearest. The nearest that sets a field wins. */
export type LayerKind =
  /** The agent's own definition. */
  | 'BLUEPRINT'
  /** The global override. */
  | 'GLOBAL'
  /** A global profile of the agent. */
  | 'GLOBAL_PROFILE'
  /** The list's override. */
  | 'LIST'
  /** A retired model giving way to its replacement. Its key is the retired model. */
  | 'MODEL_REPLACEMENT'
  /** The project's override. */
  | 'PROJECT'
  /** The project's profile of the agent. */
  | 'PROJECT_PROFILE'
  /** The request's own `blueprint` and `profile`. */
  | 'REQUEST'
  /** The defaults in the agent's settings schema. */
  | 'SCHEMA_DEFAULT'
  /** The task's override. */
  | 'TASK';

export type AgentLayerQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint: string;
  profile?: string | null | undefined;
  isStored: boolean;
  version?: string | null | undefined;
  layer: LayerKind;
  withPrompt: boolean;
}>;


export type AgentLayerQuery = { blueprint: { version: string, settingsSchema: Record<string, unknown> | null, prompt?: string | null } | null, beneath: { model: string | null, values: Record<string, unknown>, agent: { blueprintVersion: string } | null, origins: Array<{ path: string, candidates: Array<{ value: unknown, used: boolean, locked: boolean, layer: { kind: LayerKind } }> }> } | null, own?: { trial: { controlConfig: { problems: Array<{ code: string, message: string, path: string | null }> } } | null, problems: Array<{ code: string, message: string, path: string | null }> } | null };

export type ProblemsFragment = { problems: Array<{ code: string, message: string, path: string | null }> };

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
export const ProblemsFragmentDoc = new TypedDocumentString(`
    fragment Problems on EffectiveConfig {
  problems {
    code
    message
    path
  }
}
    `, {"fragmentName":"Problems"}) as unknown as TypedDocumentString<ProblemsFragment, unknown>;
export const AgentLayerDocument = new TypedDocumentString(`
    query AgentLayer($project: ID, $list: ID, $task: ID, $blueprint: ID!, $profile: ID, $isStored: Boolean!, $version: String, $layer: LayerKind!, $withPrompt: Boolean!) {
  blueprint(key: $blueprint, version: $version) {
    version
    settingsSchema
    prompt @include(if: $withPrompt)
  }
  beneath: effectiveConfig(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    profile: $profile
    useDefaultProfile: true
    blueprintVersion: $version
    beneath: $layer
  ) {
    agent {
      blueprintVersion
    }
    model
    values
    ...Origins
  }
  own: effectiveConfig(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    profile: $profile
    useDefaultProfile: true
    blueprintVersion: $version
  ) @include(if: $isStored) {
    ...Problems
    trial {
      controlConfig {
        ...Problems
      }
    }
  }
}
    fragment Problems on EffectiveConfig {
  problems {
    code
    message
    path
  }
}
fragment Origins on EffectiveConfig {
  origins {
    path
    candidates {
      value
      used
      locked
      layer {
        kind
      }
    }
  }
}`) as unknown as TypedDocumentString<AgentLayerQuery, AgentLayerQueryVariables>;