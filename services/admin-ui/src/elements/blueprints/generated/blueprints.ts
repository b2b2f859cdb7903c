/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** Where a blueprint was defined. */
export type BlueprintSource =
  /** In a worker's code. */
  | 'CODE'
  /** In a markdown file. */
  | 'FILE';

/** One side of a difference. */
export type DifferenceSide =
  /** The new value. */
  | 'AFTER'
  /** The earlier value. */
  | 'BEFORE';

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

export type CatalogRowsQueryVariables = Exact<{
  search?: string | null | undefined;
  locale?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type CatalogRowsQuery = { blueprints: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ key: string, versionNumber: number, name: string, description: string, icon: string, color: string | null, source: BlueprintSource, online: boolean }> } };

export type CatalogProblemsQueryVariables = Exact<{ [key: string]: never; }>;


export type CatalogProblemsQuery = { catalogProblems: Array<{ severity: Severity, message: string, path: string | null, line: number | null }> };

export type BlueprintDetailsQueryVariables = Exact<{
  key: string;
  version?: string | null | undefined;
}>;


export type BlueprintDetailsQuery = { current: { path: string | null, lastSeenAt: string | null, versions: Array<{ number: number, createdAt: string }>, problems: Array<{ severity: Severity, message: string }> } | null, shown: { versionNumber: number, tags: Array<string>, prompt: string | null, model: string | null, fallbackModels: Array<string> | null, parameters: Record<string, unknown>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, variables: Array<string>, settingsSchema: Record<string, unknown> | null, messages: Array<{ role: MessageRole, content: string | null }>, startEvents: Array<{ name: string, description: string | null }>, stopEvents: Array<{ name: string, description: string | null }>, steps: Array<{ name: string, description: string | null, accepts: Array<string>, emits: Array<string> }> } | null };

export type VersionDifferencesQueryVariables = Exact<{
  key: string;
  from: string;
  to: string;
}>;


export type VersionDifferencesQuery = { blueprint: { differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> } | null };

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

export const CatalogRowsDocument = new TypedDocumentString(`
    query CatalogRows($search: String, $locale: String, $first: Int!, $after: String) {
  blueprints(search: $search, first: $first, after: $after) {
    totalCount
    pageInfo {
      ...PageEnd
    }
    nodes {
      key
      versionNumber
      name(locale: $locale)
      description(locale: $locale)
      icon
      color
      source
      online
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<CatalogRowsQuery, CatalogRowsQueryVariables>;
export const CatalogProblemsDocument = new TypedDocumentString(`
    query CatalogProblems {
  catalogProblems {
    severity
    message
    path
    line
  }
}
    `) as unknown as TypedDocumentString<CatalogProblemsQuery, CatalogProblemsQueryVariables>;
export const BlueprintDetailsDocument = new TypedDocumentString(`
    query BlueprintDetails($key: ID!, $version: String) {
  current: blueprint(key: $key) {
    path
    lastSeenAt
    versions {
      number
      createdAt
    }
    problems {
      severity
      message
    }
  }
  shown: blueprint(key: $key, version: $version) {
    versionNumber
    tags
    prompt
    messages {
      role
      content
    }
    model
    fallbackModels
    parameters
    outputSchema
    tools
    disallowedTools
    variables
    settingsSchema
    startEvents {
      name
      description
    }
    stopEvents {
      name
      description
    }
    steps {
      name
      description
      accepts
      emits
    }
  }
}
    `) as unknown as TypedDocumentString<BlueprintDetailsQuery, BlueprintDetailsQueryVariables>;
export const VersionDifferencesDocument = new TypedDocumentString(`
    query VersionDifferences($key: ID!, $from: String!, $to: String!) {
  blueprint(key: $key, version: $to) {
    differences(from: $from) {
      path
      before
      after
      setToNull
    }
  }
}
    `) as unknown as TypedDocumentString<VersionDifferencesQuery, VersionDifferencesQueryVariables>;