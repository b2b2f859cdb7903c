import { startReins } from "@reins/testkit";
import { expect, it, onTestFinished } from "vitest";
import { agentFile, folderWith, sharedServer } from "../../../test/command.ts";

const WHOLE_REQUEST = {
  "whole.md": agentFile(
    "whole",
    "## User\n\n```\n\n A {thing}. \n```\n\n## Assistant\n\nYes.",
    `messages: true
variables: [thing]
max_turns: 3
fallbackModels: [haiku]
parameters: { providerOptions: { z: { b: 1.0, a: null }, a: {} }, topP: 0.50, seed: null }
outputSchema: { type: object, properties: { why: {}, answer: {} } }`,
  ),
  "empty.md": agentFile("empty", "You help.", "parameters: {}\nfallbackModels: []"),
};

const reins = sharedServer({ agents: { "local.md": agentFile("local") } });

const push = (files, ...args) => reins.command(["push", ".", ...args], { cwd: folderWith(files) });
const stored = async (key, fields = "prompt") =>
  (await reins.query(`query ($key: ID!) { blueprint(key: $key) { ${fields} } }`, { key })).blueprint;

it("sends files, says what changed, and makes each push current", async () => {
  const first = { "team/a.md": agentFile("a", "One.", "effort: high"), "b.md": agentFile("b") };
  expect(await push(first)).toMatchObject({
    status: 0,
    stdout: "added      b v1\nadded      a v1\n2 agents: 2 added\n",
  });
  expect(await stored("a", "source path prompt online frontMatter")).toMatchObject({
    source: "FILE",
    path: "team/a.md",
    prompt: "One.",
    online: true,
    frontMatter: { effort: "high" },
  });

  const second = await push({ ...first, "team/a.md": agentFile("a", "Two.", "model: opus") });
  expect(second.stdout).toBe(
    "unchanged  b v1\nupdated    a v2 (prompt, model, parameters)\n2 agents: 1 unchanged, 1 updated\n",
  );
  expect(await stored("a")).toEqual({ prompt: "Two." });

  await push(first);
  expect(await stored("a")).toEqual({ prompt: "One." });
});

it("gives a file the version that a catalog gives it", async () => {
  const other = await startReins({ agents: WHOLE_REQUEST });
  onTestFinished(() => other.stop());
  expect(await push(WHOLE_REQUEST)).toMatchObject({ status: 0 });
  const query = `{
    whole: blueprint(key: "whole") { version messages { content } parameters fallbackModels outputSchema }
    empty: blueprint(key: "empty") { version }
  }`;
  const pushed = await reins.query(query);
  expect(pushed).toEqual(await other.query(query));
  expect(pushed.whole).toMatchObject({
    messages: [{ content: "\n A {thing}. " }, { content: "Yes." }],
    parameters: { topP: 0.5, maxTurns: 3 },
    fallbackModels: ["haiku"],
  });
  expect(Object.keys(pushed.whole.outputSchema.properties)).toEqual(["why", "answer"]);
});

it("says on a dry run what a push would change, and sends nothing", async () => {
  await push({ "tried.md": agentFile("tried", "One.") });
  await reins.write("saveProject", { key: "shop" });
  await reins.write("setTaskOverride", { project: "shop", task: "t1", agent: { blueprint: "tried" } });

  expect(await push({ "tried.md": agentFile("tried", "Two.") }, "--dry-run")).toMatchObject({
    status: 0,
    stdout:
      "passed     tried (would change 1 task, and the agent in 1 project)\n1 agent: 1 passed. Nothing was stored.\n",
  });
  expect(await stored("tried")).toEqual({ prompt: "One." });
  expect(await push({ "local.md": agentFile("local", "Other.") }, "--dry-run")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("KEY_TAKEN"),
  });
});

it("sends nothing if any file has an error", async () => {
  expect(await push({ "fine.md": agentFile("fine"), "hollow.md": agentFile("hollow", "") })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("hollow.md:1: error"),
    stderr: expect.stringContaining("Nothing was sent"),
  });
  expect(await stored("fine")).toBeNull();
});

it("fails on a key that the server's own catalog has", async () => {
  const { status, stdout } = await push({ "local.md": agentFile("local", "Other.") });
  expect(stdout).toMatch(/^refused +local\n.*\[KEY_TAKEN\]/);
  expect(status).toBe(1);
  expect(await stored("local")).toEqual({ prompt: "You help." });
});

it("fails on a folder with no agents", async () => {
  expect(await push({})).toMatchObject({ status: 1, stderr: expect.stringContaining("no agent file") });
});
