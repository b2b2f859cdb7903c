import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import pg from "pg";
import { expect, it, onTestFinished } from "vitest";
import { backUp, restore } from "../../../test/backups.ts";
import { Copy, listRecords } from "../../../test/copies.ts";
import {
  eraseProject,
  eraseSubject,
  markedProject,
  markedRuns,
  registerVault,
  SITE,
  untilErased,
} from "../../../test/erasing.ts";
import { ask, furnish, ROOT_FIELDS } from "../../../test/every-field.ts";
import { ownScene, Scene } from "../../../test/scene.ts";
import { tablesHolding } from "../../../test/traces.ts";
import { kinds } from "../index.ts";

const COMMIT = `revision at actor note changes(first: 30) {
  totalCount nodes { kind action projectKey listKey taskKey profileKey differences { path before after } } }`;
const KINDS = `[${kinds.names.join(", ")}]`;

/** Every commit that a subscriber gets, up to a write that marks the end. */
async function replay(scene, reader, filter = "") {
  const { revision } = await scene.write("saveSnippet", { key: "end", text: String(performance.now()) });
  const subscription = reader.subscribe(
    `subscription { changes(after: 0, kinds: ${KINDS} ${filter}) { ${COMMIT} } }`,
  );
  const commits = [];
  while (commits.at(-1)?.revision !== revision) commits.push(await subscription.next());
  await subscription.close();
  return commits.filter(({ changes }) => changes.nodes[0].kind !== "SNIPPET" || changes.nodes[0].projectKey);
}

/** All that an ADMIN can read, asked with and without the project, as one text. */
async function everyAnswer(scene, world, runIds) {
  const answers = [await replay(scene, scene)];
  for (const root of ROOT_FIELDS.filter(({ kind }) => kind === "query")) {
    const args = await root.entry.args(world);
    for (const each of [args, { ...args, project: null }])
      answers.push(await ask(scene, root, each, scene.reins.token));
  }
  const runs = runIds.map(
    (id, index) =>
      `run${index}: run(id: "${id}") { title } node${index}: node(id: "${id}") { ... on Run { title } }`,
  );
  answers.push(
    await scene.reins.request(`{
      history(kinds: ${KINDS}, first: 200) { nodes { ${COMMIT} } }
      found: history(kinds: ${KINDS}, search: "marker") { nodes { ${COMMIT} } }
      runs(first: 200) { nodes { title subject } }
      runStats(groupBy: [MODEL, PROFILE, PROJECT]) { model profileKey scores { name } }
      profiles(first: 200) { nodes { name } }
      tokens(first: 200) { nodes { name } }
      past: effectiveConfig(project: "${world.project}", task: "t1", asOf: ${world.revision}) { systemPrompt }
      ${runs.join(" ")}
    }`),
  );
  expect(answers.at(-1).data.history.nodes).not.toEqual([]);
  return JSON.stringify(answers);
}

/** Keeps every server from doing another batch, by taking the lock that batches share. Returns what lets them go on. */
async function holdBatches({ reins }) {
  const client = new pg.Client(reins.databaseUrl);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query("select pg_advisory_lock(x'4572617365'::bigint)");
  return () => client.query("select pg_advisory_unlock_all()");
}

/** Keeps these rows from being deleted, until the client that it returns is ended. */
async function lockRows({ reins }, rows) {
  const client = new pg.Client(reins.databaseUrl);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`begin; select from ${rows} for update`);
  return client;
}

