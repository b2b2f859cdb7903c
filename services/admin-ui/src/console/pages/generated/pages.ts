/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> =
  T | { [P in keyof T]?: P extends " $fragmentName" | "__typename" ? T[P] : never };
import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
/** How bad a problem is. */
export type Severity =
  /** The write was refused, or the file didn't load. */
  | "ERROR"
  /** It worked, and deserves a look. */
  | "WARNING";

export type PagingFragment = { hasNextPage: boolean; endCursor: string | null };

export type RunsWithFragment = { model: string | null; agent: { name: string } | null };

export type Refusals_BlueprintPayload_Fragment = { errors: Array<{ code: string; message: string }> };

export type Refusals_BulkPayload_Fragment = { errors: Array<{ code: string; message: string }> };

export type Refusals_DeletePayload_Fragment = { errors: Array<{ code: string; message: string }> };

export type Refusals_ListPayload_Fragment = { errors: Array<{ code: string; message: string }> };

export type Refusals_OverridePayload_Fragment = { errors: Array<{ code: string; message: string }> };

export type Refusals_ProfilePayload_Fragment = { errors: Array<{ code: string; message: string }> };

export type Refusals_ProjectPayload_Fragment = { errors: Array<{ code: string; message: string }> };

export type Refusals_RunPayload_Fragment = { errors: Array<{ code: string; message: string }> };

export type Refusals_TaskPayload_Fragment = { errors: Array<{ code: string; message: string }> };

export type Refusals_TokenPayload_Fragment = { errors: Array<{ code: string; message: string }> };

export type RefusalsFragment =
  | Refusals_BlueprintPayload_Fragment
  | Refusals_BulkPayload_Fragment
  | Refusals_DeletePayload_Fragment
  | Refusals_ListPayload_Fragment
  | Refusals_OverridePayload_Fragment
  | Refusals_ProfilePayload_Fragment
  | Refusals_ProjectPayload_Fragment
  | Refusals_RunPayload_Fragment
  | Refusals_TaskPayload_Fragment
  | Refusals_TokenPayload_Fragment;

