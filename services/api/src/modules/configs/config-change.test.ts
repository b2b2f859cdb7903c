import { expect, test } from "vitest";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

const QUERY = `query ($project: ID, $task: ID, $asOf: Revision) {
  configChange(project: $project, task: $task, asOf: $asOf) {
    commit { revision note } differences { path before after } previous next
  }
}`;

async function walk(scope, asOf, direction) {
  const { configChange: step } = await scene.query(QUERY, { ...scope, asOf });
  return step[direction] === null ? [step] : [step, ...(await walk(scope, step[direction], direction))];
}

test("steps through the commits that reached a task, across its lists and agents, and no others", async () => {
  const [first, second] = [await scene.register(), await scene.register()];
  const [project, other] = [await scene.project(), await scene.project()];
  const start = await scene.revision();
  const writes = [
    [true, "setProjectOverride", { project, agent: { blueprint: first.key } }],
    [false, "setProjectOverride", { project: other, model: "haiku" }],
    [true, "saveProfile", { blueprint: first.key, model: "opus" }],
    [false, "saveProfile", { project: other, blueprint: first.key, model: "haiku" }],
    [false, "saveProfile", { project, blueprint: second.key, model: "sonnet" }],
    [false, "setTaskOverride", { project, task: "t2", list: "inbox", model: "haiku" }],
    [true, "setListOverride", { project, list: "inbox", instructions: "Be kind." }],
    [false, "saveList", { project, key: "later" }],
    [true, "saveTask", { project, key: "t1", list: "later" }],
    [false, "setListOverride", { project, list: "inbox", instructions: "Be rude." }],
    [true, "setTaskOverride", { project, task: "t1", agent: { blueprint: second.key } }],
    [false, "setAgentEnabled", { project, blueprint: first.key, enabled: false }],
    [true, "setAgentEnabled", { project, blueprint: second.key, enabled: false }],
    [true, "registerBlueprint", { key: second.key, name: "New", prompt: "Help.", makeCurrent: true }],
    [true, "setTaskOverride", { project, task: "t1", agent: null }],
  ];
  const reaching = [];
  for (const [reaches, name, input] of writes) {
    const { revision } = await scene.write(name, input);
    if (reaches) reaching.push(revision);
  }

  const scope = { project, task: "t1" };
  const revisions = (steps) => steps.map(({ commit }) => commit.revision);
  const backwards = revisions(await walk(scope, null, "previous")).reverse();
  // The first two made the project and the task.
  expect(backwards.slice(2)).toEqual(reaching);
  expect(revisions(await walk(scope, start, "next"))).toEqual(backwards.slice(1));
});

test("says what a commit changed, and nothing where a nearer layer hid it", async () => {
  const project = await scene.project();
  await scene.write("setTaskOverride", { project, task: "t1", model: "haiku", note: "Cheaper" });
  await scene.setGlobal({ model: "opus" });

  const [hidden, own] = await walk({ project, task: "t1" }, null, "previous");
  expect(hidden).toMatchObject({ differences: [], next: null });
  expect(own).toMatchObject({
    commit: { note: "Cheaper" },
    differences: [{ path: "/model", before: null, after: "haiku" }],
    next: hidden.commit.revision,
  });
});

test("keeps other projects and hidden prompts from a token", async () => {
  const [project, other] = [await scene.project(), await scene.project()];
  await scene.setGlobal({ instructions: "Our secret sauce." });
  const input = { name: "guest", role: "VIEWER", projects: [project], hidePrompts: true };
  const { secret: token } = await scene.write("createToken", input, "secret");

  const own = await scene.reins.request(QUERY, { project }, { token });
  expect(own.data.configChange.differences).toEqual([{ path: "/instructions", before: null, after: null }]);
  expect(await scene.reins.request(QUERY, { project: other }, { token })).toMatchObject({
    data: { configChange: null },
    errors: [{ extensions: { code: "NOT_FOUND" } }],
  });
});
