import { resolveOwnArm } from "../../configs/served.ts";
import { configDifferences } from "../../core/config-differences.ts";
import type { Difference } from "../../core/differences.ts";
import { ReinsError } from "../../core/errors.ts";
import type { Context } from "../../graphql/context.ts";
import { runConfig, runRequest, type ShownRun } from "./snapshots.ts";

/** Compares with the blueprint's version of today, whichever one the worker asked for. */
export async function runDrift(context: Context, run: ShownRun): Promise<Difference[]> {
  const [request, then] = await Promise.all([runRequest(context, run), runConfig(context, run)]);
  const gone = (path: string | null): Difference[] => {
    const { project, list, blueprint, profile } = request;
    const [found] = Object.entries({ project, list, blueprint, profile }).filter(
      ([name]) => `/${name}` === path,
    );
    return [{ path: path ?? "", before: found?.[1] ?? null, after: null }];
  };
  // By its id, as another project may have its key by now.
  if (run.projectId !== null && !(await context.store.records.find("PROJECT", run.projectId)))
    return gone("/project");
  try {
    const layers = await context.loadLayers(request, context, "TRIAL");
    const today = context.budget.buildConfig(() => resolveOwnArm(layers, request));
    return configDifferences(context.viewer, then, today);
  } catch (error) {
    if (error instanceof ReinsError && error.code === "NOT_FOUND") return gone(error.path);
    throw error;
  }
}
