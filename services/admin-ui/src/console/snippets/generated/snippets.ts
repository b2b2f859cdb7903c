/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The input of `deleteSnippet`. */
export type DeleteSnippetInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** Deletes it although texts include it, and the projects' own texts with it. The includes stay as written. Otherwise `IN_USE`. */
  force?: boolean | null | undefined;
  /** The snippet's key. */
  key: string;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** For a project's own text, its key. Omit it for the global text. */
  project?: string | null | undefined;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
};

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

export type SnippetRowsQueryVariables = Exact<{
  search?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type SnippetRowsQuery = { snippets: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ key: string, text: string | null, overridable: boolean, updatedAt: string, usedByCount: number }> } };

export type SnippetUsageQueryVariables = Exact<{
  key: string;
}>;


export type SnippetUsageQuery = { snippet: { usedByCount: number, usedBy: Array<{ layer: LayerKind, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, path: string }> } | null };

export type StoredSnippetQueryVariables = Exact<{
  key: string;
}>;


export type StoredSnippetQuery = { snippet: { key: string, text: string | null, overridable: boolean, revision: number } | null };

export type PreviewSnippetDeletionMutationVariables = Exact<{
  key: string;
}>;


export type PreviewSnippetDeletionMutation = { plain: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> }, forced: { revision: number | null, impact: { changed: number, changedAgents: number, changedTasks: number, shieldedTasks: number, targets: Array<{ projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, differences: Array<{ path: string, before: unknown, after: unknown }> }> } | null, errors: Array<{ code: string, message: string, path: string | null }>, warnings: Array<{ code: string, message: string }> } };

export type DeleteSnippetMutationVariables = Exact<{
  input: DeleteSnippetInput;
}>;


export type DeleteSnippetMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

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

export const SnippetRowsDocument = new TypedDocumentString(`
    query SnippetRows($search: String, $first: Int!, $after: String) {
  snippets(search: $search, first: $first, after: $after) {
    totalCount
    pageInfo {
      ...PageEnd
    }
    nodes {
      key
      text
      overridable
      updatedAt
      usedByCount
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<SnippetRowsQuery, SnippetRowsQueryVariables>;
export const SnippetUsageDocument = new TypedDocumentString(`
    query SnippetUsage($key: ID!) {
  snippet(key: $key) {
    usedByCount
    usedBy(first: 100) {
      ...PlaceFields
    }
  }
}
    fragment PlaceFields on Place {
  layer
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  path
}`) as unknown as TypedDocumentString<SnippetUsageQuery, SnippetUsageQueryVariables>;
export const StoredSnippetDocument = new TypedDocumentString(`
    query StoredSnippet($key: ID!) {
  snippet(key: $key) {
    ...SnippetFields
  }
}
    fragment SnippetFields on Snippet {
  key
  text
  overridable
  revision
}`) as unknown as TypedDocumentString<StoredSnippetQuery, StoredSnippetQueryVariables>;
export const PreviewSnippetDeletionDocument = new TypedDocumentString(`
    mutation PreviewSnippetDeletion($key: ID!) {
  plain: deleteSnippet(input: {key: $key, dryRun: true}) {
    ...Outcome
  }
  forced: deleteSnippet(input: {key: $key, force: true, dryRun: true}) {
    ...Outcome
    ...Warned
    impact {
      ...ImpactFields
    }
  }
}
    fragment Outcome on Payload {
  revision
  errors {
    code
    message
    path
  }
}
fragment Warned on Payload {
  warnings {
    code
    message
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
}`) as unknown as TypedDocumentString<PreviewSnippetDeletionMutation, PreviewSnippetDeletionMutationVariables>;
export const DeleteSnippetDocument = new TypedDocumentString(`
    mutation DeleteSnippet($input: DeleteSnippetInput!) {
  result: deleteSnippet(input: $input) {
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
}`) as unknown as TypedDocumentString<DeleteSnippetMutation, DeleteSnippetMutationVariables>;