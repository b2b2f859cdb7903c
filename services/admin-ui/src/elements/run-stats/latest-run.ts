import type { Resource } from "../../client/resource.ts";
import { LatestRunDocument } from "./generated/run-stats.ts";

export interface LatestRun {
  /** Absent while there has been no run. */
  startedAt?: string;
  isSimulated: boolean;
}

export function latestRunOf(project?: string): Resource<LatestRun> {
  return {
    key: ["latestRun", project],
    async load(send) {
      const [run] = (await send(LatestRunDocument, { project })).runs.nodes;
      return { startedAt: run?.startedAt, isSimulated: run?.metadata?.simulated === true };
    },
    affectedBy: ({ kind }) => kind === "PROJECT",
    refreshEveryMs: 10_000,
  };
}
