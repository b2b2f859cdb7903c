/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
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

/** The input of `deleteList`. */
export type DeleteListInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** Deletes it with its tasks, and cancels their runs. Otherwise `IN_USE` when it has any. */
  force?: boolean | null | undefined;
  /** The list's key. */
  key: string;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The project's key. */
  project: string;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
};

/** Which of a trial's two configurations a unit gets. */
export type TrialArm =
  /** The live one. */
  | 'CONTROL'
  /** The one with the proposal laid over. */
  | 'TRIAL';

export type ProjectsQueryVariables = Exact<{
  search?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
  withSizes: boolean;
}>;


export type ProjectsQuery = { projects: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ key: string, name: string, lists?: { totalCount: number }, tasks?: { totalCount: number } }> } };

export type TasksQueryVariables = Exact<{
  project: string;
  list?: string | null | undefined;
  search?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
  locale?: string | null | undefined;
}>;


export type TasksQuery = { project: { tasks: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ key: string, title: string | null, running: boolean, list: { name: string } | null, effectiveConfig: { model: string | null, trial: { proposal: number, arm: TrialArm | null } | null, agent: { name: string } | null } }> } } | null };

export type ScopePathQueryVariables = Exact<{
  project: string;
  list?: string;
  task?: string;
  hasList: boolean;
  hasTask: boolean;
}>;


export type ScopePathQuery = { project: { name: string, revision: number, list?: { key: string, name: string, revision: number } | null, task?: { title: string | null, revision: number, list: { key: string, name: string, revision: number } | null } | null } | null };

export type ListNamesQueryVariables = Exact<{
  project: string;
  after?: string | null | undefined;
}>;


export type ListNamesQuery = { project: { lists: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ key: string, name: string }> } } | null };

export type ProjectStorageQueryVariables = Exact<{
  project: string;
}>;


export type ProjectStorageQuery = { project: { storage: { usedBytes: number, allowedBytes: number } | null } | null };

export type ContentsQueryVariables = Exact<{
  project: string;
  list?: string | null | undefined;
  task?: string | null | undefined;
}>;


export type ContentsQuery = { project: { lists: { totalCount: number }, tasks: { totalCount: number } } | null, runs: { totalCount: number } };

export type ProfileOwnersQueryVariables = Exact<{
  project: string;
  after?: string | null | undefined;
}>;


export type ProfileOwnersQuery = { profiles: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ project: { key: string } | null }> } };

export type NameProjectMutationVariables = Exact<{
  key: string;
  name: string;
  revision: number;
}>;


export type NameProjectMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

export type NameListMutationVariables = Exact<{
  project: string;
  key: string;
  name: string;
  revision: number;
}>;


export type NameListMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

export type NameTaskMutationVariables = Exact<{
  project: string;
  list?: string | null | undefined;
  key: string;
  name: string;
  revision: number;
}>;


export type NameTaskMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

export type PreviewMoveMutationVariables = Exact<{
  project: string;
  key: string;
  list?: string | null | undefined;
}>;


export type PreviewMoveMutation = { result: { revision: number | null, impact: { changed: number, changedAgents: number, changedTasks: number, shieldedTasks: number, targets: Array<{ projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, differences: Array<{ path: string, before: unknown, after: unknown }> }> } | null, errors: Array<{ code: string, message: string, path: string | null }> } };

export type MoveTaskMutationVariables = Exact<{
  project: string;
  key: string;
  list?: string | null | undefined;
  revision: number;
}>;


export type MoveTaskMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

export type DeleteProjectMutationVariables = Exact<{
  key: string;
  force: boolean;
  revision: number;
}>;


export type DeleteProjectMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

export type DeleteListMutationVariables = Exact<{
  input: DeleteListInput;
}>;


export type DeleteListMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }>, warnings: Array<{ code: string, message: string }> } };

export type DeleteTaskMutationVariables = Exact<{
  project: string;
  key: string;
  revision: number;
}>;


export type DeleteTaskMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

export type LastChangeQueryVariables = Exact<{
  project: string;
  task?: string | null | undefined;
  kind: ChangeKind;
}>;


export type LastChangeQuery = { history: { nodes: Array<{ counts: Array<{ deleted: number }> }> } };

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

