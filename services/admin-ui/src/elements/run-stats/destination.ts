import { emit, type RunSelection } from "../../base/events.ts";
import type { Destination } from "../../ui/destination.ts";
import type { ReinsRunStats } from "./run-stats.ts";

export function toRuns(host: ReinsRunStats, selection: RunSelection): Destination {
  return { href: host.links?.runs?.(selection), announce: () => emit(host, "reins-open-runs", selection) };
}

export function toCommit(host: ReinsRunStats, revision: number): Destination {
  return {
    href: host.links?.commit?.(revision),
    announce: () => emit(host, "reins-open-commit", { revision }),
  };
}
