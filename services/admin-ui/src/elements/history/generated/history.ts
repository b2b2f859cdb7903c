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

/** What happened to a record. */
export type ChangeAction =
  /** It is new. */
  | 'CREATED'
  /** It is gone. */
  | 'DELETED'
  /** Some of its fields changed. */
  | 'UPDATED';

/** The kinds of record. Expect more in later releases. */
export type ChangeKind =
  /** A project's switch for one agent. */
  | 'AGENT_TOGGLE'
  /** A blueprint's version, or the state of its file or workers. */
  | 'BLUEPRINT'
  /** The erasing of a project or a subject. Shown only to ADMIN, and only when `kinds` asks for it. */
  | 'ERASURE'
  /** A list. */
  | 'LIST'
  /** What a model costs. Included only when `kinds` asks for it. */
  | 'MODEL_PRICE'
  /** A retired model, and the one that takes its place. */
  | 'MODEL_REPLACEMENT'
  /** An override. The change's keys say whose. */
  | 'OVERRIDE'
  /** A profile. */
  | 'PROFILE'
  /** A project. */
  | 'PROJECT'
  /** A proposal, with its reviews and the state of its trial. Included only when `kinds` asks for it, and in a webhook's usual kinds. */
  | 'PROPOSAL'
  /** The global review rule, or a project's. Included only when `kinds` asks for it. */
  | 'REVIEW_RULE'
  /** A run, or all that one `recordRuns` stored in a project. Included only when `kinds` asks for it. */
  | 'RUN'
  /** A snippet's global text, or a project's own. */
  | 'SNIPPET'
  /** A task. */
  | 'TASK'
  /** A token. Shown only to ADMIN, and only when `kinds` asks for it. */
  | 'TOKEN'
  /** A trial under way, in one project or in all. It shows a token that is limited to projects only the proposal's number. */
  | 'TRIAL'
  /** A webhook. Shown only to ADMIN, and only when `kinds` asks for it. */
  | 'WEBHOOK';

/** One side of a difference. */
export type DifferenceSide =
  /** The new value. */
  | 'AFTER'
  /** The earlier value. */
  | 'BEFORE';

export type LoggedFragment = { kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, model: string | null, proposal: number | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> };

export type CommitRowFragment = { revision: number, at: string, note: string | null, proposal: number | null, forced: boolean, actor: string, actorId: string | null, actorKind: ActorKind | null, counts: Array<{ kind: ChangeKind, projectKey: string | null, created: number, updated: number, deleted: number }>, changes: { totalCount: number, nodes: Array<{ kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, model: string | null, proposal: number | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }> } };

export type ChangePageFragment = { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, model: string | null, proposal: number | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }> };

export type HistoryRowsQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  profile?: string | null | undefined;
  snippet?: string | null | undefined;
  kinds?: Array<ChangeKind> | ChangeKind | null | undefined;
  configOnly?: boolean | null | undefined;
  search?: string | null | undefined;
  actor?: string | null | undefined;
  actorId?: string | null | undefined;
  since?: string | null | undefined;
  until?: string | null | undefined;
  revision?: number | null | undefined;
  first: number;
  after?: string | null | undefined;
  isOpened?: boolean;
  changesFirst?: number | null | undefined;
  changesAfter?: string | null | undefined;
}>;


export type HistoryRowsQuery = { history: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ revision: number, at: string, note: string | null, proposal: number | null, forced: boolean, actor: string, actorId: string | null, actorKind: ActorKind | null, opened?: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, model: string | null, proposal: number | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }> }, counts: Array<{ kind: ChangeKind, projectKey: string | null, created: number, updated: number, deleted: number }>, changes: { totalCount: number, nodes: Array<{ kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, model: string | null, proposal: number | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }> } }> } };

export type OneCommitQueryVariables = Exact<{
  revision: number;
}>;


export type OneCommitQuery = { commit: { revision: number, at: string, note: string | null, proposal: number | null, forced: boolean, actor: string, actorId: string | null, actorKind: ActorKind | null, counts: Array<{ kind: ChangeKind, projectKey: string | null, created: number, updated: number, deleted: number }>, changes: { totalCount: number, nodes: Array<{ kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, model: string | null, proposal: number | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }> } } | null };

