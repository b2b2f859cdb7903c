import type { RunGrouping, RunStatsQuery } from "../../generated/operations.ts";
import { versionText } from "../../output/results.ts";

export type Group = RunStatsQuery["runStats"][number];

interface GroupingWords {
  /** The value of `--by`, and the heading of its column. */
  name: string;
  valueOf: (group: Group) => string | null;
}

/** What `--by` can group by, in the order of the columns. */
export const GROUPINGS: Record<RunGrouping, GroupingWords> = {
  DAY: { name: "day", valueOf: ({ period }) => period?.slice(0, "2031-03-04".length) ?? null },
  HOUR: { name: "hour", valueOf: ({ period }) => period?.replace(/T(\d\d).*/, " $1:00") ?? null },
  PROJECT: { name: "project", valueOf: (group) => group.projectKey },
  BLUEPRINT: { name: "agent", valueOf: (group) => group.blueprintKey },
  VERSION: {
    name: "version",
    // A version on trial has no number until it is released.
    valueOf: (group) =>
      versionText(group.blueprintVersionNumber) ?? group.blueprintVersion?.slice(0, 8) ?? null,
  },
  PROFILE: { name: "profile", valueOf: (group) => group.profileKey },
  MODEL: { name: "model", valueOf: (group) => group.model },
};

export const ALL_GROUPINGS = Object.keys(GROUPINGS) as RunGrouping[];

export function isPeriod(grouping: RunGrouping): boolean {
  return grouping === "DAY" || grouping === "HOUR";
}

/** The chosen groupings in the order of the columns. A version or a profile means nothing without its agent. */
export function completeGroupings(chosen: RunGrouping[]): RunGrouping[] {
  const needsAgent = chosen.includes("VERSION") || chosen.includes("PROFILE");
  return ALL_GROUPINGS.filter((it) => chosen.includes(it) || (it === "BLUEPRINT" && needsAgent));
}
