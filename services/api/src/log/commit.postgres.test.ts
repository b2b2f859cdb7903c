import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { objectOf, sharedScene } from "../../test/scene.ts";
import { pastLayers } from "../configs/from-log.ts";
import { layersWith } from "../configs/around-changes.ts";
import { ADMIN } from "../core/access.ts";
import { resolve } from "../core/cascade/resolve.ts";
import { Keyring } from "../core/keyring.ts";
import { readEnvironment } from "../environment.ts";
import { contents } from "../modules/index.ts";
import { setListOverride, setTaskOverride } from "../modules/overrides/service.ts";
import { deleteProfile, saveProfile } from "../modules/profiles/service.ts";
import { planStart } from "../modules/runs/start-run.ts";
import { saveList } from "../modules/scopes/lists.ts";
import { saveProject } from "../modules/scopes/projects.ts";
import { saveTask } from "../modules/scopes/tasks.ts";
import { commit } from "./commit.ts";
import { Kinds } from "./kinds.ts";
import { changesOf, recordAt } from "./read.ts";
import { RecordReader } from "./record-reader.ts";
import { openStore } from "./store.ts";

// No mutation makes several edits in one change set, so these call the services, on a running server's database.

const SECRET_KEY = "a key for the tests";
const scene = sharedScene({ env: { REINS_SECRET_KEY: SECRET_KEY } });
let store;

beforeAll(async () => {
  const options = readEnvironment({ REINS_DATABASE_URL: scene.reins.databaseUrl });
  store = await openStore(options, contents, pino({ enabled: false }));
});
afterAll(() => store.close());

const write = (plan, { viewer = ADMIN, dryRun = false } = {}) =>
  commit(
    { store, viewer, keyring: new Keyring([SECRET_KEY]), models: { known: () => null } },
    { dryRun },
    plan,
  );

describe("a change set", () => {
  it.each([true, false])("lets each edit see the earlier ones, with dryRun %s", async (dryRun) => {
    const { key: blueprint } = await scene.register({
      settingsSchema: objectOf({ depth: { type: "integer" }, apiKey: { type: "string", writeOnly: true } }),
    });
    const project = `new-${dryRun}`;
    const task = { project, task: "t1" };
    const { result, written } = await write(
      async (changes) => {
        await saveProject(changes, { key: project });
        await saveList(changes, { project, key: "inbox" });
        const { profile } = await saveProfile(changes, {
          project,
          blueprint,
          key: "deep",
          values: { set: { apiKey: "k" } },
        });
        await saveProfile(changes, {
          project,
          blueprint,
          key: "deep",
          values: { set: { ...profile.values, depth: 3 } },
        });
        await setListOverride(changes, { project, list: "inbox", agent: { blueprint, profile: "deep" } });
        await setTaskOverride(changes, { ...task, list: "inbox", model: "haiku" });
        await setTaskOverride(changes, { ...task, instructions: "Hurry." });
        await setTaskOverride(changes, { project, task: "t1", model: "opus" });
        await saveProfile(changes, { project, blueprint, key: "fleeting" });
        await deleteProfile(changes, { project, blueprint, key: "fleeting" });
        return resolve((await layersWith(changes, [task]))(task), {});
      },
      { dryRun },
    );

    expect(result).toMatchObject({ model: "opus", instructions: "Hurry.", values: { depth: 3 } });
    expect(written.changes.map(({ kind, before }) => [kind, before])).toEqual(
      ["PROJECT", "LIST", "PROFILE", "OVERRIDE", "TASK", "OVERRIDE"].map((kind) => [kind, null]),
    );
    const { data } = await scene.reins.request(
      `{ effectiveConfig(project: "${project}", task: "t1", atLeast: ${await scene.revision()}) { hash } }`,
    );
    expect(data.effectiveConfig).toEqual(dryRun ? null : { hash: result.hash });
  });

  it("is empty once an edit is taken back", async () => {
    const project = await scene.project();
    const { written, revision } = await write(async (changes) => {
      for (const title of ["Fix it", null]) await saveTask(changes, { project, key: "t1", title });
    });
    expect([written.changes, revision]).toEqual([[], await scene.revision()]);
  });

  it("keeps its side effects from a dry run, and from a write that is refused", async () => {
    const project = await scene.project();
    const run = (changes) => planStart(changes, { project, task: "t1" });
    await write(run, { dryRun: true });
    await expect(write(async (changes) => [await run(changes), await run(changes)])).rejects.toMatchObject({
      code: "TASK_RUNNING",
    });
    expect(await scene.reins.sql("select from reins.leases")).toEqual([]);
  });
});

describe("commit()", () => {
  it.each(["VIEWER", "RUNNER"])("refuses a %s's edit, though its service asks for no right", async (role) => {
    const project = await scene.project();
    const edit = (changes) => setTaskOverride(changes, { project, task: "t1", model: "opus" });
    await expect(write(edit, { viewer: { ...ADMIN, role } })).rejects.toMatchObject({ code: "FORBIDDEN" });
  });

  it("asks no right for a derived change, unless the author changes that record too", async () => {
    const project = await scene.project();
    const viewer = { ...ADMIN, role: "RUNNER" };
    const run = (changes, task) => planStart(changes, { project, task });
    await write((changes) => run(changes, "made"), { viewer });
    const retitle = async (changes) => [
      await run(changes, "new"),
      await saveTask(changes, { project, key: "new", title: "Mine" }),
    ];
    await expect(write(retitle, { viewer })).rejects.toMatchObject({ code: "FORBIDDEN" });
  });

  it("holds even ADMIN to references and rules, whatever made the records", async () => {
    const project = await scene.project();
    await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });
    const codeOf = (edit) =>
      write(async (changes) => {
        const [{ id: projectId }] = await changes.findAll("PROJECT", { key: project });
        const [[list], [override]] = await Promise.all(
          ["LIST", "OVERRIDE"].map((kind) => changes.findAll(kind, { projectId })),
        );
        edit(changes, { list, override });
      }).catch(({ problems }) => problems.map(({ code }) => code).join());
    const overriding =
      (fields) =>
      (changes, { override }) =>
        changes.put("OVERRIDE", override, { ...override, ...fields });

    expect(await codeOf((changes, { list }) => changes.remove("LIST", [list]))).toBe("IN_USE");
    expect(await codeOf(overriding({ agentBlueprint: "nobody" }))).toBe("NOT_FOUND");
    expect(await codeOf(overriding({ values: { researcher: { researchIntervalMs: "soon" } } }))).toBe(
      "INVALID_VALUE",
    );
    await scene.write("startRun", { project, task: "t1" });
    expect(await codeOf(overriding({ model: "haiku" }))).toBe("TASK_RUNNING");
  });
});

it("reads logged records through their kind's upgrade", async () => {
  const project = await scene.project();
  const { revision } = await scene.write("setProjectOverride", { project, model: "old" });
  const upgrade = (logged) => ({ ...logged, model: `upgraded ${logged.model}` });
  const kinds = new Kinds(
    store.kinds.all.map((kind) => (kind.name === "OVERRIDE" ? { ...kind, upgrade } : kind)),
    store.kinds.hooks,
  );
  const records = new RecordReader({ ...store, kinds }, store.db);

  const [{ after }] = await changesOf(records, revision, new Keyring([]));
  const { overrides } = await pastLayers({ records }, ADMIN, { project }, revision);
  for (const record of [after, await recordAt(records, "OVERRIDE", after.id, revision), overrides.at(-1)])
    expect(record.model).toBe("upgraded old");
});
