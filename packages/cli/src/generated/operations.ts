/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type EventSpecInput = {
  description?: string | null | undefined;
  name: string;
  schema?: Record<string, unknown> | null | undefined;
};

/** From the furthest to the nearest. */
export type LayerKind =
  | 'BLUEPRINT'
  | 'GLOBAL'
  | 'GLOBAL_PROFILE'
  | 'LIST'
  | 'MODEL_REPLACEMENT'
  | 'PROJECT'
  | 'PROJECT_PROFILE'
  | 'REQUEST'
  | 'SCHEMA_DEFAULT'
  | 'TASK';

export type RegisterBlueprintInput = {
  category?: string | null | undefined;
  color?: string | null | undefined;
  description?: string | null | undefined;
  disallowedTools?: Array<string> | null | undefined;
  dryRun?: boolean | null | undefined;
  enabledByDefault?: boolean | null | undefined;
  frontMatter?: Record<string, unknown> | null | undefined;
  icon?: string | null | undefined;
  key: string;
  /** Make this version current now, though a newer one is alive. */
  makeCurrent?: boolean | null | undefined;
  model?: string | null | undefined;
  name: string;
  note?: string | null | undefined;
  /** For an agent file sent from elsewhere. Its source is FILE, and it needs no heartbeat. */
  path?: string | null | undefined;
  prompt?: string | null | undefined;
  settingsSchema?: Record<string, unknown> | null | undefined;
  startEvents?: Array<EventSpecInput> | null | undefined;
  steps?: Array<WorkflowStepInput> | null | undefined;
  stopEvents?: Array<EventSpecInput> | null | undefined;
  tags?: Array<string> | null | undefined;
  tools?: Array<string> | null | undefined;
  translations?: Array<TranslationInput> | null | undefined;
  variables?: Array<string> | null | undefined;
};

export type Severity =
  | 'ERROR'
  | 'WARNING';

export type TranslationInput = {
  description?: string | null | undefined;
  locale: string;
  name?: string | null | undefined;
};

export type WorkflowStepInput = {
  accepts: Array<string>;
  description?: string | null | undefined;
  emits: Array<string>;
  name: string;
};

export type ProblemFragment = { severity: Severity, code: string, message: string, path: string | null };

export type DefinitionFragment = { version: string, name: string, description: string, icon: string, color: string | null, category: string, tags: Array<string>, prompt: string | null, model: string | null, tools: Array<string> | null, disallowedTools: Array<string>, variables: Array<string>, settingsSchema: Record<string, unknown> | null, enabledByDefault: boolean, path: string | null, removed: boolean };

export type CurrentBlueprintQueryVariables = Exact<{
  key: string;
}>;


export type CurrentBlueprintQuery = { blueprint: { version: string, name: string, description: string, icon: string, color: string | null, category: string, tags: Array<string>, prompt: string | null, model: string | null, tools: Array<string> | null, disallowedTools: Array<string>, variables: Array<string>, settingsSchema: Record<string, unknown> | null, enabledByDefault: boolean, path: string | null, removed: boolean } | null };

export type RegisterMutationVariables = Exact<{
  input: RegisterBlueprintInput;
}>;


export type RegisterMutation = { registerBlueprint: { blueprint: { version: string, name: string, description: string, icon: string, color: string | null, category: string, tags: Array<string>, prompt: string | null, model: string | null, tools: Array<string> | null, disallowedTools: Array<string>, variables: Array<string>, settingsSchema: Record<string, unknown> | null, enabledByDefault: boolean, path: string | null, removed: boolean } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type ResolveQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  profile?: string | null | undefined;
  blueprintVersion?: string | null | undefined;
  variables?: Record<string, unknown> | null | undefined;
}>;


export type ResolveQuery = { effectiveConfig: { hash: string, revision: number, enabled: boolean, model: string | null, basePrompt: string | null, instructions: string | null, systemPrompt: string | null, tools: Array<string> | null, disallowedTools: Array<string>, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, profileKey: string | null, name: string, description: string } | null, promptParts: Array<{ text: string | null, layer: { kind: LayerKind, key: string | null } }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }>, origins: Array<{ path: string, candidates: Array<{ value: unknown, used: boolean, layer: { kind: LayerKind, key: string | null } }> }> } | null };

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
export const ProblemFragmentDoc = new TypedDocumentString(`
    fragment Problem on Problem {
  severity
  code
  message
  path
}
    `, {"fragmentName":"Problem"}) as unknown as TypedDocumentString<ProblemFragment, unknown>;
export const DefinitionFragmentDoc = new TypedDocumentString(`
    fragment Definition on Blueprint {
  version
  name
  description
  icon
  color
  category
  tags
  prompt
  model
  tools
  disallowedTools
  variables
  settingsSchema
  enabledByDefault
  path
  removed
}
    `, {"fragmentName":"Definition"}) as unknown as TypedDocumentString<DefinitionFragment, unknown>;
export const CurrentBlueprintDocument = new TypedDocumentString(`
    query CurrentBlueprint($key: ID!) {
  blueprint(key: $key) {
    ...Definition
  }
}
    fragment Definition on Blueprint {
  version
  name
  description
  icon
  color
  category
  tags
  prompt
  model
  tools
  disallowedTools
  variables
  settingsSchema
  enabledByDefault
  path
  removed
}`) as unknown as TypedDocumentString<CurrentBlueprintQuery, CurrentBlueprintQueryVariables>;
export const RegisterDocument = new TypedDocumentString(`
    mutation Register($input: RegisterBlueprintInput!) {
  registerBlueprint(input: $input) {
    blueprint {
      ...Definition
    }
    errors {
      ...Problem
    }
    warnings {
      ...Problem
    }
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment Definition on Blueprint {
  version
  name
  description
  icon
  color
  category
  tags
  prompt
  model
  tools
  disallowedTools
  variables
  settingsSchema
  enabledByDefault
  path
  removed
}`) as unknown as TypedDocumentString<RegisterMutation, RegisterMutationVariables>;
export const ResolveDocument = new TypedDocumentString(`
    query Resolve($project: ID, $list: ID, $task: ID, $blueprint: ID, $profile: ID, $blueprintVersion: String, $variables: JSONObject) {
  effectiveConfig(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    profile: $profile
    blueprintVersion: $blueprintVersion
    variables: $variables
  ) {
    hash
    revision
    enabled
    agent {
      blueprintKey
      blueprintVersion
      profileKey
      name
      description
    }
    model
    basePrompt
    instructions
    systemPrompt
    promptParts {
      text
      layer {
        kind
        key
      }
    }
    tools
    disallowedTools
    values
    workingDir
    commitType
    problems {
      ...Problem
    }
    origins {
      path
      candidates {
        layer {
          kind
          key
        }
        value
        used
      }
    }
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<ResolveQuery, ResolveQueryVariables>;