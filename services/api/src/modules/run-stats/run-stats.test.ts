import { sized } from "@reins/testkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ownScene, sharedScene } from "../../../test/scene.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const RETENTION_DAYS = 3;

const FIELDS = `projectKey blueprintKey blueprintVersion profileKey model period runs failed cancelled medianMs p95Ms
  inputTokens outputTokens cost runsWithoutCost scores { name count mean }`;

async function statsOf(scene, args = {}, fields = FIELDS) {
  const query = `query ($project: ID, $list: ID, $blueprint: ID, $since: DateTime, $until: DateTime,
    $groupBy: [RunGrouping!], $orderBy: RunStatsOrder, $first: Int) {
    runStats(project: $project, list: $list, blueprint: $blueprint, since: $since, until: $until,
      groupBy: $groupBy, orderBy: $orderBy, first: $first) { ${fields} } }`;
  return (await scene.query(query, args)).runStats;
}

const iso = (time) => (time === null ? null : new Date(time).toISOString());
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const KEYS = {
  PROJECT: (run) => ({ projectKey: run.project }),
  BLUEPRINT: (run) => ({ blueprintKey: run.blueprint }),
  VERSION: (run) => ({ blueprintVersion: run.config.agent.blueprintVersion }),
  PROFILE: (run) => ({ profileKey: run.config.agent.profileKey }),
  MODEL: (run) => ({ model: run.config.model }),
  DAY: (run) => ({ period: iso(run.start - (run.start % DAY)) }),
  HOUR: (run) => ({ period: iso(run.start - (run.start % HOUR)) }),
};
const NO_KEYS = {
  ...{ projectKey: null, blueprintKey: null, blueprintVersion: null },
  ...{ profileKey: null, model: null, period: null },
};

function nearPercentile(durations, fraction) {
  if (durations.length === 0) return null;
  const sorted = durations.toSorted((a, b) => a - b);
  const rank = fraction * (sorted.length - 1);
  const exact = sorted[Math.floor(rank)] * (1 - (rank % 1)) + sorted[Math.ceil(rank)] * (rank % 1);
  return expect.toSatisfy((found) => Math.abs(found - exact) <= exact * 0.02, `within 2% of ${exact}`);
}

/** What `runStats` must say, counted run by run. */
function plainCount(runs, { project, list, blueprint, since, until, groupBy }) {
  const groups = new Map(groupBy.length === 0 ? [[JSON.stringify(NO_KEYS), []]] : []);
  for (const run of runs) {
    const isAsked = Object.entries({ project, list, blueprint }).every(
      ([name, key]) => !key || run[name] === key,
    );
    if (!isAsked || run.start < (since ?? 0) || run.start >= (until ?? Infinity)) continue;
    const asked = Object.keys(KEYS).filter((name) => groupBy.includes(name));
    const key = JSON.stringify(Object.assign({ ...NO_KEYS }, ...asked.map((name) => KEYS[name](run))));
    groups.set(key, [...(groups.get(key) ?? []), run]);
  }
  return [...groups].map(([key, own]) => {
    const cents = own.flatMap(({ usage }) => usage?.cents ?? []);
    const durations = own.map(({ duration }) => duration);
    const names = [...new Set(own.flatMap(({ scores }) => Object.keys(scores)))].sort();
    return {
      ...JSON.parse(key),
      runs: own.length,
      failed: own.filter(({ outcome }) => outcome === "FAILED").length,
      cancelled: own.filter(({ outcome }) => outcome === "CANCELLED").length,
      medianMs: nearPercentile(durations, 0.5),
      p95Ms: nearPercentile(durations, 0.95),
      inputTokens: sum(own.map(({ usage }) => usage?.inputTokens ?? 0)),
      outputTokens: sum(own.map(({ usage }) => usage?.outputTokens ?? 0)),
      cost: cents.length === 0 ? null : sum(cents) / 100,
      runsWithoutCost: own.length - cents.length,
      scores: names.map((name) => {
        const values = own.flatMap(({ scores }) => scores[name] ?? []);
        return { name, count: values.length, mean: expect.closeTo(sum(values) / values.length, 9) };
      }),
    };
  });
}

const scoresOf = (scores) => Object.entries(scores).map(([name, value]) => ({ name, value }));