export type WholeCommitQueryVariables = Exact<{
  revision: number;
  first: number;
  after?: string | null | undefined;
}>;


export type WholeCommitQuery = { commit: { changes: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, model: string | null, proposal: number | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }> } } | null };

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
export const LoggedFragmentDoc = new TypedDocumentString(`
    fragment Logged on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  model
  proposal
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}
    `, {"fragmentName":"Logged"}) as unknown as TypedDocumentString<LoggedFragment, unknown>;
export const CommitRowFragmentDoc = new TypedDocumentString(`
    fragment CommitRow on Commit {
  revision
  at
  ...Author
  note
  proposal
  forced
  counts {
    kind
    projectKey
    created
    updated
    deleted
  }
  changes(first: 3) {
    totalCount
    nodes {
      ...Logged
    }
  }
}
    fragment Logged on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  model
  proposal
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}
fragment Author on Commit {
  actor
  actorId
  actorKind
}`, {"fragmentName":"CommitRow"}) as unknown as TypedDocumentString<CommitRowFragment, unknown>;
export const ChangePageFragmentDoc = new TypedDocumentString(`
    fragment ChangePage on ChangeConnection {
  totalCount
  pageInfo {
    ...PageEnd
  }
  nodes {
    ...Logged
  }
}
    fragment Logged on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  model
  proposal
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}
fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`, {"fragmentName":"ChangePage"}) as unknown as TypedDocumentString<ChangePageFragment, unknown>;
export const HistoryRowsDocument = new TypedDocumentString(`
    query HistoryRows($project: ID, $list: ID, $task: ID, $blueprint: ID, $profile: ID, $snippet: ID, $kinds: [ChangeKind!], $configOnly: Boolean, $search: String, $actor: String, $actorId: ID, $since: DateTime, $until: DateTime, $revision: Revision, $first: Int!, $after: String, $isOpened: Boolean! = false, $changesFirst: Int = 1, $changesAfter: String) {
  history(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    profile: $profile
    snippet: $snippet
    includeInherited: true
    kinds: $kinds
    configOnly: $configOnly
    search: $search
    actor: $actor
    actorId: $actorId
    since: $since
    until: $until
    revision: $revision
    first: $first
    after: $after
  ) {
    pageInfo {
      ...PageEnd
    }
    nodes {
      ...CommitRow
      opened: changes(first: $changesFirst, after: $changesAfter) @include(if: $isOpened) {
        ...ChangePage
      }
    }
  }
}
    fragment Logged on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  model
  proposal
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}
fragment CommitRow on Commit {
  revision
  at
  ...Author
  note
  proposal
  forced
  counts {
    kind
    projectKey
    created
    updated
    deleted
  }
  changes(first: 3) {
    totalCount
    nodes {
      ...Logged
    }
  }
}
fragment ChangePage on ChangeConnection {
  totalCount
  pageInfo {
    ...PageEnd
  }
  nodes {
    ...Logged
  }
}
fragment Author on Commit {
  actor
  actorId
  actorKind
}
fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<HistoryRowsQuery, HistoryRowsQueryVariables>;
export const OneCommitDocument = new TypedDocumentString(`
    query OneCommit($revision: Revision!) {
  commit(revision: $revision) {
    ...CommitRow
  }
}
    fragment Logged on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  model
  proposal
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}
fragment CommitRow on Commit {
  revision
  at
  ...Author
  note
  proposal
  forced
  counts {
    kind
    projectKey
    created
    updated
    deleted
  }
  changes(first: 3) {
    totalCount
    nodes {
      ...Logged
    }
  }
}
fragment Author on Commit {
  actor
  actorId
  actorKind
}`) as unknown as TypedDocumentString<OneCommitQuery, OneCommitQueryVariables>;
export const WholeCommitDocument = new TypedDocumentString(`
    query WholeCommit($revision: Revision!, $first: Int!, $after: String) {
  commit(revision: $revision) {
    changes(first: $first, after: $after) {
      ...ChangePage
    }
  }
}
    fragment Logged on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  model
  proposal
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}
fragment ChangePage on ChangeConnection {
  totalCount
  pageInfo {
    ...PageEnd
  }
  nodes {
    ...Logged
  }
}
fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<WholeCommitQuery, WholeCommitQueryVariables>;