export type ProjectsQueryVariables = Exact<{
  search?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;

export type ProjectsQuery = {
  projects: {
    totalCount: number;
    pageInfo: { hasNextPage: boolean; endCursor: string | null };
    nodes: Array<{ key: string; name: string }>;
  };
};

export type ListsQueryVariables = Exact<{
  project: string;
  first: number;
  after?: string | null | undefined;
}>;

export type ListsQuery = {
  project: {
    name: string;
    lists: {
      totalCount: number;
      pageInfo: { hasNextPage: boolean; endCursor: string | null };
      nodes: Array<{
        key: string;
        name: string;
        effectiveConfig: { model: string | null; agent: { name: string } | null };
      }>;
    };
  } | null;
};

export type TasksQueryVariables = Exact<{
  project: string;
  list: string;
  first: number;
  after?: string | null | undefined;
}>;

export type TasksQuery = {
  project: {
    tasks: {
      totalCount: number;
      pageInfo: { hasNextPage: boolean; endCursor: string | null };
      nodes: Array<{
        key: string;
        title: string | null;
        effectiveConfig: { model: string | null; agent: { name: string } | null };
      }>;
    };
  } | null;
};

export type PlaceQueryVariables = Exact<{
  project: string;
  list?: string;
  task?: string;
  hasList: boolean;
  hasTask: boolean;
}>;

export type PlaceQuery = {
  project: {
    name: string;
    list?: { key: string; name: string } | null;
    task?: { title: string | null; list: { key: string; name: string } | null } | null;
  } | null;
};

export type CatalogProblemsQueryVariables = Exact<{ [key: string]: never }>;

export type CatalogProblemsQuery = {
  catalogProblems: Array<{ severity: Severity; message: string; path: string | null; line: number | null }>;
};

export type AddProjectMutationVariables = Exact<{
  key: string;
  name: string;
}>;

export type AddProjectMutation = { result: { errors: Array<{ code: string; message: string }> } };

export type AddListMutationVariables = Exact<{
  project: string;
  key: string;
  name: string;
}>;

export type AddListMutation = { result: { errors: Array<{ code: string; message: string }> } };

export type AddTaskMutationVariables = Exact<{
  project: string;
  list: string;
  key: string;
  name: string;
}>;

export type AddTaskMutation = { result: { errors: Array<{ code: string; message: string }> } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>["__apiType"]>;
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
export const PagingFragmentDoc = new TypedDocumentString(
  `
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
    `,
  { fragmentName: "Paging" },
) as unknown as TypedDocumentString<PagingFragment, unknown>;
export const RunsWithFragmentDoc = new TypedDocumentString(
  `
    fragment RunsWith on EffectiveConfig {
  model
  agent {
    name
  }
}
    `,
  { fragmentName: "RunsWith" },
) as unknown as TypedDocumentString<RunsWithFragment, unknown>;
export const RefusalsFragmentDoc = new TypedDocumentString(
  `
    fragment Refusals on Payload {
  errors {
    code
    message
  }
}
    `,
  { fragmentName: "Refusals" },
) as unknown as TypedDocumentString<RefusalsFragment, unknown>;
export const ProjectsDocument = new TypedDocumentString(`
    query Projects($search: String, $first: Int!, $after: String) {
  projects(search: $search, first: $first, after: $after) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      key
      name
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ProjectsQuery, ProjectsQueryVariables>;
export const ListsDocument = new TypedDocumentString(`
    query Lists($project: ID!, $first: Int!, $after: String) {
  project(key: $project) {
    name
    lists(first: $first, after: $after) {
      totalCount
      pageInfo {
        ...Paging
      }
      nodes {
        key
        name
        effectiveConfig {
          ...RunsWith
        }
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
fragment RunsWith on EffectiveConfig {
  model
  agent {
    name
  }
}`) as unknown as TypedDocumentString<ListsQuery, ListsQueryVariables>;
export const TasksDocument = new TypedDocumentString(`
    query Tasks($project: ID!, $list: ID!, $first: Int!, $after: String) {
  project(key: $project) {
    tasks(list: $list, first: $first, after: $after) {
      totalCount
      pageInfo {
        ...Paging
      }
      nodes {
        key
        title
        effectiveConfig {
          ...RunsWith
        }
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
fragment RunsWith on EffectiveConfig {
  model
  agent {
    name
  }
}`) as unknown as TypedDocumentString<TasksQuery, TasksQueryVariables>;
export const PlaceDocument = new TypedDocumentString(`
    query Place($project: ID!, $list: ID! = "", $task: ID! = "", $hasList: Boolean!, $hasTask: Boolean!) {
  project(key: $project) {
    name
    list(key: $list) @include(if: $hasList) {
      key
      name
    }
    task(key: $task) @include(if: $hasTask) {
      title
      list {
        key
        name
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PlaceQuery, PlaceQueryVariables>;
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
export const AddProjectDocument = new TypedDocumentString(`
    mutation AddProject($key: ID!, $name: String!) {
  result: saveProject(input: {key: $key, name: $name, expectedRevision: 0}) {
    ...Refusals
  }
}
    fragment Refusals on Payload {
  errors {
    code
    message
  }
}`) as unknown as TypedDocumentString<AddProjectMutation, AddProjectMutationVariables>;
export const AddListDocument = new TypedDocumentString(`
    mutation AddList($project: ID!, $key: ID!, $name: String!) {
  result: saveList(
    input: {project: $project, key: $key, name: $name, expectedRevision: 0}
  ) {
    ...Refusals
  }
}
    fragment Refusals on Payload {
  errors {
    code
    message
  }
}`) as unknown as TypedDocumentString<AddListMutation, AddListMutationVariables>;
export const AddTaskDocument = new TypedDocumentString(`
    mutation AddTask($project: ID!, $list: ID!, $key: ID!, $name: String!) {
  result: saveTask(
    input: {project: $project, list: $list, key: $key, title: $name, expectedRevision: 0}
  ) {
    ...Refusals
  }
}
    fragment Refusals on Payload {
  errors {
    code
    message
  }
}`) as unknown as TypedDocumentString<AddTaskMutation, AddTaskMutationVariables>;
