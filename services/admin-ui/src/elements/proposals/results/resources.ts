import type { Resource } from "../../../client/resource.ts";
import type { Proposal } from "../page/resources.ts";
import { TrialResultsDocument, type TrialResultsQuery } from "./generated/results.ts";

export type Results = NonNullable<NonNullable<TrialResultsQuery["proposal"]>["trial"]>;
export type Metric = Results["metrics"][number];

/** Runs may end every second, which is more than anyone reads. */
const RUNS_INTERVAL_MS = 3_000;

/** False without a trial. One that starts afresh has another key, so the earlier results never stand for it. */
export function resultsOf({ number, trial, status, projectKey }: Proposal): Resource<Results | false> {
  return {
    key: ["trialResults", number, trial?.since],
    page: [trial?.guards, trial?.excludedProjects, status],
    load: async (send) => (await send(TrialResultsDocument, { number })).proposal?.trial ?? false,
    affectedBy: (change) =>
      change.kind === "RUN" && status === "ON_TRIAL" && (!projectKey || change.projectKey === projectKey),
    alsoFollows: status === "ON_TRIAL" ? ["RUN"] : undefined,
    pushIntervalMs: RUNS_INTERVAL_MS,
  };
}
