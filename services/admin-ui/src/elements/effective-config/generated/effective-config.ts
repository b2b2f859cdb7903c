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

/** Whose turn a message is. */
export type MessageRole =
  /** The model's. */
  | 'ASSISTANT'
  /** The person's, or the program's that calls the model. */
  | 'USER';

/** How bad a problem is. */
export type Severity =
  /** The write was refused, or the file didn't load. */
  | 'ERROR'
  /** It worked, and deserves a look. */
  | 'WARNING';

/** Which of a trial's two configurations a unit gets. */
export type TrialArm =
  /** The live one. */
  | 'CONTROL'
  /** The one with the proposal laid over. */
  | 'TRIAL';

export type ExplainedConfigQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  profile?: string | null | undefined;
  subject?: string | null | undefined;
  asOf?: number | null | undefined;
  locale?: string | null | undefined;
}>;


export type ExplainedConfigQuery = { effectiveConfig: { hash: string, enabled: boolean, model: string | null, tools: Array<string> | null, disallowedTools: Array<string>, workingDir: string | null, commitType: string | null, outputSchema: Record<string, unknown> | null, trial: { proposal: number, percent: number, arm: TrialArm | null, controlConfig: { hash: string, enabled: boolean, model: string | null, tools: Array<string> | null, disallowedTools: Array<string>, workingDir: string | null, commitType: string | null, outputSchema: Record<string, unknown> | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, icon: string } | null, messages: Array<{ role: MessageRole, segments: Array<{ text: string | null, snippetKey: string | null, isProjectText: boolean, proposal: number | null, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null }> }>, promptParts: Array<{ proposal: number | null, segments: Array<{ text: string | null, snippetKey: string | null, isProjectText: boolean, proposal: number | null, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null }>, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null, layer: { kind: LayerKind, key: string | null } }>, origins: Array<{ path: string, candidates: Array<{ value: unknown, used: boolean, locked: boolean, proposal: number | null, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null, layer: { kind: LayerKind, key: string | null } }> }>, problems: Array<{ severity: Severity, message: string }> }, trialConfig: { hash: string, enabled: boolean, model: string | null, tools: Array<string> | null, disallowedTools: Array<string>, workingDir: string | null, commitType: string | null, outputSchema: Record<string, unknown> | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, icon: string } | null, messages: Array<{ role: MessageRole, segments: Array<{ text: string | null, snippetKey: string | null, isProjectText: boolean, proposal: number | null, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null }> }>, promptParts: Array<{ proposal: number | null, segments: Array<{ text: string | null, snippetKey: string | null, isProjectText: boolean, proposal: number | null, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null }>, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null, layer: { kind: LayerKind, key: string | null } }>, origins: Array<{ path: string, candidates: Array<{ value: unknown, used: boolean, locked: boolean, proposal: number | null, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null, layer: { kind: LayerKind, key: string | null } }> }>, problems: Array<{ severity: Severity, message: string }> } } | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, icon: string } | null, messages: Array<{ role: MessageRole, segments: Array<{ text: string | null, snippetKey: string | null, isProjectText: boolean, proposal: number | null, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null }> }>, promptParts: Array<{ proposal: number | null, segments: Array<{ text: string | null, snippetKey: string | null, isProjectText: boolean, proposal: number | null, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null }>, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null, layer: { kind: LayerKind, key: string | null } }>, origins: Array<{ path: string, candidates: Array<{ value: unknown, used: boolean, locked: boolean, proposal: number | null, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null, layer: { kind: LayerKind, key: string | null } }> }>, problems: Array<{ severity: Severity, message: string }> } | null };

export type RevisionAtQueryVariables = Exact<{
  at: string;
}>;


export type RevisionAtQuery = { revision: number };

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

export const ExplainedConfigDocument = new TypedDocumentString(`
    query ExplainedConfig($project: ID, $list: ID, $task: ID, $blueprint: ID, $profile: ID, $subject: String, $asOf: Revision, $locale: String) {
  effectiveConfig(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    profile: $profile
    subject: $subject
    asOf: $asOf
  ) {
    ...Explained
    trial {
      proposal
      percent
      arm
      controlConfig {
        ...Explained
      }
      trialConfig {
        ...Explained
      }
    }
  }
}
    fragment Explained on EffectiveConfig {
  hash
  enabled
  model
  tools
  disallowedTools
  workingDir
  commitType
  outputSchema
  agent {
    blueprintKey
    blueprintVersion
    blueprintVersionNumber
    profileKey
    name(locale: $locale)
    icon
  }
  messages {
    role
    segments {
      ...Segment
    }
  }
  promptParts {
    proposal
    segments {
      ...Segment
    }
    setIn {
      ...SetIn
    }
    layer {
      kind
      key
    }
  }
  origins {
    path
    candidates {
      value
      used
      locked
      proposal
      setIn {
        ...SetIn
      }
      layer {
        kind
        key
      }
    }
  }
  problems {
    severity
    message
  }
}
fragment Segment on PromptSegment {
  text
  snippetKey
  isProjectText
  proposal
  setIn {
    ...SetIn
  }
}
fragment SetIn on Commit {
  revision
  ...Author
  at
}
fragment Author on Commit {
  actor
  actorId
  actorKind
}`) as unknown as TypedDocumentString<ExplainedConfigQuery, ExplainedConfigQueryVariables>;
export const RevisionAtDocument = new TypedDocumentString(`
    query RevisionAt($at: DateTime!) {
  revision(at: $at)
}
    `) as unknown as TypedDocumentString<RevisionAtQuery, RevisionAtQueryVariables>;