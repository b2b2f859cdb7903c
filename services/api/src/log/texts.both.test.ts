import { beforeAll, expect, it } from "vitest";
import { entries, noise } from "../../test/noise.ts";
import { objectOf, sharedScene } from "../../test/scene.ts";

const scene = sharedScene();
const blueprint = "free";

beforeAll(() =>
  scene.register({ key: blueprint, settingsSchema: objectOf({ large: {}, small: {}, many: {} }) }),
);

it("every reader gets a large record as it was written", async () => {
  const task = { project: await scene.project(), task: "t1" };
  const start = await scene.revision();
  const instructions = `Zoë 🐎 "quoted" \\ \n${noise("d", 3000)}`;
  const large = {
    zebra: [noise("e", 2000), [], {}, null, { b: noise("f", 2000), a: 1e21 }],
    // What the log's own references look like.
    pieces: [{ instructions: null }, { instructions: "other" }, null],
    afterPieces: ["AAAAAAAAAAAAAAAAAAAAAA"],
    apple: entries(200),
  };
  const first = await scene.write("setTaskOverride", {
    ...task,
    instructions,
    values: [{ blueprint, set: { large } }],
  });
  const CONFIG = "hash instructions values";
  const then = JSON.stringify(await scene.config({ ...task, blueprint }, CONFIG));
  expect(then).toContain(JSON.stringify(large));
  await scene.write("setTaskOverride", { ...task, model: "opus" });
  const last = await scene.write("setTaskOverride", {
    ...task,
    model: null,
    instructions: null,
    values: [{ blueprint, unset: [""] }],
  });

  const past = (fields, asOf) => scene.config({ ...task, blueprint, asOf }, fields);
  expect(JSON.stringify(await past(CONFIG, first.revision))).toBe(then);
  const { promptParts } = await past("promptParts { setIn { revision } }", first.revision + 1);
  expect(promptParts.at(-1).setIn).toEqual({ revision: first.revision });

  const commits = scene.subscribe(
    `subscription { changes(after: ${start}) { changes { nodes { differences { path before after } } } } }`,
  );
  const differences = async () => (await commits.next()).changes.nodes[0].differences;
  expect(await differences()).toContainEqual({ path: "/instructions", before: null, after: instructions });
  expect(await differences()).toEqual([{ path: "/model", before: null, after: "opus" }]);
  expect(await differences()).toContainEqual({ path: "/instructions", before: instructions, after: null });

  const events = scene.subscribe(
    `subscription { taskUpdated(project: "${task.project}", after: ${start}) { task { override { instructions values } } } }`,
  );
  const { override } = (await events.next()).task;
  expect(JSON.stringify(override)).toBe(JSON.stringify({ instructions, values: { [blueprint]: { large } } }));

  await scene.write("revert", { revision: last.revision });
  await scene.write("revert", { revision: first.revision + 1 });
  expect(JSON.stringify(await scene.config({ ...task, blueprint }, CONFIG))).toBe(then);
});
