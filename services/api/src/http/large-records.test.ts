import { isLong } from "@reins/testkit";
import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { openSocket } from "../../test/raw-socket.ts";
import { objectOf, sharedScene, times } from "../../test/scene.ts";

const KiB = 1024;
const COPIES = 1000;
// The admin token has three quarters of the budget.
const scene = sharedScene({ env: { NODE_OPTIONS: "--max-old-space-size=512", REINS_BUDGET_MB: "171" } });
const overLimit = { code: "LIMIT_EXCEEDED", message: expect.stringContaining("budget of 128 MiB") };

const instructions = "x".repeat(256 * KiB);
const text = { free: "x".repeat(255 * KiB) };
/** Small as text, and twenty times that in memory. */
const objects = { free: Array.from({ length: 85_000 }, () => ({})) };
const blueprint = "free";

/** Copies rows, with "seed" in each key replaced by a number. `changed` gives other columns their values. */
const copies = (table, where, keys, changed = {}) => {
  const numbered = keys.map((key) => [key, `replace(${key}, 'seed', 'n' || n)`]);
  const set = [...numbered, ...Object.entries(changed)].map((pair) => pair.join(" = "));
  return `
    create temp table copies as select * from reins.${table}, generate_series(1, ${COPIES}) n where ${where};
    update copies set ${set};
    alter table copies drop n;
    insert into reins.${table} select * from copies;
    drop table copies;`;
};

let logged, neighbour;

beforeAll(async () => {
  await scene.register({ key: blueprint, path: "free.md", settingsSchema: objectOf({ free: {} }) });
  for (const key of ["tasks", "objects", "profiles", "runs", "variables", "prompts", "neighbour"])
    await scene.project(key);
  const override = (project, task, set, more) =>
    scene.write("setTaskOverride", { project, task, model: "opus", values: [{ blueprint, set }], ...more });
  await override("objects", "seed", objects);
  logged = (await override("tasks", "seed", text, { instructions })).revision;
  const profile = { project: "profiles", blueprint, key: "seed", isDefault: false, instructions };
  await scene.write("saveProfile", { project: "profiles", blueprint });
  await scene.write("saveProfile", { ...profile, values: { set: text } });
  await scene.write("startRun", { project: "runs", blueprint, metadata: objects });
  await scene.write("startRun", {
    project: "variables",
    blueprint,
    variables: { text: "x".repeat(1024 * KiB) },
  });
  for (let index = 0; index < 40; index++) await override("neighbour", `t${index}`, {});
  await scene.register({ key: "long", path: "long.md", prompt: "x".repeat(1024 * KiB) });
  await scene.write("setProjectOverride", { project: "prompts", instructions });
  await scene.write("startRun", { project: "prompts", blueprint: "long" });
  neighbour = await scene.as({ role: "EDITOR", projects: ["neighbour"] });

  await scene.reins.sql(`
    ${copies("tasks", "key = 'seed'", ["id", "key"])}
    ${copies("overrides", "task_key = 'seed'", ["id", "task_key"])}
    ${copies("profiles", "key = 'seed'", ["id", "key"])}
    ${copies("changes", "(task_key = 'seed' and project_key = 'tasks' and kind = 'OVERRIDE') or profile_key = 'seed'", ["record_id"], { position: "position + n" })}
    update reins.commits set change_count = (select count(*) from reins.changes where revision = commits.revision);
    ${copies("run_snapshots", "hash in (select snapshot from reins.runs)", [], { hash: "hash || n" })}
    ${copies("runs", "true", [], { id: "id || n", snapshot: "snapshot || n", start_revision: "-n - start_revision * 10000" })}
    ${copies("run_variables", "true", [], { run_id: "run_id || n" })}`);
});

afterEach(async () => {
  expect(scene.reins.output()).not.toMatch(/out of memory|A request failed/);
  await scene.revision();
});

const repeat = (count, each) => Array.from({ length: count }, (_, index) => each(index)).join(" ");
const tasks = (project, first, fields) =>
  `project(key: "${project}") { tasks(first: ${first}) { nodes { ${fields} } } }`;

async function errorsOf(query) {
  const { errors = [] } = await scene.reins.request(query);
  return errors.map(({ message, extensions: { code } }) => ({ code, message }));
}

