import { LIMITS } from "../../core/limits.ts";
import { builder } from "../../graphql/builder.ts";
import { mutation, Payload, type InputBuilder, type OptionalFields } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { finishRun, renewRun, scoreRun } from "./continue-run.ts";
import { RunOutcome, RunRef } from "./graphql.ts";
import type { RunInput } from "./new-run.ts";
import { recordRuns } from "./record-runs.ts";
import type { RunRecord } from "./record.ts";
import { resultFields, ScoreInput } from "./results.graphql.ts";
import { startRun } from "./start-run.ts";

const RunPayload = builder.objectRef<Written<{ run: RunRecord }>>("RunPayload").implement({
  description: "The result of a write to a run.",
  interfaces: [Payload],
  fields: (t) => ({
    run: t.expose("run", { type: RunRef, nullable: true, description: "As stored, also after `CONFLICT`." }),
  }),
});

const RUN_ID = { required: true, description: "The run's id." } as const;

const requestFields = (t: InputBuilder): OptionalFields<Omit<RunInput, "task" | "idempotencyKey">> => ({
  project: t.id({ description: "The project's key." }),
  list: t.id({ description: "The list's key. Without it, a stored task's list is used." }),
  blueprint: t.id({ description: "The agent, as in `effectiveConfig`." }),
  profile: t.id({ description: "The profile's key, as in `effectiveConfig`." }),
  blueprintVersion: t.string({ description: "The worker's own version, so that the settings fit its code." }),
  variables: t.field({ type: "JSONObject", description: "Text for the prompt's placeholders." }),
  storeVariables: t.boolean({
    description: "False stores the configuration with its placeholders unfilled, and no variables.",
  }),
  subject: t.string({
    description:
      "The host's own id of the person or conversation that the run is for. It decides a trial's arm.",
  }),
  traceId: t.string({ description: "Its trace in the host's telemetry." }),
  title: t.string({ description: "For people. The task's title unless given." }),
  metadata: t.field({ type: "JSONObject", description: "The worker's own notes." }),
});

mutation("startRun", {
  description:
    "Resolves a configuration and freezes it in a run. Refused when the configuration has an error or lacks a variable, with `AGENT_DISABLED`, with `TASK_RUNNING`, and with `NOT_FOUND` for a task that was deleted. In an arm of a trial, the first two are stored as a failed run.",
  input: (t) => ({
    task: t.id({
      description: "The task to hold, which is stored if it is new. Omit it for a conversation.",
    }),
    ...requestFields(t),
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
  run: (context, input) => startRun(context, input),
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
    ...resultFields(t),
  }),
  with: [],
  payload: RunPayload,
  needs: "run",
  run: (context, input) => finishRun(context, input),
});

mutation("scoreRun", {
  description: "Scores a run, at any time. Name it by `id`, or by its `project` and `idempotencyKey`.",
  input: (t) => ({
    id: t.id({ description: "The run's id." }),
    project: t.id({ description: "Its project's key, if it has one." }),
    idempotencyKey: t.string({ description: "The one that it was started or recorded with." }),
    scores: t.field({
      type: [ScoreInput],
      required: true,
      description: "Each replaces one of the same name.",
    }),
  }),
  with: ["note"],
  payload: RunPayload,
  needs: "run",
  plan: (changes, input) => scoreRun(changes, input),
});

const RecordedRunInput = builder.inputType("RecordedRunInput", {
  description: "A run that is already over. It held no task.",
  fields: (t) => ({
    idempotencyKey: t.string({
      required: true,
      description: "Unique within the project. A repeat gives the run that is stored.",
    }),
    revision: t.field({
      type: "Revision",
      required: true,
      description: "The `revision` of the configuration that it ran with. Reins works that out again.",
    }),
    templateHash: t.string({
      required: true,
      description: "That configuration's. The run is left out if Reins arrives at another.",
    }),
    task: t.id({ description: "The task's key. One that isn't stored stays so." }),
    ...requestFields(t),
    startedAt: t.field({ type: "DateTime", required: true, description: "By the worker's clock." }),
    finishedAt: t.field({ type: "DateTime", required: true, description: "By the same clock." }),
    outcome: t.field({ type: RunOutcome, required: true, description: "How it ended." }),
    ...resultFields(t),
  }),
});

const RecordRunsPayload = builder
  .objectRef<Written<{ runs: (RunRecord | null)[] }>>("RecordRunsPayload")
  .implement({
    description:
      "The result of `recordRuns`. A run that was left out has a warning, with a path such as `/runs/3`.",
    interfaces: [Payload],
    fields: (t) => ({
      runs: t.field({
        type: [RunRef],
        nullable: { list: true, items: true },
        description: "In the input's order, with null for one that was left out.",
        resolve: ({ runs }) => runs,
      }),
    }),
  });

mutation("recordRuns", {
  description:
    "Stores runs that are over, in one commit. A run that is at fault is left out, and the others are stored. It is safe to repeat.",
  input: (t) => ({
    runs: t.field({
      type: [RecordedRunInput],
      required: true,
      description: `${LIMITS.runsInBatch} at most.`,
    }),
  }),
  with: ["note"],
  checksOwnText: true,
  payload: RecordRunsPayload,
  needs: "run",
  run: (context, input) => recordRuns(context, input),
});
