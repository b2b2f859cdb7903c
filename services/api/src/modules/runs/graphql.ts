import { builder } from "../../graphql/builder.ts";
import { connectionOf, pageArgs } from "../../graphql/connection.ts";
import { DifferenceRef } from "../../graphql/difference.ts";
import { mutation, Payload } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { EffectiveConfigRef } from "../configs/graphql.ts";
import { commitTime } from "../history/revisions.ts";
import { NodeRef } from "../nodes/graphql.ts";
import { finishRun, renewRun } from "./continue-run.ts";
import { runDrift } from "./drift.ts";
import { getRun, listRuns } from "./read-runs.ts";
import type { RunRecord } from "./record.ts";
import { runConfig, runVariables } from "./snapshots.ts";
import { startRun } from "./start-run.ts";

const OUTCOMES = {
  SUCCEEDED: { description: "It did its work." },
  FAILED: { description: "It ended in an error." },
  CANCELLED: { description: "It was stopped, or its project or list was deleted." },
} as const;

const RunOutcome = builder.enumType("RunOutcome", { description: "How a run ended.", values: OUTCOMES });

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

const RunRef = builder.objectRef<RunRecord>("Run").implement({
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
    config: t.field({
      type: EffectiveConfigRef,
      description: "What it runs with. It never changes.",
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
      description: "Those it was started with.",
      resolve: (run, _args, context) => runVariables(context, run),
    }),
    metadata: t.expose("metadata", {
      type: "JSONObject",
      nullable: true,
      description: "The worker's own notes.",
    }),
    startedBy: t.exposeString("startedBy", { description: "Whose token started it." }),
    startedAt: t.field({
      type: "DateTime",
      description: "When it started.",
      resolve: (run, _args, context) => commitTime(context, run.startRevision),
    }),
    finishedAt: t.field({
      type: "DateTime",
      nullable: true,
      description: "When it was finished, or expired. Null while it runs.",
      resolve: ({ endRevision }, _args, context) =>
        endRevision === null ? null : commitTime(context, endRevision),
    }),
  }),
});

const RunConnection = connectionOf(RunRef);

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
    description: "Runs, newest first.",
    args: {
      project: t.arg.id({ description: "Only this project's." }),
      list: t.arg.id({ description: "Only this list's." }),
      task: t.arg.id({ description: "Only this task's." }),
      blueprint: t.arg.id({ description: "Only this agent's." }),
      status: t.arg({ type: RunStatus, description: "Only those with this status." }),
      hash: t.arg.string({ description: "Only those whose configuration has this hash." }),
      idempotencyKey: t.arg.string({ description: "Only the one that was started with this key." }),
      since: t.arg({ type: "DateTime", description: "Only those started at or after this time." }),
      until: t.arg({ type: "DateTime", description: "Only those started before this time." }),
      ...pageArgs,
    },
    resolve: (_root, args, context) => listRuns(context, args),
  }),
}));

const RunPayload = builder.objectRef<Written<{ run: RunRecord }>>("RunPayload").implement({
  description: "The result of a write to a run.",
  interfaces: [Payload],
  fields: (t) => ({
    run: t.expose("run", { type: RunRef, nullable: true, description: "As stored, also after `CONFLICT`." }),
  }),
});

const RUN_ID = { required: true, description: "The run's id." } as const;

mutation("startRun", {
  description:
    "Resolves a configuration and freezes it in a run. Refused when the configuration has an error or lacks a variable, with `AGENT_DISABLED`, and with `TASK_RUNNING`.",
  input: (t) => ({
    project: t.id({ description: "The project's key." }),
    list: t.id({ description: "The list's key. Without it, a stored task's list is used." }),
    task: t.id({
      description: "The task to hold, which is stored if it is new. Omit it for a conversation.",
    }),
    blueprint: t.id({ description: "The agent, as in `effectiveConfig`." }),
    profile: t.id({ description: "The profile's key, as in `effectiveConfig`." }),
    variables: t.field({ type: "JSONObject", description: "Text for the prompt's placeholders." }),
    blueprintVersion: t.string({
      description: "The worker's own version, so that the settings fit its code.",
    }),
    title: t.string({ description: "For people. The task's title unless given." }),
    metadata: t.field({ type: "JSONObject", description: "The worker's own notes." }),
    idempotencyKey: t.string({
      description:
        "Unique within the project. A retry gets the same run, and other input under the same key `CONFLICT`.",
    }),
    leaseSeconds: t.int({
      description:
        "How long it lasts without `renewRun`: 3600 for a run with a task, and no limit for one without.",
    }),
  }),
  with: [],
  payload: RunPayload,
  needs: ({ project }) => (project == null ? "runGlobal" : "run"),
  plan: (changes, input, { hasLeft }) => startRun(changes, input, hasLeft),
});

mutation("renewRun", {
  description: "Starts a run's lease afresh. `LEASE_LOST` once it has run out, or the run is over.",
  input: (t) => ({
    id: t.id(RUN_ID),
    leaseSeconds: t.int({ description: "As long as before, unless given." }),
  }),
  with: [],
  payload: RunPayload,
  needs: "run",
  run: (context, input) => renewRun(context, input),
});

mutation("finishRun", {
  description:
    "Ends a run, and frees its task. Repeating the outcome is fine, and changing it is `CONFLICT`.",
  input: (t) => ({
    id: t.id(RUN_ID),
    outcome: t.field({ type: RunOutcome, required: true, description: "How it ended." }),
    metadata: t.field({
      type: "JSONObject",
      description: "Merged into the run's, key by key at the top level.",
    }),
  }),
  with: [],
  payload: RunPayload,
  needs: "run",
  plan: (changes, input) => finishRun(changes, input),
});
