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

export type FinishRunInput = {
  id: string;
  /** Merged into the run's. */
  metadata?: Record<string, unknown> | null | undefined;
  outcome: RunOutcome;
};

export type HeartbeatInput = {
  blueprint: string;
  /** How long this counts as online. 60 unless given. */
  ttlSeconds?: number | null | undefined;
  version: string;
};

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

export type RenewRunInput = {
  id: string;
  leaseSeconds?: number | null | undefined;
};

export type RunOutcome =
  | 'CANCELLED'
  | 'FAILED'
  | 'SUCCEEDED';

export type RunStatus =
  | 'CANCELLED'
  /** Its lease ran out. It no longer holds its task and can't be renewed (LEASE_LOST), but can still be finished. */
  | 'EXPIRED'
  | 'FAILED'
  | 'RUNNING'
  | 'SUCCEEDED';

export type Severity =
  | 'ERROR'
  | 'WARNING';

export type StartRunInput = {
  blueprint?: string | null | undefined;
  blueprintVersion?: string | null | undefined;
  /** Unique within the project. A retry gets the same run; other input under the same key is CONFLICT. */
  idempotencyKey?: string | null | undefined;
  /** 3600 unless given, for a run with a task. A run without one has no lease unless given. */
  leaseSeconds?: number | null | undefined;
  list?: string | null | undefined;
  metadata?: Record<string, unknown> | null | undefined;
  profile?: string | null | undefined;
  project?: string | null | undefined;
  task?: string | null | undefined;
  title?: string | null | undefined;
  variables?: Record<string, unknown> | null | undefined;
};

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

export type ProblemFieldsFragment = { severity: Severity, code: string, message: string, path: string | null };

export type ConfigFieldsFragment = { hash: string, enabled: boolean, revision: number, model: string | null, basePrompt: string | null, instructions: string | null, systemPrompt: string | null, tools: Array<string> | null, disallowedTools: Array<string>, values: Record<string, unknown>, valuesWithSecrets: Record<string, unknown> | null, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, profileKey: string | null, name: string, description: string, icon: string } | null, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> };

export type ReadConfigQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  profile?: string | null | undefined;
  variables?: Record<string, unknown> | null | undefined;
  blueprintVersion?: string | null | undefined;
}>;


export type ReadConfigQuery = { effectiveConfig: { hash: string, enabled: boolean, revision: number, model: string | null, basePrompt: string | null, instructions: string | null, systemPrompt: string | null, tools: Array<string> | null, disallowedTools: Array<string>, values: Record<string, unknown>, valuesWithSecrets: Record<string, unknown> | null, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, profileKey: string | null, name: string, description: string, icon: string } | null, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> } | null };

export type WatchConfigSubscriptionVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  profile?: string | null | undefined;
  variables?: Record<string, unknown> | null | undefined;
  blueprintVersion?: string | null | undefined;
}>;


