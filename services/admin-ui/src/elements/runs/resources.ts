import { ReinsError } from "../../client/request.ts";
import type { Resource, Scope } from "../../client/resource.ts";
import { inScope } from "../../ui/in-scope.ts";
import {
  RunDetailsDocument,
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
    load: async (send) => (await inScope(send, keys, send(RunRowsDocument, { ...keys, ...page }))).runs,
    affectedBy: ({ kind, projectKey, taskKey }) =>
      (!keys.project || keys.project === projectKey) &&
      (kind === "PROJECT" || (kind === "RUN" && (!keys.task || keys.task === taskKey))),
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
      if (!run) throw new ReinsError("NOT_FOUND", "This run is no longer stored.");
      return run;
    },
    affectedBy: () => false,
  };
}
