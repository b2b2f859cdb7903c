import { randomBytes } from "node:crypto";
import { expect, it } from "vitest";
import { sharedPair } from "../../../test/pair.ts";
import { Scene, times } from "../../../test/scene.ts";

const MiB = 1024 * 1024;
const pair = sharedPair(() => ({ env: { REINS_PROJECT_QUOTA_MB: "1" } }));

async function customer() {
  const project = await pair.near.project();
  const { secret } = await pair.near.token({ role: "EDITOR", projects: [project] });
  return { project, editors: [pair.near, pair.far].map(({ reins }) => new Scene(reins, secret)) };
}

it("writes that race on two servers fill a quota exactly", async () => {
  const { project, editors } = await customer();
  const storage = `{ project(key: "${project}") { storage { usedBytes } tasks { totalCount } } }`;
  const write = (index) =>
    editors[index % 2].attempt("setTaskOverride", {
      project,
      task: `n${100 + index}`,
      instructions: randomBytes(12_000).toString("hex"),
    });
  const used = async () => (await pair.near.query(storage)).project.storage.usedBytes;
  await write(98);
  const first = await used();
  await write(99);
  const each = (await used()) - first;

  const stored = 1 + (await times(40, write)).filter(({ errors }) => errors.length === 0).length;
  expect(stored).toBe(Math.floor((MiB - first) / each));
  const found = (await pair.far.query(storage)).project;
  expect(found.tasks.totalCount).toBe(2 + stored);
  // Revisions, which records hold, may have gained a digit.
  expect(Math.abs(found.storage.usedBytes - first - stored * each)).toBeLessThan(10 * stored);
});

it("a limited token's ordinary write takes no more statements than another stored token's", async () => {
  const { project, editors } = await customer();
  async function statementsOf(scene, instructions) {
    pair.route.statements = [];
    await scene.write("setTaskOverride", { project, task: "t1", instructions });
    return pair.route.statements.filter(({ name }) => name.includes("writer")).length;
  }
  const unlimited = await pair.far.as({ role: "EDITOR" });
  await statementsOf(unlimited, "First.");
  const usual = await statementsOf(unlimited, "Second.");
  expect(usual).toBeGreaterThan(0);
  expect(await statementsOf(editors[1], "Third.")).toBe(usual);
  expect(await statementsOf(editors[1], "Long. ".repeat(2000))).toBe(usual);
});
