import { requireAbility, sees } from "../../core/access.ts";
import { quote, ReinsError, warning } from "../../core/errors.ts";
import { Search } from "../../log/filter.ts";
import { defineKind, recordOf, unchanged, type Reference } from "../../log/kind.ts";
import { inList, inProject, inTask } from "../scopes/references.ts";
import type { RunRecord } from "./record.ts";
import { endRuns, IS_RUNNING } from "./running.ts";
import { runs } from "./table.ts";

const NOUN = "a running run";

export const runKind = defineKind({
  name: "RUN",
  description: "A run. Included only when `kinds` asks for it.",
  table: runs,
  upgrade: unchanged,
  scope: {
    projectId: "projectId",
    projectKey: "projectKey",
    listKey: "listKey",
    taskKey: "taskKey",
    blueprintKey: "blueprintKey",
  },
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
  rules: [],
  config: null,
  neverCached: true,
  listedByDefault: false,
  publicFields: ({ status, title, metadata }) => ({ status, title, metadata }),
  label: ({ title, id }) => `run ${quote(title ?? id)}`,
  revert: ({ before }) => ({
    reason: "is part of a run, which has happened and can't be undone. To stop a run, use finishRun.",
    // Runs that ended on the way, as when their project was deleted, are no part of what was asked for.
    ...(before && {
      warning: (revision) =>
        warning("RUNS_STAY_ENDED", `The runs that commit ${revision} ended don't start again.`),
    }),
  }),
  document: null,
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
