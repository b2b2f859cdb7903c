import { LIMITS } from "../../core/limits.ts";
import { builder } from "../../graphql/builder.ts";
import { selects } from "../../graphql/selects.ts";
import { versionNumber } from "../blueprints/versions.ts";
import { sharedRunArgs } from "../runs/graphql.ts";
import { percentile } from "./durations.ts";
import { runStats, type RunStats } from "./run-stats.ts";

const RunGrouping = builder.enumType("RunGrouping", {
  description: "What `runStats` tells runs apart by.",
  values: {
    PROJECT: { description: "The project's key." },
    BLUEPRINT: { description: "The agent." },
    VERSION: { description: "The blueprint's version." },
    PROFILE: { description: "The key of the nearest profile." },
    MODEL: { description: "The model of the run's configuration." },
    HOUR: { description: "The hour in which it started." },
    DAY: { description: "The day on which it started, in UTC." },
  } as const,
});

const RunStatsOrder = builder.enumType("RunStatsOrder", {
  description: "Which groups come first.",
  values: {
    RUNS: { description: "Those with the most runs." },
    FAILED: { description: "Those with the most failures." },
    COST: { description: "Those that cost the most." },
  } as const,
});

const ScoreStats = builder.objectRef<NonNullable<RunStats["scores"]>[number]>("ScoreStats").implement({
  description: "One score, over the runs that have it.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "The score's name." }),
    count: t.exposeInt("count", { description: "How many runs have it." }),
    mean: t.exposeFloat("mean", { description: "Their mean." }),
  }),
});

export const RunStatsRef = builder.objectRef<RunStats>("RunStats").implement({
  description: "Over runs that have ended. A field that isn't grouped by is null.",
  fields: (t) => ({
    projectKey: t.exposeID("projectKey", { nullable: true, description: "With `PROJECT`." }),
    blueprintKey: t.exposeID("blueprintKey", { nullable: true, description: "With `BLUEPRINT`." }),
    blueprintVersion: t.exposeString("blueprintVersion", { nullable: true, description: "With `VERSION`." }),
    blueprintVersionNumber: t.int({
      nullable: true,
      description: "That version's number, as in `v3`.",
      resolve: ({ blueprintVersion }, _args, context) =>
        blueprintVersion == null ? null : versionNumber(context, blueprintVersion),
    }),
    profileKey: t.exposeID("profileKey", { nullable: true, description: "With `PROFILE`." }),
    model: t.exposeString("model", { nullable: true, description: "With `MODEL`." }),
    period: t.field({
      type: "DateTime",
      nullable: true,
      description: "The start of the hour or day, in UTC.",
      resolve: ({ period }) => (period === undefined ? null : new Date(period)),
    }),
    runs: t.exposeInt("runs", { description: "How many there are." }),
    failed: t.exposeInt("failed", { description: "Those that are `FAILED` or `EXPIRED`." }),
    cancelled: t.exposeInt("cancelled", { description: "Those that are `CANCELLED`." }),
    medianMs: t.float({
      nullable: true,
      description: "The median duration, to within 2%. Null without runs.",
      resolve: ({ durations }) => percentile(durations ?? [], 0.5),
    }),
    p95Ms: t.float({
      nullable: true,
      description: "The duration that 95% of them stay under, to within 2%. Null without runs.",
      resolve: ({ durations }) => percentile(durations ?? [], 0.95),
    }),
    inputTokens: t.exposeFloat("inputTokens", { description: "Their sum, cached ones included." }),
    outputTokens: t.exposeFloat("outputTokens", { description: "Their sum." }),
    cost: t.float({
      nullable: true,
      description: "In US dollars, of the runs that have one. Null when none has.",
      resolve: ({ cost, runs, runsWithoutCost }) => (runs > runsWithoutCost ? cost : null),
    }),
    runsWithoutCost: t.exposeInt("runsWithoutCost", {
      description: "Those that have no usage, or used a model without a price.",
    }),
    scores: t.field({ type: [ScoreStats], description: "By name.", resolve: ({ scores }) => scores ?? [] }),
  }),
});

builder.queryField("runStats", (t) =>
  t.field({
    type: [RunStatsRef],
    description:
      "Counts, durations, costs and scores of the ended runs that the caller may see: one row for each group that has any, oldest period first.",
    args: {
      ...sharedRunArgs,
      groupBy: t.arg({ type: [RunGrouping], description: "Without it, there is one row for all." }),
      orderBy: t.arg({ type: RunStatsOrder, description: "The order within a period: `RUNS` unless given." }),
      first: t.arg.int({
        description: `Only so many groups. Without it, more than ${LIMITS.statsGroups} are refused.`,
      }),
    },
    resolve: (_root, args, context, info) =>
      runStats(context, args, {
        durations: selects(info, "medianMs", "p95Ms"),
        scores: selects(info, "scores"),
      }),
  }),
);
