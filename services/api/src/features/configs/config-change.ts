import { reachingCommits } from "../../config/reaching-commits.ts";
import { configDifferences } from "../../core/config-differences.ts";
import type { Difference } from "../../core/differences.ts";
import { ReinsError } from "../../core/errors.ts";
import { newestRevision } from "../../store/log-read.ts";
import type { Context } from "../context.ts";
import { pastConfig, type ConfigRequest } from "./effective-config.ts";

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
  const { db } = context.store;
  const revision = asOf ?? (await newestRevision(db));
  const after = await pastConfig(context, request, revision);
  const { latest, beforeLatest, next } = await reachingCommits(db, after.footprint, revision);
  if (latest === null) return null;

  // Before that commit, the task may have been in another list or have had another agent.
  const before = await pastConfig(context, request, beforeLatest).catch((error: unknown) => {
    if (error instanceof ReinsError && error.code === "NOT_FOUND") return null;
    throw error;
  });
  return {
    revision: latest,
    differences: configDifferences(context.viewer, before?.config ?? null, after.config),
    previous: before && (await reachingCommits(db, before.footprint, beforeLatest)).latest,
    next,
  };
}
