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

/** Where a run stands. */
export type RunStatus =
  /** It was stopped, or its project, list or task was deleted. */
  | 'CANCELLED'
  /** Its lease ran out. It no longer holds its task and can't be renewed, but can still be finished. */
  | 'EXPIRED'
  /** It ended in an error. */
  | 'FAILED'
  /** It is under way, and holds its task. */
  | 'RUNNING'
  /** It did its work. */
  | 'SUCCEEDED';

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

export type RunEndingFragment = { status: RunStatus, durationMs: number | null, cost: number | null, error: { name: string | null } | null };

export type RunRowsQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  blueprintVersion?: string | null | undefined;
  model?: string | null | undefined;
  subject?: string | null | undefined;
  failed?: boolean | null | undefined;
  since?: string | null | undefined;
  until?: string | null | undefined;
  status?: RunStatus | null | undefined;
  first: number;
  after?: string | null | undefined;
  onlyCount?: boolean;
}>;


export type RunRowsQuery = { runs: { totalCount?: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes?: Array<{ id: string, title: string | null, projectKey: string | null, listKey: string | null, taskKey: string | null, startedAt: string, proposal: number | null, arm: TrialArm | null, status: RunStatus, durationMs: number | null, cost: number | null, usage: Array<{ cost: number | null }>, drift: Array<{ path: string }>, config: { model: string | null, agent: { name: string, icon: string } | null }, error: { name: string | null } | null }> } };

export type RunResultQueryVariables = Exact<{
  id: string;
}>;


export type RunResultQuery = { run: { status: RunStatus, durationMs: number | null, cost: number | null, usage: Array<{ model: string | null, inputTokens: number, cachedInputTokens: number, outputTokens: number, cost: number | null }>, scores: Array<{ name: string, value: number }>, error: { name: string | null } | null } | null };

export type RunDetailsQueryVariables = Exact<{
  id: string;
  locale?: string | null | undefined;
}>;


export type RunDetailsQuery = { run: { startedBy: string, subject: string | null, traceId: string | null, variables: Record<string, unknown> | null, metadata: Record<string, unknown> | null, error: { name: string | null, message: string } | null, config: { variables: Array<string>, hash: string, enabled: boolean, model: string | null, tools: Array<string> | null, disallowedTools: Array<string>, workingDir: string | null, commitType: string | null, outputSchema: Record<string, unknown> | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, icon: string } | null, messages: Array<{ role: MessageRole, segments: Array<{ text: string | null, snippetKey: string | null, isProjectText: boolean, proposal: number | null, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null }> }>, promptParts: Array<{ proposal: number | null, segments: Array<{ text: string | null, snippetKey: string | null, isProjectText: boolean, proposal: number | null, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null }>, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null, layer: { kind: LayerKind, key: string | null } }>, origins: Array<{ path: string, candidates: Array<{ value: unknown, used: boolean, locked: boolean, proposal: number | null, setIn: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null } | null, layer: { kind: LayerKind, key: string | null } }> }>, problems: Array<{ severity: Severity, message: string }> } } | null };

export type RunDriftQueryVariables = Exact<{
  id: string;
}>;


export type RunDriftQuery = { run: { drift: Array<{ path: string, before: unknown, after: unknown }> } | null };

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
export const RunEndingFragmentDoc = new TypedDocumentString(`
    fragment RunEnding on Run {
  status
  durationMs
  cost
  error {
    name
  }
}
    `, {"fragmentName":"RunEnding"}) as unknown as TypedDocumentString<RunEndingFragment, unknown>;
export const RunRowsDocument = new TypedDocumentString(`
    query RunRows($project: ID, $list: ID, $task: ID, $blueprint: ID, $blueprintVersion: String, $model: String, $subject: String, $failed: Boolean, $since: DateTime, $until: DateTime, $status: RunStatus, $first: Int!, $after: String, $onlyCount: Boolean! = false) {
  runs(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    blueprintVersion: $blueprintVersion
    model: $model
    subject: $subject
    failed: $failed
    since: $since
    until: $until
    status: $status
    first: $first
    after: $after
  ) {
    totalCount @include(if: $onlyCount)
    pageInfo {
      ...PageEnd
    }
    nodes @skip(if: $onlyCount) {
      ...RunEnding
      id
      title
      projectKey
      listKey
      taskKey
      startedAt
      proposal
      arm
      usage {
        cost
      }
      drift {
        path
      }
      config {
        model
        agent {
          name
          icon
        }
      }
    }
  }
}
    fragment RunEnding on Run {
  status
  durationMs
  cost
  error {
    name
  }
}
fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<RunRowsQuery, RunRowsQueryVariables>;
export const RunResultDocument = new TypedDocumentString(`
    query RunResult($id: ID!) {
  run(id: $id) {
    ...RunEnding
    usage {
      model
      inputTokens
      cachedInputTokens
      outputTokens
      cost
    }
    scores {
      name
      value
    }
  }
}
    fragment RunEnding on Run {
  status
  durationMs
  cost
  error {
    name
  }
}`) as unknown as TypedDocumentString<RunResultQuery, RunResultQueryVariables>;
export const RunDetailsDocument = new TypedDocumentString(`
    query RunDetails($id: ID!, $locale: String) {
  run(id: $id) {
    startedBy
    subject
    traceId
    variables
    metadata
    error {
      name
      message
    }
    config {
      ...Explained
      variables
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
}`) as unknown as TypedDocumentString<RunDetailsQuery, RunDetailsQueryVariables>;
export const RunDriftDocument = new TypedDocumentString(`
    query RunDrift($id: ID!) {
  run(id: $id) {
    drift {
      path
      before
      after
    }
  }
}
    `) as unknown as TypedDocumentString<RunDriftQuery, RunDriftQueryVariables>;