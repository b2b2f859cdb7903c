import { expect, it } from "vitest";
import { agentFile, objectOf, ownScene, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene({
  env: { REINS_BUILTIN_AGENTS: "false" },
  agents: {
    "guarded.md": agentFile(
      "guarded",
      "Plan.",
      "permissionMode: plan\nhooks: {PreToolUse: [{matcher: Bash}]}",
    ),
  },
});

const EXPLAINED = "origins { path candidates { setIn { revision } } } promptParts { setIn { revision } }";

function revisionsIn({ origins, promptParts }) {
  const revisions = (items) => items.map(({ setIn }) => setIn?.revision ?? null);
  return {
    prompt: revisions(promptParts),
    ...Object.fromEntries(origins.map((it) => [it.path, revisions(it.candidates)])),
  };
}

async function push(key, prompt, properties = {}) {
  const input = { key, name: key, prompt, path: `${key}.md`, settingsSchema: objectOf(properties) };
  return scene.write("registerBlueprint", input, "blueprint { version }");
}

it("names the commit that set each value, not the one that last wrote its layer", async () => {
  const project = await scene.project();
  const agent = await push("writer", "Write.", { a: { default: 0 }, b: {} });
  const set = async (input) =>
    (await scene.write("setListOverride", { project, list: "inbox", ...input })).revision;
  const values = (them) => ({ values: [{ blueprint: "writer", set: them }] });
  const first = await set({ agent: { blueprint: "writer" }, model: "opus", ...values({ a: 1 }) });
  const text = await set({ instructions: "Be brief." });
  for (let b = 0; b < 6; b++) await set(values({ b }));
  const last = await set({ locks: ["/model"], ...values({ b: 9 }) });

  const expected = {
    prompt: [agent.revision, text],
    "/agent": [first],
    "/model": [first],
    "/instructions": [text],
    "/values/a": [first, agent.revision],
    "/values/b": [last],
  };
  expect(revisionsIn(await scene.config({ project, task: "t1" }, EXPLAINED))).toEqual(expected);
  const watched = scene.watchConfig({ project, task: "t1" }, EXPLAINED);
  expect(revisionsIn(await watched.next())).toEqual(expected);

  await set({ model: "haiku" });
  const again = await set({ model: "opus" });
  await expect.poll(async () => revisionsIn(await watched.next())["/model"]).toEqual([again]);
  expect(revisionsIn(await scene.config({ project, task: "t1", asOf: last }, EXPLAINED))).toEqual(expected);
});

it("names the commit of a pinned version, also for a run, and a push says that the pin holds it back", async () => {
  const project = await scene.project();
  const old = await push("pinned", "Old.");
  const profile = await scene.write("saveProfile", {
    project,
    blueprint: "pinned",
    blueprintVersion: old.blueprint.version,
    instructions: "Go.",
  });
  expect((await push("pinned", "New.")).warnings).toMatchObject([
    { code: "PINNED", message: expect.stringContaining("in 1 project") },
  ]);
  const { run } = await scene.write("startRun", { project, blueprint: "pinned" }, "run { id }");
  await scene.write("saveProfile", { project, blueprint: "pinned", instructions: "Stop." });
  const { node } = await scene.query(`{ node(id: "${run.id}") { ... on Run { config { ${EXPLAINED} } } } }`);
  expect(revisionsIn(node.config)).toMatchObject({
    prompt: [old.revision, profile.revision],
    "/agent": [null],
  });
});

it("doesn't blame the commit that renamed a setting or made it secret", async () => {
  await push("sealed", "Go.", { old: {}, key: { type: "string" } });
  const { revision } = await scene.write("saveProfile", {
    blueprint: "sealed",
    values: { set: { old: 1, key: "k" } },
  });
  await push("sealed", "Go.", {
    fresh: { "x-renamed-from": "old" },
    key: { type: "string", writeOnly: true },
  });
  expect(revisionsIn(await scene.config({ blueprint: "sealed" }, EXPLAINED))).toMatchObject({
    "/values/fresh": [revision],
    "/values/key": [revision],
  });
});

it("passes on a file's restricting mode and its need of hooks, but not the hooks", async () => {
  expect(await scene.config({ blueprint: "guarded" }, "permissionMode needsHooks")).toEqual({
    permissionMode: "plan",
    needsHooks: true,
  });
  expect(await scene.config({}, "permissionMode needsHooks")).toEqual({
    permissionMode: null,
    needsHooks: false,
  });
});

it("warns of a pin on a code agent, and refuses a variable that can't be filled", async () => {
  const { key: blueprint, version } = await scene.register();
  expect((await scene.write("saveProfile", { blueprint, blueprintVersion: version })).warnings).toMatchObject(
    [{ code: "PIN_IGNORED" }],
  );
  const input = { key: "shell", name: "Shell", prompt: "Greet ${who}.", variables: ["who"] };
  expect(await scene.refusal("registerBlueprint", input)).toMatchObject({ path: "/variables/0" });
});

it("counts the agents that a retirement reaches by name, and warns when the retired model is saved", async () => {
  const own = await ownScene({
    env: { REINS_BUILTIN_AGENTS: "false" },
    agents: {
      "a.md": agentFile("a", "A.", "model: opus"),
      "b.md": agentFile("b", "B."),
      "c.md": agentFile("c", "C.", "model: haiku"),
    },
  });
  for (const key of ["plain", "plain2", "off", "shielded", "inheriting"])
    await own.write("saveProject", { key });
  await own.write("setAgentEnabled", { project: "off", blueprint: "a", enabled: false });
  await own.write("saveProfile", { project: "shielded", blueprint: "a", model: "haiku" });
  await own.write("setProjectOverride", { project: "inheriting", model: "opus" });
  const reach = async (name, input, caller = own) =>
    (await caller.write(name, input, "impact { changedAgents }")).impact.changedAgents;

  const retire = { from: "opus", to: "sonnet" };
  expect([
    await reach("replaceModel", { ...retire, dryRun: true }),
    await reach("replaceModel", retire),
  ]).toEqual([4, 4]);
  expect(await reach("setProjectOverride", { project: "off", instructions: "Go.", dryRun: true })).toBe(2);

  const settingsSchema = objectOf({ judge: { type: "string", "x-ui": { widget: "model" } } });
  const { warnings } = await own.write("registerBlueprint", {
    key: "d",
    name: "D",
    model: "opus",
    settingsSchema,
  });
  const saved = await own.write("saveProfile", {
    blueprint: "d",
    model: "opus",
    values: { set: { judge: "opus" } },
  });
  const chosen = await own.write("setProjectOverride", { project: "plain", model: "opus" });
  expect(
    [...warnings, ...saved.warnings, ...chosen.warnings].map(({ code, path }) => `${code} ${path}`),
  ).toEqual(["/model", "/model", "/values/judge", "/model"].map((path) => `RETIRED_MODEL ${path}`));
});
