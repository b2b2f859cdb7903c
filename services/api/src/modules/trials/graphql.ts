import { isHigherBetter } from "@reins/prompt/metrics";
import { builder } from "../../graphql/builder.ts";
import { mutation } from "../../graphql/mutation.ts";
import { ProposalRef } from "../proposals/graphql.ts";
import { PROPOSAL, ProposalPayload } from "../proposals/mutations.graphql.ts";
import type { Guard } from "../proposals/record.ts";
import { RunStatsRef } from "../run-stats/graphql.ts";
import { LEAST_UNITS, type Comparison } from "./compare.ts";
import { shownTrial, type ShownTrial } from "./results.ts";
import { setTrial, stopTrial } from "./set-trial.ts";

const METRIC = "`failureRate`, `durationMs`, `cost`, `tokens` or `score:<name>`.";
const TOLERANCE = "0.2 lets the metric be worse by a fifth of the control's mean.";

const TrialEnd = builder.enumType("TrialEnd", {
  description: "Why a trial ended.",
  values: {
    STOPPED: { description: "Someone stopped it, or closed its proposal." },
    GUARD: { description: "A metric was worse than its guard allows." },
    CONFLICT: {
      description: "A commit wrote or locked a field that it holds, or deleted what it refers to.",
    },
    RELEASED: { description: "Its proposal was released." },
  } as const,
});

const MetricVerdict = builder.enumType("MetricVerdict", {
  description: "What is known of the trial arm, against the control.",
  values: {
    BETTER: { description: "The whole interval is on the better side." },
    WORSE: { description: "The whole interval is on the worse side." },
    UNCLEAR: { description: "It may be better or worse. That doesn't mean that it is no worse." },
  } as const,
});

const NoBounds = builder.enumType("NoBoundsReason", {
  description: "Why a metric has no bounds, so that its guard can't act.",
  values: {
    NO_CONTROL: { description: "At 100%, nobody is left to compare with." },
    NO_VALUES: {
      description: "No run so far carries it, as with a cost or a score that workers don't report.",
    },
    TOO_FEW_UNITS: { description: `An arm has fewer than ${LEAST_UNITS} units with it.` },
    NO_VARIATION: { description: "Every unit so far has the same value, as when none has failed yet." },
  } as const,
});

const GuardRef = builder.objectRef<Guard>("Guard").implement({
  description: "Ends a trial once a metric's whole interval is worse than it allows.",
  fields: (t) => ({
    metric: t.exposeString("metric", { description: METRIC }),
    tolerance: t.exposeFloat("tolerance", { description: TOLERANCE }),
  }),
});

const BOUND =
  "bound of trial minus control, which holds however often it is read. Null where `noBounds` says why.";

const MetricComparisonRef = builder.objectRef<Comparison>("MetricComparison").implement({
  description:
    "One metric in both arms. Each unit's runs are averaged first, and cancelled runs are left out.",
  fields: (t) => ({
    metric: t.exposeString("metric", { description: METRIC }),
    higherIsBetter: t.boolean({
      description: "True for a score.",
      resolve: ({ metric }) => isHigherBetter(metric),
    }),
    control: t.float({
      nullable: true,
      description: "The control's mean.",
      resolve: (it) => it.control?.mean,
    }),
    trial: t.float({ nullable: true, description: "The trial arm's mean.", resolve: (it) => it.trial?.mean }),
    controlUnits: t.int({
      description: "How many units that is of.",
      resolve: (it) => it.control?.units ?? 0,
    }),
    trialUnits: t.int({ description: "The same for the trial arm.", resolve: (it) => it.trial?.units ?? 0 }),
    low: t.exposeFloat("low", { nullable: true, description: `The lower ${BOUND}` }),
    high: t.exposeFloat("high", { nullable: true, description: `The upper ${BOUND}` }),
    noBounds: t.expose("noBounds", {
      type: NoBounds,
      nullable: true,
      description: "Null where it has bounds.",
    }),
    verdict: t.expose("verdict", { type: MetricVerdict, description: "`UNCLEAR` without bounds." }),
    tolerance: t.exposeFloat("tolerance", {
      nullable: true,
      description: "Its guard's. Null without a guard.",
    }),
  }),
});

