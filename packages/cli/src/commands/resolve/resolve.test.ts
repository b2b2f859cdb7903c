import { beforeAll, expect, it } from "vitest";
import { agentFile, sharedServer } from "../../../test/command.ts";

const SETTINGS = `settings:
  type: object
  properties:
    retries: { type: integer, default: 3 }
    apiKey: { type: string, writeOnly: true }`;

const reins = sharedServer({ agents: { "coder.md": agentFile("coder", "You write {language}.", SETTINGS) } });
const project = "shop";
const scope = ["--project", project, "--task", "t1", "--var", "language=Go"];

beforeAll(async () => {
  await reins.write("saveProject", { key: project });
  await reins.write("saveList", { project, key: "inbox" });
  await reins.write("setGlobalOverride", { model: "sonnet", instructions: "Be brief." });
  await reins.write("setListOverride", {
    project,
    list: "inbox",
    agent: { blueprint: "coder" },
    instructions: "Never touch\nmigrations.",
    values: [{ blueprint: "coder", set: { retries: 5, apiKey: "hunter2" } }],
  });
  await reins.write("setTaskOverride", { project, list: "inbox", task: "t1", model: "haiku" });
});

it("shows each value with its layer, and what it overrides", async () => {
  const { status, stdout } = await reins.command(["resolve", ...scope]);
  expect(stdout).toMatch(/^Model +haiku$/m);
  expect(stdout.slice(stdout.indexOf("FIELD"))).toMatchInlineSnapshot(`
    "FIELD           LAYER            STATE       SET IN        VALUE
    agent           list inbox       used        5 by admin    coder
    model           task t1          used        6 by admin    haiku
                    global           overridden  4 by admin    sonnet
    prompt          blueprint coder  used        1 by catalog  You write Go.
    instructions    list inbox       used        5 by admin    Never touch migrations.
                    global           overridden  4 by admin    Be brief.
    values.retries  list inbox       used        5 by admin    5
                    schema default   overridden  1 by catalog  3
    values.apiKey   list inbox       used        5 by admin    (secret)
    "
  `);
  expect(status).toBe(0);
});

it("prints JSON, with a placeholder for each secret", async () => {
  const { stdout } = await reins.command(["resolve", ...scope, "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({
    model: "haiku",
    systemPrompt: "You write Go.\n\nNever touch\nmigrations.",
    values: { retries: 5, apiKey: { $secret: expect.any(String) } },
  });
  expect(stdout).not.toContain("hunter2");
});

it("lets no control character reach the terminal", async () => {
  const instructions = "Red\u001b[31m\u009b2J\r\u202eend";
  await reins.write("setTaskOverride", { project, task: "odd", instructions });
  const args = ["resolve", "--project", project, "--task", "odd"];
  const [table, json] = await Promise.all([reins.command(args), reins.command([...args, "--json"])]);
  expect(table.stdout).toContain(String.raw`Red\u001b[31m\u009b2J\u000d\u202eend`);
  expect(json.stdout).toMatch(/^[ -~\n]+$/);
  expect(JSON.parse(json.stdout).instructions).toBe(instructions);
});

it.each([
  ["an unknown project", ["--project", "shpo"], /"shpo" doesn't exist/],
  ["a wrong token", ["--token", "wrong"], /token/],
  ["a variable with no text", ["--var", "language"], /name=text/],
])("explains %s", async (_name, args, message) => {
  const { status, stdout, stderr } = await reins.command(["resolve", ...args]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});
