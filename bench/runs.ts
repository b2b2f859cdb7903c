// Measures recording runs, their size, the overview and erasing, on PostgreSQL. It checks the answers, prints the
// table in docs/performance.md, and fails when a goal is missed.
// Run with: npm run bench:runs [-- recording overview erasing]
import assert from "node:assert/strict";
import { startPostgres, startReins, type Reins } from "@reins/testkit";
import { RunOverviewDocument } from "../services/admin-ui/src/elements/run-stats/generated/run-stats.ts";
import { buildSite, DAY_MS, DAYS, recordChats, startAndFinishChats, type Site } from "./runs/chats.ts";
import { bodyOf, post, range, WRITE } from "./speed/requests.ts";
import { figure, median, percentile, printTable, type Row } from "./speed/table.ts";

const FEW = 100_000;
const MANY = 1_000_000;
const PROJECTS = range(40, (index) => `project-${index}`);

async function withSite<Result>(projects: string[], use: (site: Site) => Promise<Result>): Promise<Result> {
  const reins = await startReins({ database: "postgres", ownProcess: true, env: { NODE_ENV: "production" } });
  try {
    return await use(await buildSite(reins, projects));
  } finally {
    await reins.stop();
  }
}

/** Of all tables, with their indexes, and with whatever dead rows they hold. */
async function storedBytes(reins: Reins): Promise<number> {
  const [row] = await reins.sql<{ bytes: string }>(`
    select sum(pg_total_relation_size(oid)) as bytes from pg_class
    where relnamespace = 'reins'::regnamespace and relkind = 'r'`);
  return Number(row?.bytes);
}

/** Does now what autovacuum and the checkpointer would otherwise do in the middle of a measurement. */
async function settle(reins: Reins): Promise<void> {
  for (const statement of ["vacuum analyze", "checkpoint"]) await reins.sql(statement);
}

function measureRecording(): Promise<Row[]> {
  return withSite(PROJECTS, async (site) => {
    async function bytesEach(count: number, store: () => Promise<number>): Promise<number> {
      const before = await storedBytes(site.reins);
      await store();
      return ((await storedBytes(site.reins)) - before) / count;
    }
    const plain = await bytesEach(FEW, () => recordChats(site, FEW));
    const variables = { name: "Ada Lovelace", ticket: "T-1234" };
    const filled = await bytesEach(FEW, () => recordChats(site, FEW, { variables }));
    const started = await bytesEach(5000, () => startAndFinishChats(site, 5000));

    const rounds = [];
    for (let round = 0; round < 5; round++)
      rounds.push({
        recorded: await recordChats(site, 30_000),
        started: await startAndFinishChats(site, 1000),
      });
    const [fast, slow] = [median(rounds.map((it) => it.recorded)), median(rounds.map((it) => it.started))];
    return [
      {
        what: "runs recorded",
        reins: figure(fast, "/s"),
        baseline: `started and finished, ${figure(slow, "/s")}`,
        result: fast / slow,
        goal: { atLeast: 10 },
      },
      {
        what: "stored for a recorded run",
        reins: figure(plain, " B"),
        result: plain,
        goal: { atMost: 1500 },
      },
      { what: "the same with two variables", reins: figure(filled, " B"), result: filled },
      {
        what: "stored for a run that is started and finished",
        reins: figure(started, " B"),
        result: started,
      },
    ];
  });
}

/** Sends what the console's first page does, and gives the milliseconds. */
async function timeOverview({ reins }: Site, runs: number, group: string): Promise<number> {
  const until = (Math.floor(Date.now() / DAY_MS) + 1) * DAY_MS;
  const variables = {
    ...{ since: new Date(until - (DAYS + 1) * DAY_MS), until: new Date(until) },
    ...{
      byPeriod: ["DAY"],
      byGroup: [group],
      byBoth: ["DAY", group],
      orderBy: "RUNS",
      groups: 21,
      cells: 3000,
    },
  };
  const begunAt = performance.now();
  const answer = await post(reins, bodyOf(String(RunOverviewDocument), variables));
  const time = performance.now() - begunAt;
  assert.equal((JSON.parse(answer) as { data: { total: { runs: number }[] } }).data.total[0]?.runs, runs);
  return time;
}

