import { randomBytes } from "node:crypto";
import { beforeAll, describe, expect, it } from "vitest";
import { objectOf, sharedScene } from "../../../test/scene.ts";

const KiB = 1024;
const MiB = 1024 * KiB;
const scene = sharedScene({ env: { REINS_PROJECT_QUOTA_MB: "1", REINS_SECRET_KEY: "a key for the tests" } });
const blueprint = "free";
const overQuota = { code: "LIMIT_EXCEEDED", message: expect.stringMatching(/storage quota.*saveProject/) };

const noise = (bytes) => randomBytes(bytes / 2).toString("hex");

beforeAll(() =>
  scene.register({
    key: blueprint,
    settingsSchema: objectOf({ a: {}, b: {}, key: { type: "string", writeOnly: true } }),
  }),
);

async function storageOf(project, by = scene) {
  const answer = await by.query(
    `{ project(key: "${project}") { storage { usedBytes allowedBytes quotaMb } } }`,
  );
  return answer.project.storage;
}

async function customer() {
  const project = await scene.project();
  const [editor, runner] = [
    await scene.as({ role: "EDITOR", projects: [project] }),
    await scene.as({ role: "RUNNER", projects: [project] }),
  ];
  const used = async () => (await storageOf(project)).usedBytes;
  /** With ever smaller edits, until not even a title fits. */
  async function fill() {
    for (const size of [200 * KiB, 24 * KiB, 3 * KiB]) {
      const edit = () => editor.attempt("setProjectOverride", { project, instructions: noise(size) });
      for (let tries = 0; (await edit()).errors.length === 0; tries++) expect(tries).toBeLessThan(40);
    }
    const rename = () => editor.attempt("saveTask", { project, key: "t1", title: noise(8) });
    for (let tries = 0; (await rename()).errors.length === 0; tries++) expect(tries).toBeLessThan(40);
  }
  return { project, editor, runner, used, fill };
}

/** The text of every row. */
async function storedBytes() {
  const tables = await scene.reins.sql("select tablename from pg_tables where schemaname = 'reins'");
  const sizes = tables.map(
    ({ tablename }) => `select octet_length(it::text) as size from reins.${tablename} it`,
  );
  const [{ bytes }] = await scene.reins.sql(
    `select sum(size)::int as bytes from (${sizes.join(" union all ")}) rows`,
  );
  return bytes;
}

describe("a project's usage", () => {
  // The embedded database would be restarted for each look at its tables.
  if (process.env.REINS_TEST_DATABASE === "postgres")
    it("grows by about what each write of a limited token stores", async () => {
      const { project, editor, runner, used } = await customer();
      const instructions = noise(40 * KiB);
      const variables = { text: noise(40 * KiB) };
      const many = Object.fromEntries(Array.from({ length: 500 }, () => [noise(80), 1]));
      const document = {
        format: 1,
        projects: { [project]: { profiles: { [blueprint]: { other: { values: { a: many } } } } } },
      };
      await scene.write("applyConfig", { document, oneOff: true });
      let cleared;

      for (const [what, write] of Object.entries({
        instructions: () => editor.write("setTaskOverride", { project, task: "t1", instructions }),
        "the same in another record": () =>
          editor.write("setListOverride", { project, list: "inbox", instructions }),
        "a model beside them": () => editor.write("setTaskOverride", { project, task: "t1", model: "opus" }),
        "a note": () => editor.write("saveTask", { project, key: "t1", title: "One", note: noise(4 * KiB) }),
        "a secret": () =>
          editor.write("saveProfile", { project, blueprint, values: { set: { key: noise(40 * KiB) } } }),
        "an apply that changes no record": () => editor.write("applyConfig", { document }),
        clearing: async () =>
          (cleared = await editor.write("setListOverride", { project, list: "inbox", instructions: null })),
        "a revert": () => editor.write("revert", { revision: cleared.revision }),
        "a run": () =>
          runner.write("startRun", { project, blueprint, variables, metadata: { text: noise(40 * KiB) } }),
        "a run with the same snapshot": () => runner.write("startRun", { project, blueprint, variables }),
      })) {
        const [usedBefore, storedBefore] = [await used(), await storedBytes()];
        await write();
        const [charged, stored] = [(await used()) - usedBefore, (await storedBytes()) - storedBefore];
        expect(Math.abs(charged - stored), `${what}: ${charged} for ${stored}`).toBeLessThan(
          1500 + Math.abs(stored) / 10,
        );
      }
    });

  it("leaves out dry runs and tokens for all projects, and is shown to ADMIN alone", async () => {
    const { project, editor } = await customer();
    const unlimited = await scene.as({ role: "EDITOR" });
    await editor.write("setProjectOverride", { project, instructions: noise(200 * KiB), dryRun: true });
    for (let edits = 0; edits < 6; edits++)
      await unlimited.write("setProjectOverride", { project, instructions: noise(200 * KiB) });
    expect(await storageOf(project)).toEqual({ usedBytes: 0, allowedBytes: MiB, quotaMb: null });
    expect([await storageOf(project, editor), await storageOf(project, unlimited)]).toEqual([null, null]);

    await editor.write("setProjectOverride", { project, instructions: null });
    expect((await storageOf(project)).usedBytes).toBe(0);
  });
});

