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

/** Where a proposal stands. */
export type ProposalStatus =
  /** It was given up. */
  | 'CLOSED'
  /** Some requests get it. Its changes can't be edited meanwhile. */
  | 'ON_TRIAL'
  /** It can be edited, and changes no answer. */
  | 'OPEN'
  /** Its changes have been made. */
  | 'RELEASED';

/** Why a trial ended. */
export type TrialEnd =
  /** A commit wrote or locked a field that it holds, or deleted what it refers to. */
  | 'CONFLICT'
  /** A metric was worse than its guard allows. */
  | 'GUARD'
  /** Its proposal was released. */
  | 'RELEASED'
  /** Someone stopped it, or closed its proposal. */
  | 'STOPPED';

export type ProposalRowFragment = { number: number, title: string, status: ProposalStatus, projectKey: string | null, updatedAt: string, approvalsNeeded: number, authors: Array<{ actor: string, actorId: string | null, actorKind: ActorKind | null }>, blockers: Array<{ code: string }>, trial: { percent: number, end: TrialEnd | null, reason: string | null } | null, releasedIn: { forced: boolean } | null };

export type PersonFragment = { actor: string, actorId: string | null, actorKind: ActorKind | null };

export type ProposalRowsQueryVariables = Exact<{
  project?: string | null | undefined;
  status?: Array<ProposalStatus> | ProposalStatus | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type ProposalRowsQuery = { proposals: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ number: number, title: string, status: ProposalStatus, projectKey: string | null, updatedAt: string, approvalsNeeded: number, authors: Array<{ actor: string, actorId: string | null, actorKind: ActorKind | null }>, blockers: Array<{ code: string }>, trial: { percent: number, end: TrialEnd | null, reason: string | null } | null, releasedIn: { forced: boolean } | null }> } };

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
export const PersonFragmentDoc = new TypedDocumentString(`
    fragment Person on Actor {
  actor: name
  actorId: id
  actorKind: kind
}
    `, {"fragmentName":"Person"}) as unknown as TypedDocumentString<PersonFragment, unknown>;
export const ProposalRowFragmentDoc = new TypedDocumentString(`
    fragment ProposalRow on Proposal {
  number
  title
  status
  projectKey
  updatedAt
  approvalsNeeded
  authors {
    ...Person
  }
  blockers {
    code
  }
  trial {
    percent
    end
    reason
  }
  releasedIn {
    forced
  }
}
    fragment Person on Actor {
  actor: name
  actorId: id
  actorKind: kind
}`, {"fragmentName":"ProposalRow"}) as unknown as TypedDocumentString<ProposalRowFragment, unknown>;
export const ProposalRowsDocument = new TypedDocumentString(`
    query ProposalRows($project: ID, $status: [ProposalStatus!], $first: Int!, $after: String) {
  proposals(project: $project, status: $status, first: $first, after: $after) {
    totalCount
    pageInfo {
      ...PageEnd
    }
    nodes {
      ...ProposalRow
    }
  }
}
    fragment ProposalRow on Proposal {
  number
  title
  status
  projectKey
  updatedAt
  approvalsNeeded
  authors {
    ...Person
  }
  blockers {
    code
  }
  trial {
    percent
    end
    reason
  }
  releasedIn {
    forced
  }
}
fragment Person on Actor {
  actor: name
  actorId: id
  actorKind: kind
}
fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ProposalRowsQuery, ProposalRowsQueryVariables>;