export const ProjectsDocument = new TypedDocumentString(`
    query Projects($search: String, $first: Int!, $after: String, $withSizes: Boolean!) {
  projects(search: $search, first: $first, after: $after) {
    totalCount
    pageInfo {
      ...PageEnd
    }
    nodes {
      key
      name
      lists(first: 1) @include(if: $withSizes) {
        totalCount
      }
      tasks(first: 1) @include(if: $withSizes) {
        totalCount
      }
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ProjectsQuery, ProjectsQueryVariables>;
export const TasksDocument = new TypedDocumentString(`
    query Tasks($project: ID!, $list: ID, $search: String, $first: Int!, $after: String, $locale: String) {
  project(key: $project) {
    tasks(list: $list, search: $search, first: $first, after: $after) {
      totalCount
      pageInfo {
        ...PageEnd
      }
      nodes {
        key
        title
        running
        list {
          name
        }
        effectiveConfig {
          trial {
            proposal
            arm
          }
          model
          agent {
            name(locale: $locale)
          }
        }
      }
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<TasksQuery, TasksQueryVariables>;
export const ScopePathDocument = new TypedDocumentString(`
    query ScopePath($project: ID!, $list: ID! = "", $task: ID! = "", $hasList: Boolean!, $hasTask: Boolean!) {
  project(key: $project) {
    name
    revision
    list(key: $list) @include(if: $hasList) {
      key
      name
      revision
    }
    task(key: $task) @include(if: $hasTask) {
      title
      revision
      list {
        key
        name
        revision
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ScopePathQuery, ScopePathQueryVariables>;
export const ListNamesDocument = new TypedDocumentString(`
    query ListNames($project: ID!, $after: String) {
  project(key: $project) {
    lists(first: 500, after: $after) {
      pageInfo {
        ...PageEnd
      }
      nodes {
        key
        name
      }
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ListNamesQuery, ListNamesQueryVariables>;
export const ProjectStorageDocument = new TypedDocumentString(`
    query ProjectStorage($project: ID!) {
  project(key: $project) {
    storage {
      usedBytes
      allowedBytes
    }
  }
}
    `) as unknown as TypedDocumentString<ProjectStorageQuery, ProjectStorageQueryVariables>;
export const ContentsDocument = new TypedDocumentString(`
    query Contents($project: ID!, $list: ID, $task: ID) {
  project(key: $project) {
    lists(first: 1) {
      totalCount
    }
    tasks(list: $list, first: 1) {
      totalCount
    }
  }
  runs(project: $project, list: $list, task: $task, status: RUNNING, first: 1) {
    totalCount
  }
}
    `) as unknown as TypedDocumentString<ContentsQuery, ContentsQueryVariables>;
export const ProfileOwnersDocument = new TypedDocumentString(`
    query ProfileOwners($project: ID!, $after: String) {
  profiles(project: $project, first: 500, after: $after) {
    pageInfo {
      ...PageEnd
    }
    nodes {
      project {
        key
      }
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ProfileOwnersQuery, ProfileOwnersQueryVariables>;
export const NameProjectDocument = new TypedDocumentString(`
    mutation NameProject($key: ID!, $name: String!, $revision: Revision!) {
  result: saveProject(
    input: {key: $key, name: $name, expectedRevision: $revision}
  ) {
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
}`) as unknown as TypedDocumentString<NameProjectMutation, NameProjectMutationVariables>;
export const NameListDocument = new TypedDocumentString(`
    mutation NameList($project: ID!, $key: ID!, $name: String!, $revision: Revision!) {
  result: saveList(
    input: {project: $project, key: $key, name: $name, expectedRevision: $revision}
  ) {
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
}`) as unknown as TypedDocumentString<NameListMutation, NameListMutationVariables>;
export const NameTaskDocument = new TypedDocumentString(`
    mutation NameTask($project: ID!, $list: ID, $key: ID!, $name: String!, $revision: Revision!) {
  result: saveTask(
    input: {project: $project, list: $list, key: $key, title: $name, expectedRevision: $revision}
  ) {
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
}`) as unknown as TypedDocumentString<NameTaskMutation, NameTaskMutationVariables>;
export const PreviewMoveDocument = new TypedDocumentString(`
    mutation PreviewMove($project: ID!, $key: ID!, $list: ID) {
  result: saveTask(
    input: {project: $project, key: $key, list: $list, dryRun: true}
  ) {
    ...Outcome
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
}`) as unknown as TypedDocumentString<PreviewMoveMutation, PreviewMoveMutationVariables>;
export const MoveTaskDocument = new TypedDocumentString(`
    mutation MoveTask($project: ID!, $key: ID!, $list: ID, $revision: Revision!) {
  result: saveTask(
    input: {project: $project, key: $key, list: $list, expectedRevision: $revision}
  ) {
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
}`) as unknown as TypedDocumentString<MoveTaskMutation, MoveTaskMutationVariables>;
export const DeleteProjectDocument = new TypedDocumentString(`
    mutation DeleteProject($key: ID!, $force: Boolean!, $revision: Revision!) {
  result: deleteProject(
    input: {key: $key, force: $force, expectedRevision: $revision}
  ) {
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
}`) as unknown as TypedDocumentString<DeleteProjectMutation, DeleteProjectMutationVariables>;
export const DeleteListDocument = new TypedDocumentString(`
    mutation DeleteList($input: DeleteListInput!) {
  result: deleteList(input: $input) {
    ...Outcome
    ...Warned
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
}`) as unknown as TypedDocumentString<DeleteListMutation, DeleteListMutationVariables>;
export const DeleteTaskDocument = new TypedDocumentString(`
    mutation DeleteTask($project: ID!, $key: ID!, $revision: Revision!) {
  result: deleteTask(
    input: {project: $project, key: $key, expectedRevision: $revision}
  ) {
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
}`) as unknown as TypedDocumentString<DeleteTaskMutation, DeleteTaskMutationVariables>;
export const LastChangeDocument = new TypedDocumentString(`
    query LastChange($project: ID!, $task: ID, $kind: ChangeKind!) {
  history(project: $project, task: $task, kinds: [$kind], first: 1) {
    nodes {
      counts {
        deleted
      }
    }
  }
}
    `) as unknown as TypedDocumentString<LastChangeQuery, LastChangeQueryVariables>;