import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { isLong } from "@reins/testkit";
import { expect, it, vi } from "vitest";
import { backUp, runBeside, SUCCESS } from "../../../test/backups.ts";
import { objectOf, ownScene, sharedScene } from "../../../test/scene.ts";
import { digestOf } from "../documents/three-way.ts";

const KEY = "a key for the tests";
const scene = sharedScene({ env: { REINS_SECRET_KEY: KEY } });
const isPostgres = process.env.REINS_TEST_DATABASE === "postgres";

const text = { type: "string" };
const secret = { ...text, writeOnly: true };
const schemaWith = (field, login = {}) =>
  objectOf({
    pin: field,
    rows: { type: "array", items: objectOf({ name: text, token: field }) },
    login: objectOf({ user: text, password: field }, login),
    padding: text,
  });

const plainTextIn = (all) => all.match(/.{0,60}PLAIN-.{0,20}/g);

/** Every row of every table, as text. */
async function dump({ reins }) {
  const [{ xml }] = await reins.sql("select schema_to_xml('reins', true, false, '')::text as xml");
  return xml;
}

/** The same, once nothing is left to seal. */
async function sealedDump({ reins }) {
  const whenDone = `select schema_to_xml('reins', true, false, '')::text as xml from reins.sealing_progress
    where blueprint_keys = '{}' and noticed = (select max(revision) from reins.changes where kind = 'BLUEPRINT')`;
  return vi.waitFor(
    async () => {
      // Each look stops a server on the embedded database, so it is given time to work in between.
      if (!isPostgres) await sleep(1500);
      const rows = await reins.sql(whenDone);
      expect(rows).toHaveLength(1);
      return rows[0].xml;
    },
    { timeout: isLong ? 90_000 : 40_000 },
  );
}

it("a field that becomes secret leaves no plain value anywhere, and the past answers as before", async () => {
  const project = await scene.project();
  const task = { project, task: "t1" };
  const { key: blueprint } = await scene.register({ settingsSchema: schemaWith(text) });
  const start = await scene.revision();
  const saveProfile = (set, more) =>
    scene.write("saveProfile", { project, blueprint, values: { set }, ...more });
  const setOverride = (set) => scene.write("setTaskOverride", { ...task, values: [{ blueprint, set }] });

  const rows = [{ name: "crm", token: "PLAIN-row" }];
  const applied = { pin: "PLAIN-applied", rows, login: { user: "USER-name", password: "PLAIN-login" } };
  const documentWith = (values) => ({
    format: 1,
    projects: { [project]: { profiles: { [blueprint]: { default: { isDefault: true, values } } } } },
  });
  await scene.write("applyConfig", { document: documentWith(applied) });
  await scene.write("saveProfile", { blueprint, values: { set: { pin: `PLAIN-${"large ".repeat(500)}` } } });
  for (const password of ["PLAIN-1", "PLAIN-2"])
    await scene.write("saveProfile", { blueprint, values: { set: { login: { password } } } });
  await saveProfile({ pin: "PLAIN-deleted" }, { key: "gone" });
  const deletion = await scene.write("deleteProfile", { project, blueprint, key: "gone" });
  await setOverride({ pin: "PLAIN-first", padding: "visible ".repeat(500) });
  const second = await setOverride({ pin: "PLAIN-second" });
  await scene.write("setTaskOverride", { ...task, model: "opus" });
  const ended = (await scene.write("startRun", { ...task, blueprint }, "run { id }")).run;
  await scene.write("finishRun", { id: ended.id, outcome: "SUCCEEDED" });
  await scene.write("startRun", { project, blueprint });
  const end = await scene.revision();

  const revisions = Array.from({ length: end - start }, (_, index) => start + 1 + index);
  const past = (fields) =>
    revisions
      .map(
        (asOf) =>
          `at${asOf}: effectiveConfig(project: "${project}", task: "t1", blueprint: "${blueprint}", asOf: ${asOf}) { ${fields} }`,
      )
      .join(" ");
  const runs = (fields) => `runs(project: "${project}") { nodes { config { ${fields} } } }`;
  const unchanging = `{ ${past("hash origins { path candidates { setIn { revision } } }")} ${runs("hash valuesWithSecrets")} }`;
  const history = `history(project: "${project}") { nodes { changes { nodes { differences { path before after } } } } }`;
  const shown = `{ ${past("values")} ${runs("values origins { candidates { value } }")} ${history} }`;
  const answers = async (query) => JSON.stringify(await scene.query(query), null, 1);
  const before = await answers(unchanging);
  expect(before).toContain("PLAIN-applied");
  const digests = [applied.pin, rows, applied.login.password].map(digestOf);
  const digestsIn = (all) => digests.filter((digest) => all.includes(digest));
  if (isPostgres) expect(digestsIn(await dump(scene))).toEqual(digests);

  await scene.register({ key: blueprint, settingsSchema: schemaWith(secret) });
  const sealed = await sealedDump(scene);
  expect(plainTextIn(sealed)).toBeNull();
  expect(digestsIn(sealed)).toEqual([]);
  // The large value: in the profile, in each of the two snapshots, and once for all of the profile's changes.
  expect(sealed.match(/<ciphertext>[^<]{3000}/g)).toHaveLength(4);
  expect(await answers(unchanging)).toBe(before);
  expect(plainTextIn(await answers(shown))).toBeNull();
  expect(await answers(shown)).toContain("USER-name");

  const withoutSecrets = { rows: [{ name: "crm" }], login: { user: "USER-name" }, padding: "new" };
  expect((await scene.write("applyConfig", { document: documentWith(withoutSecrets) })).warnings).toEqual([]);

  // The rest would start the embedded database several times more.
  if (!isPostgres && !isLong) return;

  // A group becomes secret as a whole, around what is masked already.
  await scene.register({ key: blueprint, settingsSchema: schemaWith(secret, { writeOnly: true }) });
  expect(await sealedDump(scene)).not.toContain("USER-name");

  await scene.reins.kill();
  const backedUp = gunzipSync(readFileSync((await backUp(scene)).file)).toString();
  expect(backedUp).toContain("visible visible");
  expect(plainTextIn(backedUp)).toBeNull();
  expect(await runBeside(scene, ["rekey"], { REINS_SECRET_KEY: `new,${KEY}` })).toMatchObject(SUCCESS);
  await scene.reins.restart({ REINS_SECRET_KEY: "new" });
  expect(await answers(unchanging)).toBe(before);

  await scene.write("revert", { revision: deletion.revision });
  await scene.write("revert", { revision: second.revision, force: true });
  const pinOf = async (scope) =>
    (await scene.config({ ...scope, blueprint }, "valuesWithSecrets")).valuesWithSecrets.pin;
  expect([await pinOf({ project, profile: "gone" }), await pinOf(task)]).toEqual([
    "PLAIN-deleted",
    "PLAIN-first",
  ]);
  expect(plainTextIn(await dump(scene))).toBeNull();
});

