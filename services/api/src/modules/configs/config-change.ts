import { pastLayers } from "../../configs/from-log.ts";
import { reachingCommits, type Footprint } from "../../configs/reaching-commits.ts";
import { armFor, layersOfArm, resolveServed, type ConfigRequest } from "../../configs/served.ts";
import { snippetKeysOf } from "../../core/cascade/prompt.ts";
import { stackLayers } from "../../core/cascade/stack.ts";
import type { EffectiveConfig } from "../../core/cascade/types.ts";
import { configDifferences } from "../../core/config-differences.ts";
import type { Difference } from "../../core/differences.ts";
import { ReinsError } from "../../core/errors.ts";
import { checkScope } from "../../core/input.ts";
import type { Context } from "../../graphql/context.ts";
import { newestRevision } from "../../log/read.ts";
import { maskConfig } from "../secrets/secrets-in-the-past.ts";

export interface ConfigChange {
  revision: number;
  differences: Difference[];
  previous: number | null;
  next: number | null;
}

/** The newest commit up to a revision that reached a configuration, and what it did to it. */
export async function configChange(
  context: Context,
  { asOf, ...request }: ConfigRequest & { asOf?: number | null },
): Promise<ConfigChange | null> {
  checkScope(request);
  const revision = asOf ?? (await newestRevision(context.store.db));
  const after = await pastConfig(context, request, revision);
  const { latest, beforeLatest, next } = await reachingCommits(context.store, after.footprint, revision);
  if (latest === null) return null;

  // Before that commit, the task may have been in another list or have had another agent.
  const before = await pastConfig(context, request, beforeLatest).catch((error: unknown) => {
    if (error instanceof ReinsError && error.code === "NOT_FOUND") return null;
    throw error;
  });
  return {
    revision: latest,
    differences: configDifferences(context.viewer, before?.config ?? null, after.config),
    previous: before && (await reachingCommits(context.store, before.footprint, beforeLatest)).latest,
    next,
  };
}

async function pastConfig(
  { store, viewer, budget, keyring }: Context,
  request: ConfigRequest,
  revision: number,
): Promise<{ config: EffectiveConfig; footprint: Footprint }> {
  const served = await pastLayers(store, viewer, request, revision, keyring);
  const layers = layersOfArm(served, armFor(served, request));
  const config = await maskConfig(
    store,
    budget.buildConfig(() => resolveServed(layers, request)),
  );
  const footprint = {
    projectId: layers.projectId,
    projectKey: layers.projectKey,
    listKey: layers.list?.key ?? null,
    taskKey: request.task ?? null,
    blueprintKey: config.agent?.blueprintKey ?? null,
    snippetKeys: [...snippetKeysOf(layers, stackLayers(layers, request))],
  };
  return { config, footprint };
}