describe("at its quota", () => {
  it("a project refuses what adds to it, by every path, until an ADMIN raises the quota", async () => {
    const { project, editor, runner, used, fill } = await customer();
    const deletion = await editor.write("deleteList", { project, key: "inbox", force: true });
    await fill();
    const full = await used();
    expect(full).toBeGreaterThan(MiB - 2 * KiB);
    expect(full).toBeLessThanOrEqual(MiB);

    const document = { format: 1, projects: { [project]: { lists: { other: {} } } } };
    for (const [name, input] of [
      ["setProjectOverride", { project, model: "opus" }],
      ["applyConfig", { document }],
      ["revert", { revision: deletion.revision, force: true }],
    ])
      for (const dryRun of [false, true])
        expect(await editor.refusal(name, { ...input, dryRun }), name).toMatchObject(overQuota);
    expect(await runner.refusal("startRun", { project, blueprint })).toMatchObject(overQuota);
    expect(await used()).toBe(full);

    const neighbour = await customer();
    await neighbour.editor.write("saveList", { project: neighbour.project, key: "other" });

    const { revision } = await scene.write("saveProject", { key: project, quotaMb: 4096 });
    await editor.write("applyConfig", { document });
    // Neither a document nor a new name takes the quota away.
    await scene.write("applyConfig", { document: await scene.exported({ project }), overwrite: true });
    await scene.write("saveProject", { key: project, name: "Renamed" });
    expect(await storageOf(project)).toMatchObject({ allowedBytes: 4096 * MiB, quotaMb: 4096 });

    const logged = `{ commit(revision: ${revision}) { changes { nodes { differences { path } } } } }`;
    expect(JSON.stringify(await scene.query(logged))).toContain("/quotaMb");
    expect(JSON.stringify(await editor.query(logged))).not.toContain("/quotaMb");
    expect(await scene.refusal("saveProject", { key: project, quotaMb: -1 })).toMatchObject({
      path: "/quotaMb",
    });
  });

  it("deleting, clearing, renewing and finishing work, and can't store without bound", async () => {
    const { project, editor, runner, used, fill } = await customer();
    const start = async (more) =>
      (await runner.write("startRun", { project, blueprint, ...more }, "run { id }")).run.id;
    const runs = [await start(), await start(), await start()];
    await start({ list: "inbox" });
    await editor.write("saveProfile", {
      project,
      blueprint,
      model: "opus",
      values: { set: { a: { x: 1, y: 2 }, b: 2 } },
    });
    await editor.write("saveTask", { project, key: "t2" });
    await fill();

    const finish = (id, metadata) => ["finishRun", { id, outcome: "SUCCEEDED", metadata }];
    const unset = (path) => ["saveProfile", { project, blueprint, values: { unset: [path] } }];
    await editor.write(...unset("/b"));
    await runner.write(...finish(runs[0], { log: noise(100 * KiB) }));
    expect(await runner.refusal(...finish(runs[0], { more: 1 }))).toMatchObject(overQuota);
    expect(await runner.refusal(...finish(runs[1], { log: noise(100 * KiB) }))).toMatchObject(overQuota);
    expect(await used()).toBeLessThanOrEqual(1.25 * MiB);

    // Far over its quota, only what can't be repeated is left.
    await scene.write("saveProject", { key: project, quotaMb: 0 });
    expect(await editor.refusal(...unset("/a/x"))).toMatchObject(overQuota);
    expect(await editor.refusal("deleteTask", { project, key: "t2", note: noise(4 * KiB) })).toMatchObject(
      overQuota,
    );
    await runner.write("renewRun", { id: runs[1], leaseSeconds: 600 });
    await runner.write(...finish(runs[1], { tokens: 1200 }));
    await runner.write(...finish(runs[1], { tokens: 1200 }));
    await editor.write("saveProfile", { project, blueprint, model: null, values: null });
    await editor.write("deleteProfile", { project, blueprint, key: "default" });
    await editor.write("deleteTask", { project, key: "t2", note: "Tidying up." });
    await editor.write("deleteList", { project, key: "inbox", force: true });
  });
});
