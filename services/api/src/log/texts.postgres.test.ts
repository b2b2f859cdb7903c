import { beforeAll, describe, expect, it } from "vitest";
import { entries, noise } from "../../test/noise.ts";
import { objectOf, sharedScene } from "../../test/scene.ts";

const scene = sharedScene();
const blueprint = "free";

beforeAll(() =>
  scene.register({ key: blueprint, settingsSchema: objectOf({ large: {}, small: {}, many: {} }) }),
);

async function loggedBytes() {
  const [{ bytes }] = await scene.reins.sql(`select (
    (select sum(octet_length(it::text)) from reins.changes it) +
    (select coalesce(sum(octet_length(it::text)), 0) from reins.texts it))::int as bytes`);
  return bytes;
}

async function growthBy(name, input) {
  const before = await loggedBytes();
  expect((await scene.write(name, input)).revision).not.toBeNull();
  return (await loggedBytes()) - before;
}

describe("the log stores a large value once", () => {
  const set = (values) => ({ values: { set: values } });
  const translations = ["de", "fr", "it", "nl"].map((locale) => ({
    locale,
    description: noise(locale, 5000),
  }));

  it.each([
    ["instructions beside a model", { instructions: noise("a", 20_000) }, { model: "opus" }, 1500],
    ["a setting beside a small one", set({ large: noise("b", 20_000), small: 1 }), set({ small: 2 }), 1500],
    ["many settings beside a model", set({ many: entries(2000) }), { model: "opus" }, 3000],
    [
      "many settings, of which one changes",
      set({ many: entries(2000) }),
      set({ many: { k900: "new" } }),
      15_000,
    ],
    [
      "many settings, of which one goes",
      set({ many: entries(2000) }),
      { values: { unset: ["/many/k1990"] } },
      15_000,
    ],
    ["translations beside a name", { translations }, { name: "Other" }, 3000],
  ])("%s", async (_what, first, then, most) => {
    const profile = { project: await scene.project(), blueprint };
    expect(await growthBy("saveProfile", { ...profile, ...first })).toBeGreaterThan(20_000);
    expect(await growthBy("saveProfile", { ...profile, ...then })).toBeLessThan(most);
  });

  it("a run's metadata, at its start and at its end", async () => {
    const start = { project: await scene.project(), blueprint, metadata: { input: noise("c", 20_000) } };
    const { run } = await scene.write("startRun", start, "run { id }");
    const finish = { id: run.id, outcome: "SUCCEEDED", metadata: { tokens: 12 } };
    expect(await growthBy("finishRun", finish)).toBeLessThan(2500);
  });

  it("for each project that has it", async () => {
    const instructions = noise("shared", 20_000);
    const projects = [await scene.project(), await scene.project()];
    for (const project of projects)
      for (const task of ["t1", "t2"]) await scene.write("setTaskOverride", { project, task, instructions });
    const holders = await scene.reins.sql(`
      select key from reins.texts left join reins.projects on id = project_id
      where text like '%${instructions.slice(0, 40)}%' order by key`);
    expect(holders.map(({ key }) => key)).toEqual(projects.sort());
  });
});