it("is in no answer of either replica at once, and after a kill half-way in no table, backup or log line", async () => {
  const scene = await ownScene({ ...SITE, ownProcess: true });
  const second = new Scene(await scene.reins.replica());
  await registerVault(scene);
  const world = await markedProject(scene, "shop", "shop-marker");
  // More than the erasure's own commit deletes.
  const tasks = Object.fromEntries(
    Array.from({ length: 1200 }, (_, index) => [
      `shop-marker-${index}`,
      { override: { model: "shop-marker" } },
    ]),
  );
  await scene.write("applyConfig", { document: { format: 1, projects: { shop: { tasks } } } });
  const other = await scene.project("other");
  const runIds = await markedRuns(scene, { project: other, blueprint: "coder" }, "ada-marker");
  const many = await scene.recordable({
    project: other,
    subject: "ada-marker",
    scores: [{ name: "ada-marker", value: 1 }],
  });
  await scene.write("recordRuns", {
    runs: Array.from({ length: 250 }, (_, index) => ({ ...many, idempotencyKey: `${index}` })),
  });
  await scene.record({ project: other });
  await registerVault(scene, true);
  for (const replica of [scene, second])
    expect(await everyAnswer(replica, world, runIds)).toMatch(/ada-marker[^]*shop-marker/);

  const letGoOn = await holdBatches(scene);
  const erased = await Promise.all([eraseProject(scene, "shop"), eraseSubject(scene, "ada-marker")]);
  expect(erased.map(({ done }) => done)).toEqual([false, false]);
  expect(await tablesHolding(scene.reins, ["-marker"])).toEqual(
    expect.arrayContaining(["runs", "changes", "tasks", "overrides"]),
  );
  const expectNoAnswerHoldsIt = async (replica) => {
    await replica.config({ atLeast: await scene.revision() });
    expect(await everyAnswer(replica, world, runIds)).not.toContain("-marker");
    expect((await replica.query("{ runStats { runs } }")).runStats).toEqual([{ runs: 1 }]);
  };
  for (const replica of [scene, second]) await expectNoAnswerHoldsIt(replica);
  // Writes that reach all projects go on meanwhile.
  const { impact } = await scene.write("setGlobalOverride", { model: "haiku" }, "impact { changedTasks }");
  expect(impact.changedTasks).toBe(1);

  // A locked row stops the batches in the middle of the project's log.
  const blocker = await lockRows(
    scene,
    "reins.changes where kind = 'TASK' and project_key = 'shop' order by position desc limit 1",
  );
  await letGoOn();
  await expect
    .poll(() => scene.reins.sql("select from reins.runs where project_key = 'shop'"), { timeout: 30_000 })
    .toEqual([]);
  await Promise.all([scene.reins.kill("SIGKILL"), second.reins.kill("SIGKILL")]);
  await blocker.end();
  expect(await tablesHolding(scene.reins, ["shop-marker"])).toContain("changes");

  await Promise.all([scene.reins.restart(), second.reins.restart()]);
  await untilErased(scene);
  expect(await tablesHolding(scene.reins, ["-marker"])).toEqual([]);
  expect(
    await scene.reins.sql(
      "select owner from reins.secrets union all select project_id from reins.project_usage",
    ),
  ).toEqual([]);
  await expectNoAnswerHoldsIt(second);
  expect(gunzipSync(readFileSync((await backUp(scene)).file)).toString()).not.toContain("-marker");
  expect(scene.reins.output() + second.reins.output()).not.toMatch(/-marker|"level":50/);
});

it("leaves other projects' history, past, reverts and replays as they were", async () => {
  const scene = await ownScene(SITE);
  await registerVault(scene);
  await markedProject(scene, "shop", "shop-marker");
  const kept = await furnish(scene, "kept", "kept");
  const both = {
    format: 1,
    projects: Object.fromEntries(
      ["shop", "kept"].map((key) => [key, { lists: { inbox: { workingDir: "/new" } } }]),
    ),
  };
  const { revision: shared } = await scene.write("applyConfig", {
    document: both,
    overwrite: true,
    note: "For two customers.",
  });
  await scene.write("recordRuns", {
    runs: [
      await scene.recordable({ blueprint: "coder", project: "shop" }),
      await scene.recordable({ blueprint: "coder", project: "kept" }),
    ],
  });
  const readers = [
    scene,
    await scene.as({ role: "VIEWER" }),
    await scene.as({ role: "VIEWER", projects: ["kept"] }),
  ];
  const kindsOfProject = "[PROJECT, LIST, TASK, OVERRIDE, PROFILE, RUN]";
  const readAll = async () => {
    const answers = [];
    for (const reader of readers) {
      const commits = await replay(scene, reader, `project: "kept"`);
      answers.push(
        commits.filter(({ changes }) => changes.nodes.some(({ projectKey }) => projectKey === "kept")),
        await reader.query(`{
          history(project: "kept", kinds: ${kindsOfProject}) { totalCount nodes { ${COMMIT} } }
          byNote: history(project: "kept", search: "customers") { totalCount }
          effectiveConfig(project: "kept", task: "t1", asOf: ${kept.revision}) { hash systemPrompt }
          runs(project: "kept") { nodes { variables config { hash systemPrompt } } }
        }`),
      );
    }
    return answers;
  };
  const before = await readAll();
  await eraseProject(scene, "shop");
  await untilErased(scene);
  expect(await readAll()).toEqual(before);

  await scene.write("revert", { revision: shared });
  expect(await scene.config({ project: "kept", task: "t1" }, "workingDir")).toEqual({ workingDir: "kept" });
});

