import { randomLcg, randomLogNormal } from "d3-random";
import type { Fields } from "./projects.ts";
import { DAY_MS, linkingInstead, quotingEverything, TRIAL_STARTS_AT } from "./story.ts";

/** A task with the config that it had for a while. */
export interface Job {
  project: string;
  task: string;
  title: string;
  blueprint: string;
  revision: number;
  templateHash: string;
}

interface Habits {
  /** Of one task, on a working day. */
  runsADay: number;
  seconds: number;
  inputTokens: number;
  outputTokens: number;
  failureRate: number;
  score: { name: string; mean: number };
}

const CODING: Habits = {
  runsADay: 5,
  seconds: 24,
  inputTokens: 30_000,
  outputTokens: 2_200,
  failureRate: 0.04,
  score: { name: "quality", mean: 0.82 },
};
const ANSWERING: Habits = {
  runsADay: 22,
  seconds: 3.5,
  inputTokens: 14_000,
  outputTokens: 420,
  failureRate: 0.02,
  score: { name: "helpful", mean: 0.88 },
};
const QUOTING: Habits = {
  ...ANSWERING,
  seconds: 9,
  outputTokens: 760,
  failureRate: 0.34,
  score: { name: "helpful", mean: 0.61 },
};

const quality = (mean: number): Habits["score"] => ({ name: "quality", mean });
const HABITS: Record<string, Habits> = {
  support: ANSWERING,
  reviewer: {
    ...CODING,
    runsADay: 14,
    seconds: 12,
    inputTokens: 12_000,
    outputTokens: 700,
    score: quality(0.87),
  },
  planner: { ...CODING, runsADay: 8, seconds: 19, inputTokens: 18_000, score: quality(0.79) },
  researcher: { ...CODING, seconds: 31, inputTokens: 70_000, score: quality(0.74) },
  "release-notes": {
    ...CODING,
    runsADay: 3,
    seconds: 6,
    inputTokens: 5_000,
    outputTokens: 500,
    score: quality(0.91),
  },
};

const OVERLOADED = { name: "APIError", message: "The model is overloaded. Try again later." };
const CUT_OFF = {
  name: "OutputLimitError",
  message: "The answer was cut off at 800 tokens, in the middle of a quote.",
};

/** Seeded, so that every start tells the same story. */
const random = randomLcg(0.16);
const spread = randomLogNormal.source(random)(0, 0.35);

/** The inputs of `recordRuns` for one job between two times. */
export function madeUpRuns(job: Job, since: number, until: number): Fields[] {
  const habits = habitsOf(job.blueprint, since);
  const candidates = Math.round((2 * habits.runsADay * (until - since)) / DAY_MS);
  return Array.from({ length: candidates }, () => Math.floor(since + random() * (until - since)))
    .filter((start) => random() < busynessAt(start))
    .map((start, index) => runOf(job, habits, start, index));
}

/** The run with this index in an arm of the demo's trial, where the smaller model answers sooner. */
export function madeUpTrialRun(job: Job, arm: "CONTROL" | "TRIAL", index: number): Fields {
  // Not left to chance, which could make a guard stop the trial.
  const failureRate = index % 20 === 0 ? 1 : 0;
  const habits = { ...ANSWERING, failureRate, seconds: arm === "TRIAL" ? 2.4 : ANSWERING.seconds };
  const since = TRIAL_STARTS_AT + 60_000;
  return runOf(job, habits, Math.floor(since + random() * (Date.now() - since)), index);
}

export function madeUpUsage(blueprint: string | undefined): ReturnType<typeof usageOf> {
  return usageOf(habitsOf(blueprint, Date.now()));
}

function habitsOf(blueprint: string | undefined, at: number): Habits {
  const isQuoting = blueprint === "support" && at >= quotingEverything.at && at < linkingInstead.at;
  return isQuoting ? QUOTING : (HABITS[blueprint ?? ""] ?? CODING);
}

/** From 0 to 1: highest in the early afternoon, and lower at weekends. */
function busynessAt(time: number): number {
  const ofDay = 0.55 - 0.4 * Math.cos(2 * Math.PI * ((time % DAY_MS) / DAY_MS - 0.05));
  return [0, 6].includes(new Date(time).getUTCDay()) ? 0.7 * ofDay : ofDay;
}

function runOf(
  { project, task, title, revision, templateHash }: Job,
  habits: Habits,
  start: number,
  index: number,
): Fields {
  const hasFailed = random() < habits.failureRate;
  const end = Math.min(start + habits.seconds * 1000 * spread(), Date.now());
  const score = Math.min(1, habits.score.mean + (random() - 0.5) / 4);
  return {
    ...{ project, task, revision, templateHash },
    idempotencyKey: `made-up-${task}-${start}-${index}`,
    title: `${title} (made up)`,
    metadata: { simulated: true },
    subject: project === "help-desk" ? `customer-${1 + Math.floor(random() * 60)}` : undefined,
    startedAt: new Date(start).toISOString(),
    finishedAt: new Date(end).toISOString(),
    outcome: hasFailed ? "FAILED" : "SUCCEEDED",
    usage: [usageOf(habits)],
    error: hasFailed ? (habits === QUOTING ? CUT_OFF : OVERLOADED) : undefined,
    scores: hasFailed ? [] : [{ name: habits.score.name, value: Number(score.toFixed(2)) }],
  };
}

function usageOf(habits: Habits): { inputTokens: number; cachedInputTokens: number; outputTokens: number } {
  const inputTokens = Math.round(habits.inputTokens * spread());
  return {
    inputTokens,
    cachedInputTokens: Math.round(inputTokens * 0.6),
    outputTokens: Math.round(habits.outputTokens * spread()),
  };
}