function resultsOf({ outcome, usage, scores }) {
  const { cents, ...tokens } = usage ?? {};
  return {
    outcome,
    scores: scoresOf(scores),
    usage: usage && [{ ...tokens, cost: cents === null ? null : cents / 100 }],
  };
}

it("statistics equal a plain count over random runs, with late scores, repeats, retention and erasing", async () => {
  const seed = 16;
  const scene = await ownScene({ env: { REINS_RUN_RETENTION_DAYS: String(RETENTION_DAYS) } });
  const now = Date.now();
  const projects = [await scene.project("a"), await scene.project("b"), await scene.project("gone")];
  const agents = [(await scene.register({ model: "opus" })).key, (await scene.register()).key];
  await scene.write("saveProfile", { project: "a", blueprint: agents[0], model: "haiku" });

  const orNull = (arbitrary) => fc.option(arbitrary, { freq: 3 });
  const scores = fc.dictionary(
    fc.constantFrom("fit", "tone"),
    fc.integer({ min: -20, max: 20 }).map((it) => it / 10),
  );
  const anyTime = fc.integer({ min: now - 4 * DAY, max: now - HOUR });
  // No run ends so near the edge of the retention that it crosses it during the test.
  const time = fc
    .oneof(
      anyTime,
      anyTime.map((it) => it - (it % HOUR)),
      anyTime.map((it) => it - (it % DAY)),
    )
    .filter((it) => Math.abs(now - RETENTION_DAYS * DAY - it) > HOUR);
  const anyRun = fc.record({
    project: fc.constantFrom(...projects),
    list: orNull(fc.constant("inbox")),
    blueprint: fc.constantFrom(...agents),
    subject: orNull(fc.constantFrom("ada", "bo", "cy")),
    start: time,
    duration: fc.oneof(fc.nat(20), fc.nat(600_000)),
    outcome: fc.constantFrom("SUCCEEDED", "SUCCEEDED", "FAILED", "CANCELLED"),
    usage: orNull(
      fc.record({ inputTokens: fc.nat(2e9), outputTokens: fc.nat(5000), cents: orNull(fc.nat(999)) }),
    ),
    scores,
  });
  const question = fc.record({
    project: fc.constantFrom(null, null, "a"),
    list: fc.constantFrom(null, null, null, "inbox"),
    blueprint: fc.constantFrom(null, null, agents[0]),
    range: fc.tuple(orNull(time), orNull(time)),
    groupBy: fc.subarray(Object.keys(KEYS), { maxLength: 3 }),
  });

  let runs = [];
  let round = 0;
  async function expectPlainCount() {
    for (const { range, ...asked } of fc.sample(question, {
      seed: seed + round++,
      numRuns: sized(6, 200),
    })) {
      if (asked.list) asked.project = "a";
      const [since, until] = range.includes(null) ? range : range.toSorted((x, y) => x - y);
      const found = await statsOf(scene, { ...asked, since: iso(since), until: iso(until) });
      const expected = plainCount(runs, { ...asked, since, until });
      const keyOf = (row) => JSON.stringify(Object.keys(NO_KEYS).map((name) => row[name]));
      const inOrder = (rows) => rows.toSorted((x, y) => keyOf(x).localeCompare(keyOf(y)));
      expect(inOrder(found), JSON.stringify({ ...asked, since, until })).toEqual(inOrder(expected));
    }
  }

  async function add(count) {
    const configs = new Map();
    const added = [];
    for (const run of fc.sample(anyRun, { seed: seed + round++, numRuns: count })) {
      const request = { project: run.project, list: run.list, blueprint: run.blueprint };
      const asked = JSON.stringify(request);
      const fields = "revision templateHash model agent { blueprintVersion profileKey }";
      if (!configs.has(asked)) configs.set(asked, await scene.config(request, fields));
      const config = configs.get(asked);
      const sent = {
        ...{
          ...request,
          ...resultsOf(run),
          subject: run.subject,
          idempotencyKey: `${round} ${added.length}`,
        },
        ...{ revision: config.revision, templateHash: config.templateHash },
        ...{ startedAt: iso(run.start), finishedAt: iso(run.start + run.duration) },
      };
      added.push({ ...run, config, sent });
    }
    for (const batch of [added.slice(0, count * 0.7), added.slice(count * 0.4)])
      expect((await scene.write("recordRuns", { runs: batch.map(({ sent }) => sent) })).warnings).toEqual([]);
    runs.push(...added.filter(({ start }) => start > now - RETENTION_DAYS * DAY));
    await expect
      .poll(async () => (await scene.query("{ runs { totalCount } }")).runs.totalCount, { timeout: 20_000 })
      .toBe(runs.length);
  }

  await add(sized(150, 500));
  await expectPlainCount();

  await scene.register({ key: agents[0], prompt: "New.", model: "sonnet", makeCurrent: true });
  await add(sized(150, 500));
  for (const [index, late] of fc.sample(scores, { seed, numRuns: 25 }).entries()) {
    const run = runs[index * 7];
    const { project, idempotencyKey } = run.sent;
    await scene.write("scoreRun", { project, idempotencyKey, scores: scoresOf(late) });
    run.scores = { ...run.scores, ...late };
  }
  for (const run of fc.sample(anyRun, { seed, numRuns: 6 })) {
    const { project, list, blueprint, subject } = run;
    const { id } = (await scene.write("startRun", { project, list, blueprint, subject }, "run { id }")).run;
    await scene.write("finishRun", {
      id,
      outcome: run.outcome,
      usage: [{ inputTokens: 1, outputTokens: 1 }],
    });
    const fields = "run { startedAt durationMs config { model agent { blueprintVersion profileKey } } }";
    const { run: stored } = await scene.write(
      "finishRun",
      { id, ...resultsOf(run), usage: resultsOf(run).usage ?? [] },
      fields,
    );
    runs.push({
      ...run,
      config: stored.config,
      start: Date.parse(stored.startedAt),
      duration: stored.durationMs,
    });
  }
  await scene.write("startRun", { project: "a", blueprint: agents[0] });
  await expectPlainCount();

  await scene.write("eraseSubject", { subject: "ada" });
  await scene.write("eraseSubject", { subject: "bo", project: "a" });
  await scene.write("eraseProject", { key: "gone", confirm: "gone" });
  runs = runs.filter(
    ({ project, subject }) =>
      project !== "gone" && subject !== "ada" && !(subject === "bo" && project === "a"),
  );
  await expectPlainCount();
});

