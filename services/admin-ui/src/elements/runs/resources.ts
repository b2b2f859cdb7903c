import { ClientError } from "../../client/request.ts";
import { affectsScope, type Resource, type Scope } from "../../client/resource.ts";
import type { Difference } from "../../ui/differences.ts";
import { withScopeErrors } from "../../client/scope-errors.ts";
import {
  RunDetailsDocument,
  RunDriftDocument,
  RunRowsDocument,
  type RunDetailsQuery,
  type RunRowsQuery,
  type RunRowsQueryVariables,
} from "./generated/runs.ts";

export type RunPage = RunRowsQuery["runs"];
export type Run = RunPage["nodes"][number];

export function runsOf(keys: Scope, page: RunRowsQueryVariables): Resource<RunPage> {
  return {
    key: ["runs", keys],
    page,
    alsoFollows: ["RUN"],
    load: async (send) =>
      (await withScopeErrors(send, keys, send(RunRowsDocument, { ...keys, ...page }))).runs,
    // Besides runs, whatever can make one drift.
    affectedBy: ({ projectKey, taskKey }) =>
      (!keys.project || !projectKey || keys.project === projectKey) &&
      (!keys.task || !taskKey || keys.task === taskKey),
  };
}

export function detailsOf(
  { id, status }: Run,
  locale: string,
): Resource<NonNullable<RunDetailsQuery["run"]>> {
  return {
    key: ["run", id],
    // Its configuration never changes, and its metadata only as it ends.
    page: [status, locale],
    async load(send) {
      const { run } = await send(RunDetailsDocument, { id, locale });
      if (!run) throw new ClientError("NOT_FOUND", "unknownRun");
      return run;
    },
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
