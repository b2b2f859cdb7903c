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

/** What a token may do. */
export type Role =
  /** Everything, in every project. */
  | 'ADMIN'
  /** For CI. What an EDITOR may, and pushes and deletes agent files, and creates and renames projects. */
  | 'DEPLOYER'
  /** Reads, without secrets. Writes profiles, overrides, switches, lists and tasks. */
  | 'EDITOR'
  /** For a portal's backend. Creates, renames and deletes its own projects, and makes and revokes VIEWER and EDITOR tokens for them. Reads nothing else. */
  | 'PROVISIONER'
  /** Reads, with secrets. Starts, renews and finishes runs, and registers code agents. */
  | 'RUNNER'
  /** Reads, without secrets. */
  | 'VIEWER';

export type RevisionQueryVariables = Exact<{ [key: string]: never; }>;


export type RevisionQuery = { revision: number, viewer: { name: string, role: Role, projects: Array<string> | null, hidePrompts: boolean, expiresAt: string | null, actor: { id: string | null, kind: ActorKind | null } } };

export type ChangesSubscriptionVariables = Exact<{
  after: number;
  kinds?: Array<ChangeKind> | ChangeKind | null | undefined;
}>;


export type ChangesSubscription = { changes: { changes: { nodes: Array<{ kind: ChangeKind, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null }>, pageInfo: { hasNextPage: boolean } } } };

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

export const RevisionDocument = new TypedDocumentString(`
    query Revision {
  revision
  viewer {
    name
    actor {
      id
      kind
    }
    role
    projects
    hidePrompts
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<RevisionQuery, RevisionQueryVariables>;
export const ChangesDocument = new TypedDocumentString(`
    subscription Changes($after: Revision!, $kinds: [ChangeKind!]) {
  changes(after: $after, kinds: $kinds) {
    changes {
      nodes {
        kind
        projectKey
        listKey
        taskKey
        blueprintKey
      }
      pageInfo {
        hasNextPage
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ChangesSubscription, ChangesSubscriptionVariables>;