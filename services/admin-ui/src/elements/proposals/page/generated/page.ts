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

/** Which value a field in conflict keeps. */
export type ConflictSide =
  /** The live one. The field leaves the proposal. */
  | 'LIVE'
  /** The proposal's, which its release then writes over the live one. */
  | 'PROPOSED';

/** One side of a difference. */
export type DifferenceSide =
  /** The new value. */
  | 'AFTER'
  /** The earlier value. */
  | 'BEFORE';

/** What can be done with a proposal. */
export type ProposalAction =
  /** Review it with `APPROVE`. */
  | 'APPROVE'
  /** `closeProposal`. */
  | 'CLOSE'
  /** Review it with `COMMENT`. */
  | 'COMMENT'
  /** Write into it. */
  | 'EDIT'
  /** `releaseProposal` with `force`. */
  | 'FORCE'
  /** `releaseProposal`. */
  | 'RELEASE'
  /** Review it with `REQUEST_CHANGES`. */
  | 'REQUEST_CHANGES'
  /** `stopTrial`. */
  | 'STOP'
  /** `setTrial`. */
  | 'TRY';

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

/** The input of `reviewProposal`. */
export type ReviewProposalInput = {
  /** In your own words. `COMMENT` needs it. */
  comment?: string | null | undefined;
  /** The proposal's revision, as you saw it. Refuses with `CONFLICT` if its changes have been edited since. `APPROVE` needs it. */
  expectedRevision?: number | null | undefined;
  /** The proposal's number. */
  proposal: number;
  /** What you decide. */
  verdict: ReviewVerdict;
};

/** What a reviewer says. */
export type ReviewVerdict =
  /** It may be tried and released, with the changes as they stand. */
  | 'APPROVE'
  /** Neither. */
  | 'COMMENT'
  /** It may not, until this reviewer approves or the changes are edited. */
  | 'REQUEST_CHANGES';

/** The input of `settleConflict`. */
export type SettleConflictInput = {
  /** The proposal's revision, as you saw it. Refuses with `CONFLICT` if its changes have been edited since. */
  expectedRevision?: number | null | undefined;
  /** Which value. */
  keep: ConflictSide;
  /** The change's `key`. */
  key: string;
  /** The change's `kind`. */
  kind: ChangeKind;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The conflict's `path`. */
  path: string;
  /** The proposal's number. */
  proposal: number;
};

/** How bad a problem is. */
export type Severity =
  /** The write was refused, or the file didn't load. */
  | 'ERROR'
  /** It worked, and deserves a look. */
  | 'WARNING';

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

export type ProposalPageQueryVariables = Exact<{
  number: number;
  first: number;
  after?: string | null | undefined;
}>;


export type ProposalPageQuery = { proposal: { description: string | null, revision: number, editedIn: number, actions: Array<ProposalAction>, number: number, title: string, status: ProposalStatus, projectKey: string | null, updatedAt: string, approvalsNeeded: number, approvalRefusal: { message: string } | null, blockers: Array<{ message: string, code: string }>, changes: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ key: string, kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, model: string | null, proposal: number | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }> }, conflicts: Array<{ path: string, base: unknown, live: unknown, proposed: unknown, change: { key: string, kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, model: string | null, proposal: number | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> } }>, reviews: Array<{ verdict: ReviewVerdict, comment: string | null, at: string, outdated: boolean, counts: boolean, author: { actor: string, actorId: string | null, actorKind: ActorKind | null } }>, trial: { projects: Array<string> | null, excludedProjects: Array<string>, since: string, endedAt: string | null, outdated: boolean, percent: number, end: TrialEnd | null, reason: string | null, guards: Array<{ metric: string, tolerance: number }>, pausedGuards: Array<{ metric: string, tolerance: number }> } | null, releasedIn: { revision: number, at: string, note: string | null, forced: boolean, actor: string, actorId: string | null, actorKind: ActorKind | null } | null, authors: Array<{ actor: string, actorId: string | null, actorKind: ActorKind | null }> } | null };

export type ProposalImpactQueryVariables = Exact<{
  number: number;
}>;


export type ProposalImpactQuery = { proposal: { impact: { changed: number, changedAgents: number, changedTasks: number, shieldedTasks: number, targets: Array<{ projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, differences: Array<{ path: string, before: unknown, after: unknown }> }> } | null } | null };

export type ProposalOutcomeFragment = { revision: number | null, errors: Array<{ code: string, message: string }>, warnings: Array<{ severity: Severity, message: string }> };

export type ReviewProposalMutationVariables = Exact<{
  input: ReviewProposalInput;
}>;


export type ReviewProposalMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string }>, warnings: Array<{ severity: Severity, message: string }> } };

export type SettleConflictMutationVariables = Exact<{
  input: SettleConflictInput;
}>;


export type SettleConflictMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string }>, warnings: Array<{ severity: Severity, message: string }> } };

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
export const ProposalOutcomeFragmentDoc = new TypedDocumentString(`
    fragment ProposalOutcome on ProposalPayload {
  revision
  errors {
    code
    message
  }
  warnings {
    severity
    message
  }
}
    `, {"fragmentName":"ProposalOutcome"}) as unknown as TypedDocumentString<ProposalOutcomeFragment, unknown>;
export const ProposalPageDocument = new TypedDocumentString(`
    query ProposalPage($number: Int!, $first: Int!, $after: String) {
  proposal(number: $number) {
    ...ProposalRow
    description
    revision
    editedIn
    actions
    approvalRefusal {
      message
    }
    blockers {
      message
    }
    changes(first: $first, after: $after) {
      totalCount
      pageInfo {
        ...PageEnd
      }
      nodes {
        key
        ...Logged
      }
    }
    conflicts {
      path
      base
      live
      proposed
      change {
        key
        ...Logged
      }
    }
    reviews {
      author {
        ...Person
      }
      verdict
      comment
      at
      outdated
      counts
    }
    trial {
      projects
      excludedProjects
      since
      endedAt
      outdated
      guards {
        metric
        tolerance
      }
      pausedGuards {
        metric
        tolerance
      }
    }
    releasedIn {
      revision
      at
      note
      ...Author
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
}`) as unknown as TypedDocumentString<ProposalPageQuery, ProposalPageQueryVariables>;
export const ProposalImpactDocument = new TypedDocumentString(`
    query ProposalImpact($number: Int!) {
  proposal(number: $number) {
    impact {
      ...ImpactFields
    }
  }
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
}`) as unknown as TypedDocumentString<ProposalImpactQuery, ProposalImpactQueryVariables>;
export const ReviewProposalDocument = new TypedDocumentString(`
    mutation ReviewProposal($input: ReviewProposalInput!) {
  result: reviewProposal(input: $input) {
    ...ProposalOutcome
  }
}
    fragment ProposalOutcome on ProposalPayload {
  revision
  errors {
    code
    message
  }
  warnings {
    severity
    message
  }
}`) as unknown as TypedDocumentString<ReviewProposalMutation, ReviewProposalMutationVariables>;
export const SettleConflictDocument = new TypedDocumentString(`
    mutation SettleConflict($input: SettleConflictInput!) {
  result: settleConflict(input: $input) {
    ...ProposalOutcome
  }
}
    fragment ProposalOutcome on ProposalPayload {
  revision
  errors {
    code
    message
  }
  warnings {
    severity
    message
  }
}`) as unknown as TypedDocumentString<SettleConflictMutation, SettleConflictMutationVariables>;