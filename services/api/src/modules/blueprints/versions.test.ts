import { expect, it } from "vitest";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

/** Three pushes, of which the last brings the first version back. */
async function pushed() {
  const first = await scene.register({ path: "a.md", prompt: "One." });
  const { key } = first;
  const messages = [{ role: "USER", content: "Hi." }];
  const second = await scene.register({
    key,
    path: "a.md",
    prompt: "Two.",
    messages,
    parameters: { seed: 1 },
  });
  await scene.register({ key, path: "a.md", prompt: "One." });
  return { key, hashes: [first.version, second.version] };
}

it("numbers a blueprint's versions in the order in which they were first stored", async () => {
  const { key, hashes } = await pushed();
  expect(await scene.blueprint(key, "versionNumber versions { number version }")).toEqual({
    versionNumber: 1,
    versions: [
      { number: 2, version: hashes[1] },
      { number: 1, version: hashes[0] },
    ],
  });
  const { history } = await scene.query(
    `{ history(blueprint: "${key}") { nodes { changes { nodes { versions { number } } } } } }`,
  );
  const numbers = history.nodes.map(({ changes }) => changes.nodes[0].versions.map(({ number }) => number));
  expect(numbers).toEqual([[2, 1], [1, 2], [1]]);
});

it("takes a number wherever it takes a version, and stores the hash", async () => {
  const { key: blueprint, hashes } = await pushed();
  const project = await scene.project();
  await scene.write("setProjectOverride", { project, agent: { blueprint } });
  const second = { blueprintVersion: hashes[1], blueprintVersionNumber: 2 };
  const FIELDS = "blueprintVersion blueprintVersionNumber";

  expect(await scene.blueprint(blueprint, "version", "V2")).toEqual({ version: hashes[1] });
  expect(await scene.config({ project, blueprintVersion: "v2" }, `agent { ${FIELDS} }`)).toEqual({
    agent: second,
  });
  const { run } = await scene.write(
    "startRun",
    { project, blueprintVersion: "v2" },
    `run { config { agent { ${FIELDS} } } }`,
  );
  expect(run.config.agent).toEqual(second);
  const { profile } = await scene.write(
    "saveProfile",
    { project, blueprint, blueprintVersion: "v2" },
    `profile { ${FIELDS} }`,
  );
  expect(profile).toEqual(second);

  const profiles = (blueprintVersion) => ({
    projects: { [project]: { profiles: { [blueprint]: { other: { blueprintVersion } } } } },
  });
  await scene.write("applyConfig", { document: { format: 1, ...profiles("v1") } });
  expect(await scene.exported({ project })).toMatchObject(profiles(hashes[0]));

  const worker = await scene.register();
  const beat = await scene.write(
    "heartbeat",
    { blueprint: worker.key, version: "v1" },
    "blueprint { version }",
  );
  expect(beat.blueprint.version).toBe(worker.version);
});

it("says when a number isn't there yet, and finds it once it is", async () => {
  const { key: blueprint } = await pushed();
  expect((await scene.refusal("saveProfile", { blueprint, blueprintVersion: "v3" })).message).toContain(
    'has no version "v3"',
  );
  expect((await scene.configError({ blueprint, blueprintVersion: "v3" })).code).toBe("NOT_FOUND");
  expect(await scene.blueprint(blueprint, "version", "v0")).toBeNull();
  await scene.register({ key: blueprint, path: "a.md", prompt: "Three." });
  expect(await scene.config({ blueprint, blueprintVersion: "v3" }, "basePrompt")).toEqual({
    basePrompt: "Three.",
  });
});

it("compares any two versions, and names a hidden text without showing it", async () => {
  const { key } = await pushed();
  const fields = 'differences(from: "v1") { path before after }';
  const seed = { path: "/parameters/seed", before: null, after: 1 };
  expect((await scene.blueprint(key, fields, "v2")).differences).toEqual([
    { path: "/messages", before: null, after: [{ role: "USER", content: "Hi." }] },
    seed,
    { path: "/prompt", before: "One.", after: "Two." },
  ]);
  const customer = await scene.as({ role: "VIEWER", hidePrompts: true });
  expect((await customer.blueprint(key, fields, "v2")).differences).toEqual([
    { path: "/messages", before: null, after: null },
    seed,
    { path: "/prompt", before: null, after: null },
  ]);
});
