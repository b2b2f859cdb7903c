import type { Resource } from "../../client/resource.ts";
import { withScopeErrors } from "../../client/scope-errors.ts";
import type { StatsRequest } from "./choices.ts";
import {
  ConfigCommitsDocument,
  GroupNamesDocument,
  RunOverviewDocument,
  type ConfigCommitsQuery,
  type RunOverviewQuery,
} from "./generated/run-stats.ts";
import { GROUPINGS, type Names } from "./groups.ts";

export const MOST_GROUPS = 20;
/** A cell is one group in one period. With more than these, the charts show only the sums. */
const MOST_CELLS = 3_000;

export type Totals = RunOverviewQuery["total"][number];
export const NO_RUNS: Totals = {
  runs: 0,
  failed: 0,
  cost: null,
  runsWithoutCost: 0,
  medianMs: null,
  p95Ms: null,
};

/** It carries its request, as it stays on screen until the answer to the next one is there. */
export interface Overview extends Omit<RunOverviewQuery, "total"> {
  request: StatsRequest;
  total: Totals;
  hasMoreGroups: boolean;
}

export type Commit = ConfigCommitsQuery["history"]["nodes"][number];

export interface ConfigCommits {
  /** Newest first. */
  commits: Commit[];
  /** Set when there were too many to read: those before this time are missing. */
  knownSince?: string;
}

export function overviewOf(fixedProject: string | undefined, request: StatsRequest): Resource<Overview> {
  const { filter, range, by, orderBy } = request;
  return {
    key: ["runOverview", fixedProject],
    page: request,
    async load(send) {
      const answer = send(RunOverviewDocument, {
        ...filter,
        since: range.since,
        until: range.until,
        byPeriod: [range.unit],
        byGroup: GROUPINGS[by],
        byBoth: [range.unit, ...GROUPINGS[by]],
        orderBy,
        groups: MOST_GROUPS + 1,
        cells: MOST_CELLS,
      });
      const { total, periods, groups, cells } = await withScopeErrors(send, filter, answer);
      return {
        request,
        total: total[0] ?? NO_RUNS,
        periods,
        groups: groups.slice(0, MOST_GROUPS),
        hasMoreGroups: groups.length > MOST_GROUPS,
        cells: cells.length < MOST_CELLS ? cells : [],
      };
    },
    affectedBy: ({ kind }) => kind === "PROJECT",
    // Counting again for every run would keep a busy server busier.
    refreshEveryMs: 30_000,
  };
}

export function configCommitsOf({ filter, range: { since, until } }: StatsRequest): Resource<ConfigCommits> {
  const { project, blueprint } = filter;
  return {
    key: ["configCommits", project, blueprint],
    page: [since, until],
    async load(send) {
      const { history } = await send(ConfigCommitsDocument, { project, since, until });
      return {
        commits: history.nodes.filter((commit) => changesConfig(commit, blueprint)),
        knownSince: history.pageInfo.hasNextPage ? history.nodes.at(-1)?.at : undefined,
      };
    },
    affectedBy: ({ projectKey, taskKey }) => !taskKey && (!project || !projectKey || projectKey === project),
  };
}

/** Not an agent that keeps its version, as when a worker comes or goes, nor one task's override, which is the board's traffic. */
function changesConfig({ changes }: Commit, blueprint: string | undefined): boolean {
  // The server's own filter for an agent would leave out the overrides and snippets that reach it.
  const mayReachAgent = (key: string | null): boolean =>
    !blueprint || !key || key === blueprint || changes.pageInfo.hasNextPage;
  return changes.nodes.some(
    ({ kind, versions, taskKey, blueprintKey }) =>
      !taskKey && (kind !== "BLUEPRINT" || versions.length > 0) && mayReachAgent(blueprintKey),
  );
}

/** Beyond the first 500, an agent or a project goes by its key. */
export function groupNames(locale: string): Resource<Names> {
  const byKey = (nodes: { key: string; name: string }[]): Map<string, string> =>
    new Map(nodes.map(({ key, name }) => [key, name]));
  return {
    key: ["groupNames"],
    page: locale,
    async load(send) {
      const { blueprints, projects } = await send(GroupNamesDocument, { locale });
      return { blueprint: byKey(blueprints.nodes), project: byKey(projects.nodes) };
    },
    affectedBy: ({ kind }) => kind === "BLUEPRINT" || kind === "PROJECT",
  };
}