// The embedded database always has a key.
if (isPostgres)
  it("a server without a key says so and leaves the work, which goes on from where it stopped", async () => {
    const own = await ownScene();
    const project = await own.project();
    const { key: blueprint } = await own.register({ settingsSchema: schemaWith(text) });
    // More changes than one step takes.
    const tasks = Array.from({ length: 130 }, (_, it) => [
      `n${it}`,
      { override: { values: { [blueprint]: { pin: `PLAIN-${it}` } } } },
    ]);
    await own.write("applyConfig", {
      document: { format: 1, projects: { [project]: { tasks: Object.fromEntries(tasks) } } },
    });
    const { run, revision: asOf } = await own.write(
      "startRun",
      { project, task: "n7", blueprint },
      "run { id }",
    );
    const { hash } = await own.config({ project, task: "n7", blueprint }, "hash");
    const other = await own.project();
    await own.write("saveProfile", { project: other, blueprint, values: { set: { pin: "PLAIN-profile" } } });
    const deletion = await own.write("deleteProject", { key: other, force: true });
    await own.write("applyConfig", { document: { format: 1, projects: { [project]: {} } }, prune: true });
    await own.register({ key: blueprint, settingsSchema: schemaWith(secret) });

    await expect.poll(() => own.reins.output()).toContain("has no key to encrypt them with");
    expect(plainTextIn(await dump(own))).not.toBeNull();

    // The second step fails, as if the server had died in it.
    await own.reins.sql(`alter table reins.secrets add constraint crash check (owner not like '%n120')`);
    await own.reins.restart({ REINS_SECRET_KEY: KEY });
    await expect.poll(() => own.reins.output()).toContain("crash");
    await own.reins.kill();
    expect(await own.reins.sql("select from reins.secrets")).not.toEqual([]);
    await own.reins.sql("alter table reins.secrets drop constraint crash");
    await own.reins.restart({ REINS_SECRET_KEY: KEY });
    expect(plainTextIn(await sealedDump(own))).toBeNull();
    expect(await own.config({ project, task: "n7", blueprint, asOf }, "hash")).toEqual({ hash });

    // With the key lost, the past can still be read, and nothing takes a mask for a value.
    await own.reins.restart({ REINS_SECRET_KEY: "another" });
    expect(await own.config({ project, task: "n7", blueprint, asOf }, "values")).toEqual({
      values: { pin: { $secret: "hidden" } },
    });
    expect(await own.refusal("revert", { revision: deletion.revision })).toMatchObject({
      code: "NO_SECRET_KEY",
    });
    const { errors } = await own.reins.request(`{ run(id: "${run.id}") { config { valuesWithSecrets } } }`);
    expect(errors[0].extensions.code).toBe("NO_SECRET_KEY");
  });

if (isPostgres && isLong)
  it("snapshots that are too large to load together are sealed too", { timeout: 120_000 }, async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register({ settingsSchema: objectOf({ pin: text, many: {} }) });
    // Small as text, and twenty times that in memory. A snapshot holds each layer's.
    const set = { pin: "PLAIN-pin", many: Array.from({ length: 85_000 }, () => ({})) };
    await scene.write("saveProfile", { blueprint, values: { set } });
    await scene.write("saveProfile", { project, blueprint, values: { set } });
    await scene.write("setListOverride", { project, list: "inbox", values: [{ blueprint, set }] });
    await scene.write("setTaskOverride", { project, task: "t1", values: [{ blueprint, set }] });
    // With these, the runs' snapshots come up for loading together.
    for (const model of ["a", "b", "c", "d"]) await scene.write("setProjectOverride", { project, model });
    for (let index = 0; index < 7; index++) {
      const start = { project, task: "t1", blueprint, variables: { index } };
      const { run } = await scene.write("startRun", start, "run { id }");
      await scene.write("finishRun", { id: run.id, outcome: "SUCCEEDED" });
    }
    await scene.register({ key: blueprint, settingsSchema: objectOf({ pin: secret, many: {} }) });
    expect((await sealedDump(scene)).includes("PLAIN-")).toBe(false);
  });