const TrialRef = builder.objectRef<ShownTrial>("Trial").implement({
  description: "A proposal served to some of the units, with how their runs compare.",
  fields: (t) => ({
    projects: t.idList({
      nullable: true,
      description: "Where it is served. Null for all.",
      resolve: (it) => it.projects(),
    }),
    excludedProjects: t.idList({
      description:
        "Projects that left it, because a change of their own conflicts with it or their own runs broke a guard.",
      resolve: (trial) => trial.excludedProjects(),
    }),
    percent: t.exposeFloat("percent", { description: "Of the units." }),
    guards: t.expose("guards", { type: [GuardRef], description: "What ends it by itself." }),
    pausedGuards: t.expose("pausedGuards", {
      type: [GuardRef],
      description:
        "At 100%, where no guard can act, those that it has again once it is lowered. Otherwise empty.",
    }),
    since: t.field({
      type: "DateTime",
      description: "When the projects or the percent were last set. Results count from then.",
      resolve: ({ since }) => new Date(since),
    }),
    endedAt: t.field({
      type: "DateTime",
      nullable: true,
      description: "Null while it runs.",
      resolve: ({ endedAt }) => (endedAt === null ? null : new Date(endedAt)),
    }),
    end: t.expose("end", { type: TrialEnd, nullable: true, description: "Null while it runs." }),
    reason: t.exposeString("reason", {
      nullable: true,
      description: "Why it ended, in a sentence with the figures.",
    }),
    outdated: t.exposeBoolean("outdated", {
      description:
        "The proposal's changes have been edited since, so these results aren't of what it holds now.",
    }),
    control: t.field({
      type: RunStatsRef,
      description: "The control's ended runs.",
      resolve: (trial) => trial.figure("control"),
    }),
    trial: t.field({
      type: RunStatsRef,
      description: "The trial arm's ended runs.",
      resolve: (trial) => trial.figure("trial"),
    }),
    runsWithoutUnit: t.int({
      description:
        "Runs that it would have changed, but that count in neither arm: they had no subject and no task, or their config was read without their subject.",
      resolve: (trial) => trial.figure("runsWithoutUnit"),
    }),
    metrics: t.field({
      type: [MetricComparisonRef],
      description:
        "The failure rate, duration, cost and tokens, then the guarded scores, then the commonest others.",
      resolve: (trial) => trial.metrics(),
    }),
  }),
});

builder.objectField(ProposalRef, "trial", (t) =>
  t.field({
    type: TrialRef,
    nullable: true,
    description: "The latest trial.",
    resolve: (proposal, _args, context) => shownTrial(context, proposal),
  }),
);

const GuardInput = builder.inputType("GuardInput", {
  description: "A guard to set.",
  fields: (t) => ({
    metric: t.string({ required: true, description: METRIC }),
    tolerance: t.float({ description: `${TOLERANCE} 0 unless given.` }),
  }),
});

mutation("setTrial", {
  description:
    "Starts a trial, or changes the one under way. It takes the approvals and the rights of a release, and warns with `TRIALS_OVERLAP`. Other projects or another percent start the results afresh.",
  input: (t) => ({
    proposal: t.int(PROPOSAL),
    projects: t.idList({ description: "Where to serve it. Null for all, as a new trial has unless given." }),
    percent: t.float({
      required: true,
      description: "Of the units, from 0.01 to 100. Raising it keeps all who were in.",
    }),
    guards: t.field({
      type: [GuardInput],
      description:
        "Below 100%, the failure rate unless given, or those that the trial under way has. An empty list sets none. At 100% there can be none.",
    }),
  }),
  dryRun: true,
  payload: ProposalPayload,
  needs: "edit",
  plan: (changes, input, context) => setTrial(changes, input, context),
});

mutation("stopTrial", {
  description:
    "Puts everyone back on the control, and leaves the proposal open. It needs no approval, and takes the right to make one of the changes.",
  input: (t) => ({ proposal: t.int(PROPOSAL) }),
  with: ["note"],
  payload: ProposalPayload,
  needs: "edit",
  plan: (changes, input) => stopTrial(changes, input),
});