describe("runStats", () => {
  const scene = sharedScene();

  it("counts only what a limited token may see, and an expired run as failed until it is finished", async () => {
    const [ours, theirs] = [await scene.project(), await scene.project()];
    for (const project of [theirs, undefined]) await scene.record({ project });
    const { run } = await scene.write("startRun", { project: ours, leaseSeconds: 1 }, "run { id }");
    const customer = await scene.as({ role: "VIEWER", projects: [ours] });
    const counts = () => statsOf(customer, {}, "runs failed");
    await expect.poll(counts, { timeout: 20_000 }).toEqual([{ runs: 1, failed: 1 }]);
    await scene.write("finishRun", { id: run.id, outcome: "SUCCEEDED" });
    expect(await counts()).toEqual([{ runs: 1, failed: 0 }]);
    await expect(statsOf(customer, { project: theirs })).rejects.toThrow(/doesn't exist/);
  });

  it("puts the oldest period first, then the largest group, and cuts the list only when told to", async () => {
    const project = await scene.project();
    const [cheap, dear] = [(await scene.register()).key, (await scene.register()).key];
    const record = (blueprint, day, cost) =>
      scene.record({
        ...{ project, blueprint, startedAt: `2026-03-0${day}T12:00:00.000Z` },
        usage: [{ inputTokens: 1, outputTokens: 1, cost }],
      });
    for (const [blueprint, day, cost] of [
      [cheap, 2, 1],
      [cheap, 2, 1],
      [dear, 2, 5],
      [dear, 1, 5],
      [cheap, 3, 1],
    ])
      await record(blueprint, day, cost);
    const order = async (args) =>
      (await statsOf(scene, { project, ...args }, "blueprintKey")).map((it) => it.blueprintKey);
    expect(await order({ groupBy: ["DAY", "BLUEPRINT"] })).toEqual([dear, cheap, dear, cheap]);
    expect(await order({ groupBy: ["BLUEPRINT"], first: 1 })).toEqual([cheap]);
    expect(await order({ groupBy: ["BLUEPRINT"], first: 1, orderBy: "COST" })).toEqual([dear]);
    await expect(order({ first: 10_001 })).rejects.toThrow(/10000 groups/);
    await expect(order({ since: iso(2), until: iso(1) })).rejects.toThrow(/is before since/);
  });
});