function measureOverview(): Promise<Row[]> {
  return withSite(PROJECTS, (small) =>
    withSite(PROJECTS, async (large) => {
      await recordChats(small, FEW);
      await recordChats(large, MANY);
      for (const { reins } of [small, large]) await settle(reins);
      const rows: Row[] = [];
      for (const [group, what] of [
        ["BLUEPRINT", "the overview of 1,000,000 runs"],
        ["PROJECT", "the same by project"],
      ] as const) {
        const times = [];
        // In turns, so that whatever else the machine does falls on both alike.
        for (let turn = 0; turn < 31; turn++)
          times.push({
            few: await timeOverview(small, FEW, group),
            many: await timeOverview(large, MANY, group),
          });
        const [few, many] = [median(times.map((it) => it.few)), median(times.map((it) => it.many))];
        const baseline = `100,000 runs, ${figure(few, " ms")}`;
        rows.push({ what, reins: figure(many, " ms"), baseline, result: many / few, goal: { atMost: 3 } });
      }
      return rows;
    }),
  );
}

function measureErasing(): Promise<Row[]> {
  return withSite(["leaving"], async (site) => {
    const { reins } = site;
    await recordChats(site, MANY);
    await reins.query(`mutation { saveProject(input: { key: "staying" }) { revision } }`);
    await settle(reins);

    let serial = 0;
    async function writeWhile(goesOn: (count: number) => boolean): Promise<number[]> {
      const times = [];
      while (goesOn(times.length)) {
        const input = { project: "staying", task: `t${serial % 100}`, instructions: `Edit ${serial++}.` };
        const begunAt = performance.now();
        await post(reins, bodyOf(WRITE, { input }));
        times.push(performance.now() - begunAt);
      }
      return times;
    }
    await writeWhile((count) => count < 2000);
    const calm = percentile(await writeWhile((count) => count < 5000), 0.99);

    let seconds: number | undefined;
    const [times] = await Promise.all([
      writeWhile(() => seconds === undefined),
      erase(reins).then(
        (took) => (seconds = took),
        (error: unknown) => ((seconds = NaN), Promise.reject(error as Error)),
      ),
    ]);
    const busy = percentile(times, 0.99);
    return [
      {
        what: "another project's writes while 1,000,000 runs are erased, p99",
        reins: figure(busy, " ms"),
        baseline: `before that, ${figure(calm, " ms")}`,
        result: busy / calm,
        goal: { atMost: 3 },
      },
      { what: "the slowest of those writes", reins: figure(percentile(times, 1), " ms"), result: 0 },
      { what: "until that erasure is done", reins: figure(seconds ?? NaN, " s"), result: 0 },
    ];
  });
}

/** Gives the seconds until it is done. */
async function erase(reins: Reins): Promise<number> {
  const begunAt = performance.now();
  const { eraseProject } = await reins.query<{ eraseProject: { runs: number } }>(
    `mutation { eraseProject(input: { key: "leaving", confirm: "leaving" }) { runs } }`,
  );
  assert.equal(eraseProject.runs, MANY);
  while (!JSON.stringify(await reins.query("{ erasures { nodes { done } } }")).includes("true")) {
    assert.ok(performance.now() - begunAt < 1_800_000, "The erasure isn't done after half an hour.");
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
  const seconds = (performance.now() - begunAt) / 1000;
  assert.deepEqual(await reins.sql("select from reins.runs limit 1"), []);
  return seconds;
}

const MEASURES = { recording: measureRecording, overview: measureOverview, erasing: measureErasing };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in MEASURES));
if (unknown)
  throw new Error(`There is no measure "${unknown}". There are: ${Object.keys(MEASURES).join(", ")}.`);

const postgres = await startPostgres({ durable: true });
process.env.REINS_TEST_DATABASE_URL = postgres.url;
try {
  const rows: Row[] = [];
  for (const [name, measure] of Object.entries(MEASURES)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    console.error(`Measuring ${name}…`);
    rows.push(...(await measure()));
  }
  printTable(rows);
} finally {
  await postgres.stop();
}
