/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The input of `saveSnippet`. */
export type SaveSnippetInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** Letters, digits and `.`, `_`, `-` or `/`, starting with a letter or a digit. */
  key: string;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Lets each project have its own text. While it is false, those texts are kept and not used. */
  overridable?: boolean | null | undefined;
  /** For a project's own text, its key. Omit it for the global text. */
  project?: string | null | undefined;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
  /** It may be empty. For a project, null goes back to the global text. */
  text?: string | null | undefined;
};

export type SnippetFieldsFragment = { key: string, text: string | null, overridable: boolean, revision: number };

export type OverridableSnippetsQueryVariables = Exact<{
  project?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type OverridableSnippetsQuery = { snippets: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ key: string, text: string | null, overridable: boolean, revision: number, project: { key: string } | null }> } };

export type SaveSnippetMutationVariables = Exact<{
  input: SaveSnippetInput;
  withImpact: boolean;
}>;


export type SaveSnippetMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }>, warnings: Array<{ code: string, message: string }>, snippet: { key: string, text: string | null, overridable: boolean, revision: number } | null, impact?: { changed: number, changedAgents: number, changedTasks: number, shieldedTasks: number, targets: Array<{ projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, differences: Array<{ path: string, before: unknown, after: unknown }> }> } | null } };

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
export const SnippetFieldsFragmentDoc = new TypedDocumentString(`
    fragment SnippetFields on Snippet {
  key
  text
  overridable
  revision
}
    `, {"fragmentName":"SnippetFields"}) as unknown as TypedDocumentString<SnippetFieldsFragment, unknown>;
export const OverridableSnippetsDocument = new TypedDocumentString(`
    query OverridableSnippets($project: ID, $after: String) {
  snippets(project: $project, overridable: true, first: 100, after: $after) {
    pageInfo {
      ...PageEnd
    }
    nodes {
      ...SnippetFields
      project {
        key
      }
    }
  }
}
    fragment SnippetFields on Snippet {
  key
  text
  overridable
  revision
}
fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<OverridableSnippetsQuery, OverridableSnippetsQueryVariables>;
export const SaveSnippetDocument = new TypedDocumentString(`
    mutation SaveSnippet($input: SaveSnippetInput!, $withImpact: Boolean!) {
  result: saveSnippet(input: $input) {
    revision
    errors {
      code
      message
      path
    }
    warnings {
      code
      message
    }
    snippet {
      ...SnippetFields
    }
    impact @include(if: $withImpact) {
      ...ImpactFields
    }
  }
}
    fragment SnippetFields on Snippet {
  key
  text
  overridable
  revision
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
}`) as unknown as TypedDocumentString<SaveSnippetMutation, SaveSnippetMutationVariables>;