export type WatchConfigSubscription = { effectiveConfig: { hash: string, enabled: boolean, revision: number, model: string | null, basePrompt: string | null, instructions: string | null, systemPrompt: string | null, tools: Array<string> | null, disallowedTools: Array<string>, values: Record<string, unknown>, valuesWithSecrets: Record<string, unknown> | null, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, profileKey: string | null, name: string, description: string, icon: string } | null, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type RegisterBlueprintMutationVariables = Exact<{
  input: RegisterBlueprintInput;
}>;


export type RegisterBlueprintMutation = { registerBlueprint: { blueprint: { version: string } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type HeartbeatMutationVariables = Exact<{
  input: HeartbeatInput;
}>;


export type HeartbeatMutation = { heartbeat: { errors: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type StartRunMutationVariables = Exact<{
  input: StartRunInput;
}>;


export type StartRunMutation = { startRun: { run: { id: string, status: RunStatus, config: { hash: string, enabled: boolean, revision: number, model: string | null, basePrompt: string | null, instructions: string | null, systemPrompt: string | null, tools: Array<string> | null, disallowedTools: Array<string>, values: Record<string, unknown>, valuesWithSecrets: Record<string, unknown> | null, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, blueprintVersion: string, profileKey: string | null, name: string, description: string, icon: string } | null, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }> } } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type RenewRunMutationVariables = Exact<{
  input: RenewRunInput;
}>;


export type RenewRunMutation = { renewRun: { errors: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type FinishRunMutationVariables = Exact<{
  input: FinishRunInput;
}>;


export type FinishRunMutation = { finishRun: { errors: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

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
export const ProblemFieldsFragmentDoc = new TypedDocumentString(`
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}
    `, {"fragmentName":"ProblemFields"}) as unknown as TypedDocumentString<ProblemFieldsFragment, unknown>;
export const ConfigFieldsFragmentDoc = new TypedDocumentString(`
    fragment ConfigFields on EffectiveConfig {
  hash
  enabled
  revision
  agent {
    blueprintKey
    blueprintVersion
    profileKey
    name
    description
    icon
  }
  model
  basePrompt
  instructions
  systemPrompt
  tools
  disallowedTools
  values
  valuesWithSecrets
  workingDir
  commitType
  problems {
    ...ProblemFields
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}`, {"fragmentName":"ConfigFields"}) as unknown as TypedDocumentString<ConfigFieldsFragment, unknown>;
export const ReadConfigDocument = new TypedDocumentString(`
    query ReadConfig($project: ID, $list: ID, $task: ID, $blueprint: ID, $profile: ID, $variables: JSONObject, $blueprintVersion: String) {
  effectiveConfig(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    profile: $profile
    variables: $variables
    blueprintVersion: $blueprintVersion
  ) {
    ...ConfigFields
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}
fragment ConfigFields on EffectiveConfig {
  hash
  enabled
  revision
  agent {
    blueprintKey
    blueprintVersion
    profileKey
    name
    description
    icon
  }
  model
  basePrompt
  instructions
  systemPrompt
  tools
  disallowedTools
  values
  valuesWithSecrets
  workingDir
  commitType
  problems {
    ...ProblemFields
  }
}`) as unknown as TypedDocumentString<ReadConfigQuery, ReadConfigQueryVariables>;
export const WatchConfigDocument = new TypedDocumentString(`
    subscription WatchConfig($project: ID, $list: ID, $task: ID, $blueprint: ID, $profile: ID, $variables: JSONObject, $blueprintVersion: String) {
  effectiveConfig(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    profile: $profile
    variables: $variables
    blueprintVersion: $blueprintVersion
  ) {
    ...ConfigFields
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}
fragment ConfigFields on EffectiveConfig {
  hash
  enabled
  revision
  agent {
    blueprintKey
    blueprintVersion
    profileKey
    name
    description
    icon
  }
  model
  basePrompt
  instructions
  systemPrompt
  tools
  disallowedTools
  values
  valuesWithSecrets
  workingDir
  commitType
  problems {
    ...ProblemFields
  }
}`) as unknown as TypedDocumentString<WatchConfigSubscription, WatchConfigSubscriptionVariables>;
export const RegisterBlueprintDocument = new TypedDocumentString(`
    mutation RegisterBlueprint($input: RegisterBlueprintInput!) {
  registerBlueprint(input: $input) {
    blueprint {
      version
    }
    errors {
      ...ProblemFields
    }
    warnings {
      ...ProblemFields
    }
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<RegisterBlueprintMutation, RegisterBlueprintMutationVariables>;
export const HeartbeatDocument = new TypedDocumentString(`
    mutation Heartbeat($input: HeartbeatInput!) {
  heartbeat(input: $input) {
    errors {
      ...ProblemFields
    }
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<HeartbeatMutation, HeartbeatMutationVariables>;
export const StartRunDocument = new TypedDocumentString(`
    mutation StartRun($input: StartRunInput!) {
  startRun(input: $input) {
    run {
      id
      status
      config {
        ...ConfigFields
      }
    }
    errors {
      ...ProblemFields
    }
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}
fragment ConfigFields on EffectiveConfig {
  hash
  enabled
  revision
  agent {
    blueprintKey
    blueprintVersion
    profileKey
    name
    description
    icon
  }
  model
  basePrompt
  instructions
  systemPrompt
  tools
  disallowedTools
  values
  valuesWithSecrets
  workingDir
  commitType
  problems {
    ...ProblemFields
  }
}`) as unknown as TypedDocumentString<StartRunMutation, StartRunMutationVariables>;
export const RenewRunDocument = new TypedDocumentString(`
    mutation RenewRun($input: RenewRunInput!) {
  renewRun(input: $input) {
    errors {
      ...ProblemFields
    }
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<RenewRunMutation, RenewRunMutationVariables>;
export const FinishRunDocument = new TypedDocumentString(`
    mutation FinishRun($input: FinishRunInput!) {
  finishRun(input: $input) {
    errors {
      ...ProblemFields
    }
  }
}
    fragment ProblemFields on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<FinishRunMutation, FinishRunMutationVariables>;