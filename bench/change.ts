// Times the impact of a global edit, a page of history and a read of the past, on a large site in PostgreSQL.
// It checks every answer, and fails when one is wrong or a goal is missed.
// Run with: npm run bench:change
import assert from "node:assert/strict";
import { startReins, type Reins } from "@reins/testkit";
import { buildLargeSite, LISTS, OVERRIDDEN, projectOf, PROJECTS, TASKS, type Site } from "./large-site.ts";

const IMPACT_GOAL_MS = 1000;
const READ_GOAL_RATIO = 5;
const IMPACT_ROUNDS = 7;
const WARM_UP_READS = 200;
const TIMED_READS = 500;
/** What `<reins-history>` asks for at a time. */
const PAGE = 25;

const CONFIG = `query ($project: ID, $task: ID, $asOf: Revision) {
  effectiveConfig(project: $project, task: $task, asOf: $asOf) { hash model systemPrompt values }
}`;
const HISTORY = `query ($project: ID, $task: ID, $first: Int) {
  history(project: $project, task: $task, first: $first) {
    nodes { revision at actor note changes(first: 3) { totalCount nodes { kind action projectKey listKey taskKey differences { path before after } } } }
  }
}`;
const IMPACT = `mutation ($input: SetGlobalOverrideInput!) {
  setGlobalOverride(input: $input) {
    impact { changed shielded changedTasks shieldedTasks targets { projectKey differences { path after } } }
  }
}`;

interface Impact {
  targets: { differences: object[] }[];
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

async function milliseconds(work: () => Promise<void>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

interface GlobalEdit {
  input: (round: number) => object;
  /** How many projects it changes, each with all its lists and all but the shielded tasks. */
  projects: number;
  shielded: number;
}

const modelEdit = { projects: PROJECTS, shielded: OVERRIDDEN / 2 };
const EDITS: Record<string, GlobalEdit> = {
  "model, dry run": { ...modelEdit, input: (round) => ({ model: `model-${round}`, dryRun: true }) },
  "model, written": { ...modelEdit, input: (round) => ({ model: `model-${round}` }) },
  // The hardest kind, as each task's own settings have to be merged again.
  "locked agent, dry run": {
    // One project has that agent already.
    projects: PROJECTS - 1,
    shielded: 0,
    input: (round) => ({ agent: { blueprint: `agent-${round}` }, locks: ["/agent"], dryRun: true }),
  },
};

async function globalEdit(
  reins: Reins,
  { input, projects, shielded }: GlobalEdit,
  round: number,
): Promise<void> {
  const { setGlobalOverride } = await reins.query<{ setGlobalOverride: { impact: Impact } }>(IMPACT, {
    input: input(round),
  });
  const { targets, ...counts } = setGlobalOverride.impact;
  const changedTasks = (projects * TASKS) / PROJECTS - shielded;
  const changed = projects + (projects * LISTS) / PROJECTS + changedTasks;
  assert.deepEqual(counts, { changed, shielded, changedTasks, shieldedTasks: shielded });
  assert.equal(targets.filter(({ differences }) => differences.length > 0).length, 100);
}

/** Each takes a task with an override. No task is asked for twice, so that no cache can answer. */
function readsOf(reins: Reins, site: Site): Record<string, (task: number) => Promise<void>> {
  async function config(task: number, round: number, asOf?: number): Promise<void> {
    const variables = { project: projectOf(task), task: `t${task}`, asOf };
    const { effectiveConfig } = await reins.query<{ effectiveConfig: { systemPrompt: string } }>(
      CONFIG,
      variables,
    );
    assert.ok(effectiveConfig.systemPrompt.endsWith(`Task ${task}, edit ${round}`));
  }
  async function history(filter: object, newest: number, first = PAGE): Promise<void> {
    const { history } = await reins.query<{ history: { nodes: { revision: number }[] } }>(HISTORY, {
      ...filter,
      first,
    });
    assert.deepEqual(
      [history.nodes.length, history.nodes[0]?.revision],
      [first, site.revisionOf(newest, site.rounds - 1)],
    );
  }
  const lastInProject = (task: number): number => task - (task % (TASKS / PROJECTS)) + TASKS / PROJECTS - 10;
  return {
    "a current read, uncached": (task) => config(task, site.rounds - 1),
    "asOf, anywhere in the log": (task) => {
      const round = (task / 10) % site.rounds;
      return config(task, round, site.revisionOf(task, round));
    },
    [`history, ${PAGE} of all`]: () => history({}, TASKS - 10),
    [`history, ${PAGE} of a project`]: (task) => history({ project: projectOf(task) }, lastInProject(task)),
    [`history, ${PAGE} of a task`]: (task) => history({ project: projectOf(task), task: `t${task}` }, task),
    "history, 100 of all": () => history({}, TASKS - 10, 100),
  };
}

function report(label: string, figure: string, isMet: boolean): void {
  console.log(`${label.padEnd(32)}${figure}${isMet ? "" : "  misses its goal"}`);
  if (!isMet) process.exitCode = 1;
}

async function measureReads(reins: Reins, site: Site): Promise<void> {
  const reads = Object.entries(readsOf(reins, site)).map(([label, read]) => ({
    label,
    read,
    times: [] as number[],
  }));
  // In turns, so that whatever else the machine does falls on all alike.
  for (let turn = 0; turn < WARM_UP_READS + TIMED_READS; turn++) {
    for (const [index, { read, times }] of reads.entries()) {
      const task = (((turn * reads.length + index) * 7919) % OVERRIDDEN) * 10;
      times.push(await milliseconds(() => read(task)));
    }
  }
  const medians = reads.map(({ label, times }) => ({ label, time: median(times.slice(WARM_UP_READS)) }));
  for (const { label, time } of medians) {
    const ratio = time / (medians[0]?.time ?? NaN);
    report(label, `${time.toFixed(2).padStart(8)} ms  ${ratio.toFixed(2)}x`, ratio <= READ_GOAL_RATIO);
  }
}

async function measureImpact(reins: Reins): Promise<void> {
  for (const [label, edit] of Object.entries(EDITS)) {
    const times: number[] = [];
    for (let round = 0; round < IMPACT_ROUNDS; round++) {
      times.push(await milliseconds(() => globalEdit(reins, edit, round)));
    }
    const figure = `${median(times).toFixed(0).padStart(8)} ms  (slowest ${Math.max(...times).toFixed(0)})`;
    report(`impact: ${label}`, figure, median(times) < IMPACT_GOAL_MS);
  }
}

const reins = await startReins({ database: "postgres" });
try {
  console.log("Writing the site, which takes a minute or two…");
  const site = await buildLargeSite(reins);
  const [logged] = await reins.sql<{ count: string }>("select count(*) from reins.changes");
  console.log(`${TASKS} tasks, ${OVERRIDDEN} with overrides, ${logged?.count} logged changes. Medians:`);
  await measureReads(reins, site);
  await measureImpact(reins);
} finally {
  await reins.stop();
}
