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

/** What `runStats` tells runs apart by. */
export type RunGrouping =
  /** The agent. */
  | 'BLUEPRINT'
  /** The day on which it started, in UTC. */
  | 'DAY'
  /** The hour in which it started. */
  | 'HOUR'
  /** The model of the run's configuration. */
  | 'MODEL'
  /** The key of the nearest profile. */
  | 'PROFILE'
  /** The project's key. */
  | 'PROJECT'
  /** The blueprint's version. */
  | 'VERSION';

/** Which groups come first. */
export type RunStatsOrder =
  /** Those that cost the most. */
  | 'COST'
  /** Those with the most failures. */
  | 'FAILED'
  /** Those with the most runs. */
  | 'RUNS';

export type GroupKeysFragment = { projectKey: string | null, blueprintKey: string | null, blueprintVersion: string | null, blueprintVersionNumber: number | null, model: string | null };

export type SumsFragment = { runs: number, failed: number, cost: number | null, runsWithoutCost: number };

export type RunOverviewQueryVariables = Exact<{
  project?: string | null | undefined;
  blueprint?: string | null | undefined;
  blueprintVersion?: string | null | undefined;
  model?: string | null | undefined;
  since: string;
  until: string;
  byPeriod: Array<RunGrouping> | RunGrouping;
  byGroup: Array<RunGrouping> | RunGrouping;
  byBoth: Array<RunGrouping> | RunGrouping;
  orderBy: RunStatsOrder;
  groups: number;
  cells: number;
}>;


export type RunOverviewQuery = { total: Array<{ medianMs: number | null, p95Ms: number | null, runs: number, failed: number, cost: number | null, runsWithoutCost: number }>, periods: Array<{ period: string | null, medianMs: number | null, p95Ms: number | null, runs: number, failed: number, cost: number | null, runsWithoutCost: number }>, groups: Array<{ medianMs: number | null, p95Ms: number | null, projectKey: string | null, blueprintKey: string | null, blueprintVersion: string | null, blueprintVersionNumber: number | null, model: string | null, runs: number, failed: number, cost: number | null, runsWithoutCost: number, scores: Array<{ name: string, mean: number }> }>, cells: Array<{ period: string | null, projectKey: string | null, blueprintKey: string | null, blueprintVersion: string | null, blueprintVersionNumber: number | null, model: string | null, runs: number, failed: number, cost: number | null, runsWithoutCost: number }> };

export type ConfigCommitsQueryVariables = Exact<{
  project?: string | null | undefined;
  since: string;
  until: string;
}>;


export type ConfigCommitsQuery = { history: { pageInfo: { hasNextPage: boolean }, nodes: Array<{ revision: number, at: string, note: string | null, actor: string, actorId: string | null, actorKind: ActorKind | null, changes: { pageInfo: { hasNextPage: boolean }, nodes: Array<{ kind: ChangeKind, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, versions: Array<{ number: number }> }> } }> } };

export type LatestRunQueryVariables = Exact<{
  project?: string | null | undefined;
}>;


export type LatestRunQuery = { runs: { nodes: Array<{ startedAt: string, metadata: Record<string, unknown> | null }> } };

export type GroupNamesQueryVariables = Exact<{
  locale?: string | null | undefined;
}>;


export type GroupNamesQuery = { blueprints: { nodes: Array<{ key: string, name: string }> }, projects: { nodes: Array<{ key: string, name: string }> } };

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
export const GroupKeysFragmentDoc = new TypedDocumentString(`
    fragment GroupKeys on RunStats {
  projectKey
  blueprintKey
  blueprintVersion
  blueprintVersionNumber
  model
}
    `, {"fragmentName":"GroupKeys"}) as unknown as TypedDocumentString<GroupKeysFragment, unknown>;
export const SumsFragmentDoc = new TypedDocumentString(`
    fragment Sums on RunStats {
  runs
  failed
  cost
  runsWithoutCost
}
    `, {"fragmentName":"Sums"}) as unknown as TypedDocumentString<SumsFragment, unknown>;
export const RunOverviewDocument = new TypedDocumentString(`
    query RunOverview($project: ID, $blueprint: ID, $blueprintVersion: String, $model: String, $since: DateTime!, $until: DateTime!, $byPeriod: [RunGrouping!]!, $byGroup: [RunGrouping!]!, $byBoth: [RunGrouping!]!, $orderBy: RunStatsOrder!, $groups: Int!, $cells: Int!) {
  total: runStats(
    project: $project
    blueprint: $blueprint
    blueprintVersion: $blueprintVersion
    model: $model
    since: $since
    until: $until
  ) {
    ...Sums
    medianMs
    p95Ms
  }
  periods: runStats(
    project: $project
    blueprint: $blueprint
    blueprintVersion: $blueprintVersion
    model: $model
    since: $since
    until: $until
    groupBy: $byPeriod
  ) {
    period
    ...Sums
    medianMs
    p95Ms
  }
  groups: runStats(
    project: $project
    blueprint: $blueprint
    blueprintVersion: $blueprintVersion
    model: $model
    since: $since
    until: $until
    groupBy: $byGroup
    orderBy: $orderBy
    first: $groups
  ) {
    ...GroupKeys
    ...Sums
    medianMs
    p95Ms
    scores {
      name
      mean
    }
  }
  cells: runStats(
    project: $project
    blueprint: $blueprint
    blueprintVersion: $blueprintVersion
    model: $model
    since: $since
    until: $until
    groupBy: $byBoth
    first: $cells
  ) {
    period
    ...GroupKeys
    ...Sums
  }
}
    fragment GroupKeys on RunStats {
  projectKey
  blueprintKey
  blueprintVersion
  blueprintVersionNumber
  model
}
fragment Sums on RunStats {
  runs
  failed
  cost
  runsWithoutCost
}`) as unknown as TypedDocumentString<RunOverviewQuery, RunOverviewQueryVariables>;
export const ConfigCommitsDocument = new TypedDocumentString(`
    query ConfigCommits($project: ID, $since: DateTime!, $until: DateTime!) {
  history(
    project: $project
    since: $since
    until: $until
    kinds: [BLUEPRINT, PROFILE, LIST, OVERRIDE, AGENT_TOGGLE, MODEL_REPLACEMENT, SNIPPET]
    configOnly: true
    first: 200
  ) {
    pageInfo {
      hasNextPage
    }
    nodes {
      revision
      at
      ...Author
      note
      changes(first: 5) {
        pageInfo {
          hasNextPage
        }
        nodes {
          kind
          versions {
            number
          }
          projectKey
          listKey
          taskKey
          blueprintKey
          profileKey
          snippetKey
        }
      }
    }
  }
}
    fragment Author on Commit {
  actor
  actorId
  actorKind
}`) as unknown as TypedDocumentString<ConfigCommitsQuery, ConfigCommitsQueryVariables>;
export const LatestRunDocument = new TypedDocumentString(`
    query LatestRun($project: ID) {
  runs(project: $project, first: 1) {
    nodes {
      startedAt
      metadata
    }
  }
}
    `) as unknown as TypedDocumentString<LatestRunQuery, LatestRunQueryVariables>;
export const GroupNamesDocument = new TypedDocumentString(`
    query GroupNames($locale: String) {
  blueprints(first: 500) {
    nodes {
      key
      name(locale: $locale)
    }
  }
  projects(first: 500) {
    nodes {
      key
      name
    }
  }
}
    `) as unknown as TypedDocumentString<GroupNamesQuery, GroupNamesQueryVariables>;