import { requireAbility, sees } from "../../core/access.ts";
import { quote, ReinsError, warning } from "../../core/errors.ts";
import { Search } from "../../log/filter.ts";
import { defineKind, recordOf, type Reference } from "../../log/kind.ts";
import { nodeId } from "../nodes/service.ts";
import { keepTotals } from "../run-stats/totals.ts";
import { inList, inProject, inTask } from "../scopes/references.ts";
import { eraseRuns } from "./delete-runs.ts";
import { NO_RESULTS, type RunRecord } from "./record.ts";
import { endRuns, IS_RUNNING } from "./running.ts";
import { RUN_IS_NOT_ERASED, runs } from "./table.ts";

const NOUN = "a running run";

/** A migration gave the stored runs their times and their configuration's keys. No reader of the log needs those. */
const NOT_IN_FIRST_RELEASE = {
  ...NO_RESULTS,
  ...{ blueprintVersion: null, profileKey: null, model: null, subject: null, traceId: null },
  ...{ proposal: null, arm: null, byLimitedToken: null },
  ...{ configRevision: 0, startPosition: 0, startedAt: 0, finishedAt: null },
};

export const runKind = defineKind({
  name: "RUN",
  description:
    "A run, or all that one `recordRuns` stored in a project. Included only when `kinds` asks for it.",
  table: runs,
  upgrade: (logged) => ({ ...NOT_IN_FIRST_RELEASE, ...logged }) as RunRecord,
  scope: {
    projectId: "projectId",
    projectKey: "projectKey",
    listKey: "listKey",
    taskKey: "taskKey",
    blueprintKey: "blueprintKey",
  },
  isNotErased: RUN_IS_NOT_ERASED,
  references: [
    { ...whileRunning(inProject(NOUN)), needsForce: "running run" },
    // A task's run goes with the task, which may have left the list since.
    { ...whileRunning(inList(NOUN), { taskKey: null }), needsForce: "running run" },
    {
      ...whileRunning(inTask(NOUN)),
      inUse: () =>
        new ReinsError(
          "TASK_RUNNING",
          "It would be deleted, but it is running. Wait until its run is finished.",
        ),
    },
  ],
  access: {
    // A run without a project isn't global: it is someone else's conversation.
    read: (viewer, projectId) => (projectId === null ? viewer.projects === null : sees(viewer, projectId)),
    write: (viewer, change) =>
      requireAbility(viewer, recordOf(change).projectId === null ? "runGlobal" : "run"),
  },
  rules: [keepTotals],
  config: null,
  neverCached: true,
  listedByDefault: false,
  publicFields: ({ status, title, metadata, error, cost, scores, recorded }) =>
    recorded === undefined
      ? {
          status,
          title,
          metadata,
          error,
          cost,
          scores: Object.fromEntries(scores.map((it) => [it.name, it.value])),
        }
      : { recorded },
  recordFields: (run) => (run.recorded === undefined ? { id: nodeId("Run", run) } : {}),
  label: ({ title, id }) => `run ${quote(title ?? id)}`,
  revert: ({ before }) => ({
    reason: "is part of a run, which has happened and can't be undone. To stop a run, use finishRun.",
    // Runs that ended on the way, as when their project was deleted, are no part of what was asked for.
    ...(before && {
      warnings: (revision) => [
        warning("RUNS_STAY_ENDED", `The runs that commit ${revision} ended don't start again.`),
      ],
    }),
  }),
  proposing: null,
  document: null,
  erase: eraseRuns,
  nodeType: "Run",
});

/** A run outlives what it ran in. Only a running one points there, and deleting that cancels it. */
function whileRunning(reference: Reference<RunRecord>, only: { taskKey?: null } = {}): Reference<RunRecord> {
  const counts = new Search({ ...only, status: "RUNNING" });
  return {
    ...reference,
    linksOf: (run) => (counts.matches(run) ? reference.linksOf(run) : []),
    filter: (targets) =>
      [reference.filter(targets)].flat().map((it) => ({ ...it, ...only, status: IS_RUNNING })),
    onDelete: { update: (changes, running) => endRuns(changes, running, "CANCELLED") },
  };
}
