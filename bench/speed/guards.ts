import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient, type Client } from "@reins/client";
import type { Reins } from "@reins/testkit";
import { asWorker } from "./requests.ts";
import { figure, median, type Row } from "./table.ts";
import { addProposals, SCORE, withCopyOf } from "./trial-site.ts";

/** A guard judges a metric from so many units in each arm. */
const FEWEST_UNITS = 30;
const BETWEEN_RUNS_MS = 300;
const LONGEST_WAIT_MS = 120_000;

interface Answer<Trial> {
  proposal: { trial: Trial };
}

/** One trial after the other gets its runs, and is stopped. */
export function measureGuards(site: Reins): Promise<Row[]> {
  return withCopyOf(site, async (reins) => {
    await addProposals(reins);
    const client = createClient(await asWorker(reins));
    try {
      return [
        ...(await measureGuard(reins, client, "p0", 100_000)),
        ...(await measureGuard(reins, client, "p1", 1_000_000)),
      ];
    } finally {
      await client.close();
    }
  });
}

async function measureGuard(reins: Reins, client: Client, project: string, runs: number): Promise<Row[]> {
  const { trial } = await client.config({ project });
  assert.ok(trial, `Project ${project} is under no trial.`);
  const record = recorderOfBadRuns(client, project);
  await record();
  await copyRun(reins, trial.proposal, runs);

  const reads: number[] = [];
  for (let round = 0; round < 3; round++) reads.push(await timeMetrics(reins, trial.proposal, runs));
  const size = `${runs.toLocaleString("en")} runs`;
  return Object.entries({
    [`from the run that settles a guard to its stop, with ${size}`]: await timeStop(
      reins,
      trial.proposal,
      record,
    ),
    [`\`Trial.metrics\` of ${size}`]: median(reads),
  }).map(([what, result]) => ({
    what,
    reins: Number.isFinite(result) ? figure(result, " ms") : "timed out",
    result,
  }));
}

/** Infinity where the server gives up. */
async function timeMetrics(reins: Reins, proposal: number, runs: number): Promise<number> {
  const start = performance.now();
  const { data, errors } = await reins.request<Answer<{ metrics: { controlUnits: number }[] }>>(
    `{ proposal(number: ${proposal}) { trial { metrics { controlUnits } } } }`,
  );
  if (errors?.[0]?.extensions?.code === "UNAVAILABLE") return Infinity;
  assert.equal(data?.proposal.trial.metrics[0]?.controlUnits, runs / 2, JSON.stringify(errors));
  return performance.now() - start;
}

/** Runs with a bad score arrive one by one, which keeps the guard looking. The thirtieth settles it. */
async function timeStop(reins: Reins, proposal: number, record: () => Promise<void>): Promise<number> {
  async function isStopped(): Promise<boolean> {
    const query = `{ proposal(number: ${proposal}) { trial { end } } }`;
    return (await reins.query<Answer<{ end: string | null }>>(query)).proposal.trial.end === "GUARD";
  }

  for (let units = 2; units < FEWEST_UNITS; units++) await Promise.all([record(), sleep(BETWEEN_RUNS_MS)]);
  assert.ok(!(await isStopped()), "The guard stopped the trial too soon.");
  await record();
  const settledAt = performance.now();
  while (!(await isStopped())) {
    if (performance.now() - settledAt > LONGEST_WAIT_MS) return Infinity;
    await sleep(25);
  }
  return performance.now() - settledAt;
}

/** Each call stores a run with a score of 0, for a new subject in the trial arm. */
function recorderOfBadRuns(client: Client, project: string): () => Promise<void> {
  let customers = 0;
  return async () => {
    const scope = { project, subject: "" };
    do scope.subject = `customer-${customers++}`;
    while ((await client.config(scope)).trial?.arm === "CONTROL");
    await client.recordRun(scope, (run) => {
      run.addUsage({ inputTokens: 2000, outputTokens: 200 }, { cost: 0.01 });
      run.addScores({ [SCORE]: 0 });
    });
    await client.flush();
  };
}

/** Copies the trial's one run straight into the table, each time for another subject. Only the control's get a score. */
async function copyRun(reins: Reins, proposal: number, copies: number): Promise<void> {
  const source = `reins.runs where proposal = ${proposal}`;
  const differences: Record<string, string> = {
    id: "md5(id || n)",
    idempotency_key: "md5(id || n)",
    subject: "'earlier-' || n",
    start_position: "n",
    arm: "case when n % 2 = 0 then 'TRIAL' else 'CONTROL' end",
    status: "case when n % 40 < 2 then 'FAILED' else 'SUCCEEDED' end",
    scores: `(case when n % 2 = 0 then '[]' else '[{"name":"${SCORE}","value":' || (n % 10 > 1)::int || '}]' end)::json`,
  };
  const [run = {}] = await reins.sql<object>(`select * from ${source}`);
  const columns = Object.keys(run);
  await reins.sql(`
    insert into reins.runs (${columns.join(", ")})
    select ${columns.map((name) => differences[name] ?? name).join(", ")}
    from generate_series(1, ${copies}) n, ${source}`);
  await reins.sql("vacuum analyze reins.runs");
}