it("is carried out again by a restore over its database, and keeps out late runs after that too", async () => {
  const scene = await ownScene(SITE);
  await registerVault(scene);
  await markedProject(scene, "shop", "shop-marker");
  const other = await scene.project();
  await markedRuns(scene, { project: other }, "ada-marker");
  await scene.record({ project: other, subject: "bo" });
  const late = await scene.recordable({ project: other, subject: "ada-marker" });
  const copy = await Copy.start(scene, { kinds: ["TASK", "OVERRIDE", "ERASURE"] });
  const { file } = await backUp(scene);
  await eraseProject(scene, "shop");
  await eraseSubject(scene, "ada-marker");
  await eraseSubject(scene, "never seen", { project: other });

  await scene.reins.kill();
  await restore(scene, file, "--replace");
  expect(await tablesHolding(scene.reins, ["-marker"])).toEqual([]);
  await scene.reins.restart();
  expect(
    await scene.query("{ runStats { runs } projects { totalCount } erasures { nodes { kind done } } }"),
  ).toEqual({
    runStats: [{ runs: 1 }],
    projects: { totalCount: 1 },
    erasures: { nodes: ["SUBJECT", "SUBJECT", "PROJECT"].map((kind) => ({ kind, done: true })) },
  });
  expect((await scene.write("recordRuns", { runs: [late] })).warnings).toMatchObject([{ code: "ERASED" }]);
  await copy.connect().reach((await scene.write("saveTask", { project: other, key: "later" })).revision);
  expect(copy.records).toEqual((await listRecords(scene, copy.filter)).records);
});

it("while its batches wait, frees keys and tasks, holds back a blueprint's deletion, and isn't done too soon", async () => {
  const scene = await ownScene(SITE);
  const [project, gone] = [await scene.project(), await scene.project()];
  const { key: blueprint } = await scene.register();
  const start = { project, subject: "ada-marker", idempotencyKey: "started" };
  const { run } = await scene.write("startRun", start, "run { id }");
  await scene.write("finishRun", { id: run.id, outcome: "SUCCEEDED" });
  await scene.record({ ...start, idempotencyKey: "recorded" });
  await scene.write("startRun", { project, task: "t1", subject: "ada-marker", title: "ada-marker" });
  await scene.record({ project: gone, subject: "ada-marker" });
  const events = scene.subscribe(
    `subscription { taskUpdated(project: "${project}", after: ${await scene.revision()}) { task { running } } }`,
  );

  const letGoOn = await holdBatches(scene);
  const blocker = await lockRows(scene, `reins.runs where project_key = '${gone}'`);
  await Promise.all([eraseProject(scene, gone), eraseSubject(scene, "ada-marker")]);
  expect(await events.next()).toEqual({ task: { running: false } });
  expect((await scene.write("startRun", { ...start, subject: "bo" }, "run { subject }")).run.subject).toBe(
    "bo",
  );
  await scene.record({ project, idempotencyKey: "recorded" });
  expect((await scene.query("{ runStats { runs } }")).runStats).toEqual([{ runs: 1 }]);
  expect((await scene.refusal("deleteBlueprint", { key: blueprint })).message).toMatch(/being erased/);

  // All that is left of the subject is a run in the project, whose batches can't get past it.
  await letGoOn();
  const waits = new Set();
  const countWaits = async () => {
    const waiting = "from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    for (const { began } of await scene.reins.sql(`select xact_start::text as began ${waiting}`))
      waits.add(began);
    return waits.size;
  };
  // Between two turns of the project's erasure, the subject's has had one.
  await expect.poll(countWaits).toBeGreaterThan(1);
  expect((await scene.query("{ erasures { nodes { done } } }")).erasures.nodes).toEqual([
    { done: false },
    { done: false },
  ]);
  await blocker.end();
  await untilErased(scene);
  expect(await tablesHolding(scene.reins, ["ada-marker"])).toEqual([]);
});

it("deletes again what a crash of the database has brought back, before it shows anything", async () => {
  const scene = await ownScene(SITE);
  const project = await scene.project();
  await scene.record({ project, title: "shop-marker" });
  await scene.reins.sql("create table public.lost as select * from reins.runs");
  const blocker = await lockRows(scene, "reins.changes where kind = 'LIST'");
  await eraseProject(scene, project);
  await expect.poll(() => scene.reins.sql("select from reins.runs")).toEqual([]);
  await scene.reins.sql("insert into reins.runs select * from public.lost");
  await blocker.end();
  await untilErased(scene);
  expect(await tablesHolding(scene.reins, ["shop-marker"])).toEqual([]);
});

it("takes no secret of a project that has the erased one's id in a key", async () => {
  const scene = await ownScene(SITE);
  await registerVault(scene);
  const [gone, project] = [await scene.project(), await scene.project()];
  const [{ id }] = await scene.reins.sql(`select id from reins.projects where key = '${gone}'`);
  for (const owner of [gone, project]) {
    const values = [{ blueprint: "vault", set: { apiKey: "sesame" } }];
    await scene.write("setTaskOverride", { project: owner, task: id, values });
    await scene.write("setListOverride", { project: owner, list: "inbox", values });
  }
  await eraseProject(scene, gone);
  await untilErased(scene);
  expect(await scene.reins.sql("select from reins.secrets")).toHaveLength(2);
  const config = await scene.config({ project, task: id, blueprint: "vault" }, "valuesWithSecrets");
  expect(config.valuesWithSecrets).toEqual({ apiKey: "sesame" });
});
