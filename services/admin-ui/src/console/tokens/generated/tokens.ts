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

/** The input of `createToken`. */
export type CreateTokenInput = {
  /** How long it works. For good unless given. */
  expiresInSeconds?: number | null | undefined;
  /** Blueprints' prompts and front matter, and the instructions of global layers, read as null everywhere. With a limit to projects, so do the notes of global commits. Unless given, true for a PROVISIONER, and for a VIEWER or an EDITOR that is limited to projects. */
  hidePrompts?: boolean | null | undefined;
  /** Leaves the replaced token working until it is revoked. */
  keepReplaced?: boolean | null | undefined;
  /** Who holds it. The history shows this as the actor. */
  name: string;
  /** The host's own id of the person who holds it. Tokens that one maker made for the same person are one `Actor`. */
  person?: string | null | undefined;
  /** Limits it to these projects, which must exist. To it no others do, and it writes nothing global. For a PROVISIONER: the projects that it acts on besides those that it makes. */
  projects?: Array<string> | null | undefined;
  /** The `id` of a token of the same role that this one takes over from, and which is revoked. The new one is the same `Actor`, has its `projects` and `hidePrompts` unless given, and keeps a PROVISIONER's projects and tokens. */
  replaces?: string | null | undefined;
  /** What it may do. */
  role: Role;
};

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

/** Whether a token still works. */
export type TokenState =
  /** It works. */
  | 'ACTIVE'
  /** Its time has run out. */
  | 'EXPIRED'
  /** It has been revoked. */
  | 'REVOKED';

export type TokensQueryVariables = Exact<{
  search?: string | null | undefined;
  role?: Role | null | undefined;
  project?: string | null | undefined;
  state?: TokenState | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type TokensQuery = { tokens: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, name: string, person: string | null, role: Role, projects: Array<string> | null, hidePrompts: boolean, createdAt: string, expiresAt: string | null, revokedAt: string | null, actor: { id: string | null, kind: ActorKind | null } }> } };

export type ListedTokenFragment = { id: string, name: string, person: string | null, role: Role, projects: Array<string> | null, hidePrompts: boolean, createdAt: string, expiresAt: string | null, revokedAt: string | null, actor: { id: string | null, kind: ActorKind | null } };

export type ProjectKeysQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ProjectKeysQuery = { projects: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ key: string }> } };

export type CreateTokenMutationVariables = Exact<{
  input: CreateTokenInput;
}>;


export type CreateTokenMutation = { result: { secret: string | null, revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

export type RevokeTokenMutationVariables = Exact<{
  id: string;
}>;


export type RevokeTokenMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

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
export const ListedTokenFragmentDoc = new TypedDocumentString(`
    fragment ListedToken on Token {
  id
  name
  person
  actor {
    id
    kind
  }
  role
  projects
  hidePrompts
  createdAt
  expiresAt
  revokedAt
}
    `, {"fragmentName":"ListedToken"}) as unknown as TypedDocumentString<ListedTokenFragment, unknown>;
export const TokensDocument = new TypedDocumentString(`
    query Tokens($search: String, $role: Role, $project: ID, $state: TokenState, $first: Int!, $after: String) {
  tokens(
    search: $search
    role: $role
    project: $project
    state: $state
    first: $first
    after: $after
  ) {
    totalCount
    pageInfo {
      ...PageEnd
    }
    nodes {
      ...ListedToken
    }
  }
}
    fragment ListedToken on Token {
  id
  name
  person
  actor {
    id
    kind
  }
  role
  projects
  hidePrompts
  createdAt
  expiresAt
  revokedAt
}
fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<TokensQuery, TokensQueryVariables>;
export const ProjectKeysDocument = new TypedDocumentString(`
    query ProjectKeys($after: String) {
  projects(first: 500, after: $after) {
    pageInfo {
      ...PageEnd
    }
    nodes {
      key
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ProjectKeysQuery, ProjectKeysQueryVariables>;
export const CreateTokenDocument = new TypedDocumentString(`
    mutation CreateToken($input: CreateTokenInput!) {
  result: createToken(input: $input) {
    ...Outcome
    secret
  }
}
    fragment Outcome on Payload {
  revision
  errors {
    code
    message
    path
  }
}`) as unknown as TypedDocumentString<CreateTokenMutation, CreateTokenMutationVariables>;
export const RevokeTokenDocument = new TypedDocumentString(`
    mutation RevokeToken($id: ID!) {
  result: revokeToken(input: {id: $id}) {
    ...Outcome
  }
}
    fragment Outcome on Payload {
  revision
  errors {
    code
    message
    path
  }
}`) as unknown as TypedDocumentString<RevokeTokenMutation, RevokeTokenMutationVariables>;