describe("among many records of the largest size", { timeout: 240_000 }, () => {
  it("a request may load 128 MiB of them and no more", async () => {
    expect(await errorsOf(`{ ${tasks("tasks", 254, "override { model }")} }`)).toEqual([]);
    expect(await errorsOf(`{ ${tasks("tasks", 257, "override { model }")} }`)).toEqual([overLimit]);
  });

  const ways = Object.entries({
    "values of many objects": `{ ${tasks("objects", 500, "override { model }")} }`,
    "the configs of tasks": `{ ${tasks("tasks", 500, "effectiveConfig { model }")} }`,
    "one config among profiles": '{ effectiveConfig(project: "profiles", blueprint: "free") { model } }',
    "past configs": `{ ${repeat(900, (it) => `c${it}: effectiveConfig(project: "tasks", task: "n${it}", asOf: LOGGED) { model }`)} }`,
    "a past config among profiles":
      '{ effectiveConfig(project: "profiles", blueprint: "free", asOf: NEWEST) { model } }',
    profiles: '{ profiles(project: "profiles", first: 500) { nodes { key } } }',
    "small pages under aliases": `{ ${repeat(700, (it) => `p${it}: profiles(project: "profiles", first: 20) { nodes { key } }`)} }`,
    runs: '{ runs(project: "runs", first: 500) { nodes { status } } }',
    "runs with their variables": '{ runs(project: "variables", first: 500) { nodes { variables } } }',
    history: "{ commit(revision: LOGGED) { changes(first: 500) { nodes { differences { path } } } } }",
    "an export": '{ exportConfig(project: "tasks") }',
    "the usage of models": "{ modelUsage { model } }",
    "an impact":
      'mutation { setProjectOverride(input: { project: "tasks", model: "haiku", dryRun: true }) { impact { changedTasks } } }',
  });

  // Every statement is metered in one place. The short form tries a page, a shared read and a snapshot.
  const short = ["profiles", "one config among profiles", "an export"];
  it.each(ways.filter(([way]) => isLong || short.includes(way)))(
    "%s can't exhaust the server's memory",
    async (_way, query) => {
      const sent = query.replaceAll("LOGGED", logged).replace("NEWEST", await scene.revision());
      expect(await errorsOf(sent)).toEqual([overLimit]);
    },
  );

  if (isLong)
    it("a few can't fill it by being built into many configs", async () => {
      const config = (it) =>
        `c${it}: effectiveConfig(project: "tasks", task: "seed", blueprint: "free") { hash }`;
      const ofRun = repeat(900, (it) => `c${it}: config { hash }`);
      const overAnswer = { code: "LIMIT_EXCEEDED", message: expect.stringContaining("32 MiB") };
      expect(await errorsOf(`{ ${repeat(400, config)} }`)).toEqual([overAnswer]);
      expect(await errorsOf(`{ runs(project: "prompts", first: 1) { nodes { ${ofRun} } } }`)).toEqual([
        overAnswer,
      ]);
    });

  if (isLong)
    it("subscriptions hold none of them while they wait", async () => {
      const { messages, send } = await openSocket(scene.reins);
      const watch = 'subscription ($task: ID) { effectiveConfig(project: "objects", task: $task) { hash } }';
      const count = 110;
      const received = () => expect.poll(() => messages.length, { timeout: 120_000 });
      for (let id = 1; id <= count; id++) send(id, watch, { task: `n${id}` });
      await received().toBe(count);
      expect(messages.filter(({ type }) => type !== "next")).toEqual([]);
      await scene.write("setProjectOverride", { project: "objects", instructions: "Hurry." });
      await received().toBe(2 * count);
      expect(messages.filter(({ payload }) => !payload.data?.effectiveConfig)).toEqual([]);
    });

  if (isLong)
    it("leases run out, however large their runs", async () => {
      await scene.reins.sql(`
      insert into reins.leases select id, 1, now() from reins.runs where project_key = 'runs' limit 20`);
      const expired = '{ runs(project: "runs", status: EXPIRED, first: 0) { totalCount } }';
      await expect
        .poll(() => scene.query(expired), { timeout: 120_000 })
        .toEqual({ runs: { totalCount: 20 } });
    });

  it("a write that needs too many is refused, and stores nothing", async () => {
    expect(await scene.refusal("deleteProject", { key: "tasks", force: true })).toMatchObject(overLimit);
    expect(await scene.refusal("deleteProject", { key: "runs", force: true, dryRun: true })).toMatchObject(
      overLimit,
    );
    expect(await scene.refusal("revert", { revision: logged })).toMatchObject(overLimit);
    await scene.write("deleteTask", { project: "tasks", key: "n999" });
  });

  it("writes that share a transaction with a refused one are stored", async () => {
    const save = (index) => neighbour.write("saveTask", { project: "neighbour", key: `saved${index}` });
    const before = times(10, save);
    const deletion = scene.attempt("deleteProject", { key: "objects", force: true });
    await Promise.all([before, times(10, (index) => save(10 + index))]);
    expect((await deletion).errors).toMatchObject([overLimit]);
  });

  if (isLong)
    it("requests that each fit can't exhaust it together", async () => {
      const answers = await times(8, () =>
        errorsOf("{ profiles(first: 240) { nodes { key project { key } } } }"),
      );
      expect(answers).toContainEqual([]);
      for (const errors of answers) expect([[], [overLimit]]).toContainEqual(errors);
    });

  if (isLong)
    it("others are served, though their reads share a statement with one that is refused", async () => {
      const [refusals, configs] = await Promise.all([
        times(4, () => errorsOf('{ effectiveConfig(project: "profiles", blueprint: "free") { model } }')),
        times(40, (index) => neighbour.config({ project: "neighbour", task: `t${index}` })),
      ]);
      expect(refusals).toEqual(Array(4).fill([overLimit]));
      expect(configs).toEqual(Array(40).fill({ model: "opus" }));
      const { modelUsage } = await neighbour.query("{ modelUsage { model } }");
      expect(modelUsage).toContainEqual({ model: "opus" });
    });
});
