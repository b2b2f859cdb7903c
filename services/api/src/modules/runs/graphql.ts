import { builder } from "../../graphql/builder.ts";
import { connectionOf, pageArgs } from "../../graphql/connection.ts";
import { DifferenceRef } from "../../graphql/difference.ts";
import { versionNumber } from "../blueprints/versions.ts";
import { EffectiveConfigRef } from "../configs/graphql.ts";
import { TrialArm } from "../configs/trial.graphql.ts";
import { NodeRef } from "../nodes/graphql.ts";
import { runDrift } from "./drift.ts";
import { getRun, listRuns } from "./read-runs.ts";
import { RunErrorRef, ScoreRef, UsageRef } from "./results.graphql.ts";
import { runConfig, storedVariables, type ShownRun } from "./snapshots.ts";

const OUTCOMES = {
  SUCCEEDED: { description: "It did its work." },
  FAILED: { description: "It ended in an error." },
  CANCELLED: { description: "It was stopped, or its project, list or task was deleted." },
} as const;

export const RunOutcome = builder.enumType("RunOutcome", {
  description: "How a run ended.",
  values: OUTCOMES,
});

const RunStatus = builder.enumType("RunStatus", {
  description: "Where a run stands.",
  values: {
    RUNNING: { description: "It is under way, and holds its task." },
    ...OUTCOMES,
    EXPIRED: {
      description:
        "Its lease ran out. It no longer holds its task and can't be renewed, but can still be finished.",
    },
  } as const,
});

export const RunRef = builder.objectRef<ShownRun>("Run").implement({
  description: "One conversation or task run, with the configuration that it started with.",
  interfaces: [NodeRef],
  fields: (t) => ({
    title: t.exposeString("title", {
      nullable: true,
      description: "`Agent name: title` when there is an agent.",
    }),
    status: t.expose("status", { type: RunStatus, description: "Where it stands." }),
    projectKey: t.exposeID("projectKey", { nullable: true, description: "Its project." }),
    listKey: t.exposeID("listKey", { nullable: true, description: "The list that it was resolved in." }),
    taskKey: t.exposeID("taskKey", { nullable: true, description: "Its task. A conversation has none." }),
    blueprintKey: t.exposeID("blueprintKey", { nullable: true, description: "Its agent." }),
    blueprintVersionNumber: t.int({
      nullable: true,
      description: "The number of the agent's version, as in `v3`.",
      resolve: ({ blueprintVersion }, _args, context) =>
        blueprintVersion === null ? null : versionNumber(context, blueprintVersion),
    }),
    model: t.exposeString("model", { nullable: true, description: "Its configuration's." }),
    subject: t.exposeString("subject", {
      nullable: true,
      description: "The host's own id of the person or conversation that it is for.",
    }),
    proposal: t.exposeInt("proposal", {
      nullable: true,
      description: "The proposal whose trial its request fell under.",
    }),
    arm: t.expose("arm", {
      type: TrialArm,
      nullable: true,
      description: "The arm of that trial that it counts in.",
    }),
    traceId: t.exposeString("traceId", { nullable: true, description: "Its trace in the host's telemetry." }),
    idempotencyKey: t.exposeString("idempotencyKey", {
      nullable: true,
      description: "The one that it was started or recorded with.",
    }),
    config: t.field({
      type: EffectiveConfigRef,
      description:
        "What it runs with. It never changes. With `storeVariables: false`, its placeholders are filled only in the answer to `startRun`.",
      resolve: (run, _args, context) => runConfig(context, run),
    }),
    drift: t.field({
      type: [DifferenceRef],
      description:
        "How the configuration that the same request gets today differs: `before` is the run's. Where its `/project`, `/list`, `/blueprint` or `/profile` is gone, that is the one difference.",
      resolve: (run, _args, context) => runDrift(context, run),
    }),
    variables: t.field({
      type: "JSONObject",
      nullable: true,
      description: "Those it was started with. Null if they weren't stored.",
      resolve: (run, _args, context) => storedVariables(context, run),
    }),
    metadata: t.expose("metadata", {
      type: "JSONObject",
      nullable: true,
      description: "The worker's own notes.",
    }),
    startedBy: t.exposeString("startedBy", { description: "Whose token started or recorded it." }),
    startedAt: t.field({
      type: "DateTime",
      description: "When it started.",
      resolve: ({ startedAt }) => new Date(startedAt),
    }),
    finishedAt: t.field({
      type: "DateTime",
      nullable: true,
      description: "When it was finished, or expired. Null while it runs.",
      resolve: ({ finishedAt }) => (finishedAt === null ? null : new Date(finishedAt)),
    }),
    durationMs: t.float({
      nullable: true,
      description: "From `startedAt` to `finishedAt`. Null while it runs.",
      resolve: ({ startedAt, finishedAt }) => (finishedAt === null ? null : finishedAt - startedAt),
    }),
    usage: t.expose("usage", { type: [UsageRef], description: "The tokens that it used." }),
    cost: t.exposeFloat("cost", {
      nullable: true,
      description: "In US dollars. Null when there is no usage, or a model in it has no price.",
    }),
    error: t.expose("error", { type: RunErrorRef, nullable: true, description: "What went wrong." }),
    scores: t.expose("scores", { type: [ScoreRef], description: "How it was judged." }),
  }),
});

const RunConnection = connectionOf(RunRef);

export const sharedRunArgs = builder.args((t) => ({
  project: t.id({
    description: "Only this project's. A deleted one has its runs until its key is used again.",
  }),
  list: t.id({ description: "Only this list's." }),
  blueprint: t.id({ description: "Only this agent's." }),
  blueprintVersion: t.string({
    description: "Only those of this version: its hash, or with `blueprint` a number such as `v3`.",
  }),
  model: t.string({ description: "Only those whose configuration has this model." }),
  since: t.field({ type: "DateTime", description: "Only those started at or after this time." }),
  until: t.field({ type: "DateTime", description: "Only those started before this time." }),
}));

builder.queryFields((t) => ({
  run: t.field({
    type: RunRef,
    nullable: true,
    description: "One run. Null when there is none.",
    args: { id: t.arg.id({ required: true, description: "Its id." }) },
    resolve: (_root, { id }, context) => getRun(context, id),
  }),
  runs: t.field({
    type: RunConnection,
    description: "Runs, the last to start first.",
    args: {
      ...sharedRunArgs,
      task: t.arg.id({ description: "Only this task's." }),
      subject: t.arg.string({ description: "Only this person's or conversation's." }),
      proposal: t.arg.int({ description: "Only those that fell under a trial of this proposal." }),
      arm: t.arg({ type: TrialArm, description: "Only those that count in this arm of a trial." }),
      failed: t.arg.boolean({
        description: "Only those that are `FAILED` or `EXPIRED`, or with false the others.",
      }),
      status: t.arg({ type: RunStatus, description: "Only those with this status." }),
      hash: t.arg.string({ description: "Only those whose configuration has this hash." }),
      idempotencyKey: t.arg.string({
        description: "Only the one that was started or recorded with this key.",
      }),
      ...pageArgs,
    },
    resolve: (_root, args, context) => listRuns(context, args),
  }),
}));
