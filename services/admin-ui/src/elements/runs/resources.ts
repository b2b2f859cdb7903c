import type { Page } from "../../client/paging.ts";
import { ClientError } from "../../client/request.ts";
import { affectsScope, type Change, type Resource, type Scope } from "../../client/resource.ts";
import type { Difference } from "../../ui/differences.ts";
import { withScopeErrors } from "../../client/scope-errors.ts";
import type { RunFilterName } from "./filter-names.ts";
import {
  RunDetailsDocument,
  RunDriftDocument,
  RunResultDocument,
  RunRowsDocument,
  type RunDetailsQuery,
  type RunResultQuery,
  type RunRowsQuery,
  type RunRowsQueryVariables,
  type RunStatus,
} from "./generated/runs.ts";

export type Run = NonNullable<RunRowsQuery["runs"]["nodes"]>[number];
/** `request` tells the answers to two requests apart, as one stays on screen while the next loads. */
export type RunPage = Page<Run> & { request: string };
export type RunResult = NonNullable<RunResultQuery["run"]>;
export type RunFilter = Scope & Pick<RunRowsQueryVariables, Exclude<RunFilterName, "project">>;

/** Batches of runs may arrive every second, which is more than anyone reads. */
const ROWS_INTERVAL_MS = 2_000;
/** Counting reads every run that matches. */
const COUNT_INTERVAL_MS = 15_000;

const followsRuns = { alsoFollows: ["RUN", "ERASURE"], pushIntervalMs: ROWS_INTERVAL_MS } satisfies Partial<
  Resource<unknown>
>;

/** Besides changes of runs, it lets through whatever can make one drift. */
function mayAffect({ projectKey, taskKey }: Change, { project, task }: Scope): boolean {
  return (!project || !projectKey || project === projectKey) && (!task || !taskKey || task === taskKey);
}

export function runsOf(
  filter: RunFilter,
  page: Pick<RunRowsQueryVariables, "status" | "first" | "after">,
): Resource<RunPage> {
  return {
    key: ["runs", filter],
    page,
    async load(send) {
      const variables = { ...filter, ...page };
      const { runs } = await withScopeErrors(send, filter, send(RunRowsDocument, variables));
      return { nodes: runs.nodes ?? [], pageInfo: runs.pageInfo, request: JSON.stringify(variables) };
    },
    affectedBy: (change) => mayAffect(change, filter),
    ...followsRuns,
  };
}

export function countOf(filter: RunFilter, status: RunStatus | undefined): Resource<number | undefined> {
  return {
    key: ["runCount", filter, status],
    load: async (send) =>
      (await send(RunRowsDocument, { ...filter, status, first: 1, onlyCount: true })).runs.totalCount,
    affectedBy: (change) => mayAffect(change, filter),
    ...followsRuns,
    pushIntervalMs: COUNT_INTERVAL_MS,
  };
}

/** What can still change after a run has ended, as scores come later. */
export function resultOf(run: Run): Resource<RunResult> {
  return {
    key: ["runResult", run.id],
    load: async (send) => found(await send(RunResultDocument, { id: run.id })),
    affectedBy: (change) => mayAffect(change, scopeOf(run)),
    ...followsRuns,
  };
}

export function detailsOf(
  { id, status }: Run,
  locale: string,
): Resource<NonNullable<RunDetailsQuery["run"]>> {
  return {
    key: ["run", id],
    // Its configuration never changes, and its metadata and error only as it ends.
    page: [status, locale],
    load: async (send) => found(await send(RunDetailsDocument, { id, locale })),
    affectedBy: () => false,
  };
}

export function driftOf(id: string, scope: Scope): Resource<Difference[]> {
  return {
    key: ["drift", id],
    load: async (send) => (await send(RunDriftDocument, { id })).run?.drift ?? [],
    affectedBy: (change) => affectsScope(change, scope),
  };
}

export function scopeOf({ projectKey, listKey, taskKey }: Run): Scope {
  return { project: projectKey ?? undefined, list: listKey ?? undefined, task: taskKey ?? undefined };
}

function found<Found>({ run }: { run: Found | null }): Found {
  if (!run) throw new ClientError("NOT_FOUND", "unknownRun");
  return run;
}
