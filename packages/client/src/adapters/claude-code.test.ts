import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { configWith } from "../../test/config.ts";
import { claudeCodeArgs } from "./claude-code.ts";

const argsFor = async (fields) => (await claudeCodeArgs(configWith(fields))).args;
const valueOf = (args, flag) => args[args.indexOf(flag) + 1];

test("nothing is added that nobody set", async () => {
  expect(await argsFor({})).toEqual([]);
  expect(await argsFor({ agent: null, model: "opus" })).toEqual(["--model", "opus"]);
});

test("the prompt defines the agent, and the instructions are appended", async () => {
  expect(await argsFor({ basePrompt: 'Say "hi".\n', instructions: "Be brief.", tools: ["Read"] })).toEqual([
    "--system-prompt-snapshot",
    "off",
    "--agents",
    JSON.stringify({ reviewer: { description: "Reviewer", prompt: 'Say "hi".\n', tools: ["Read"] } }),
    "--agent",
    "reviewer",
    "--append-system-prompt",
    "Be brief.",
  ]);
});

test("an empty list of tools is passed on, also for an agent with no prompt", async () => {
  expect(JSON.parse(valueOf(await argsFor({ tools: [] }), "--agents")).reviewer.tools).toEqual([]);
});

test("no value can be taken for a flag, or swallow the caller's arguments", async () => {
  expect(
    await argsFor({ model: "--help", instructions: "- Be brief.", disallowedTools: ["Bash(rm *)"] }),
  ).toEqual([
    "--model=--help",
    "--system-prompt-snapshot",
    "off",
    "--disallowedTools=Bash(rm *)",
    "--append-system-prompt=- Be brief.",
  ]);
});

test("a prompt that is too long only as JSON is appended", async () => {
  const basePrompt = '"'.repeat(70_000);
  expect(valueOf(await argsFor({ basePrompt }), "--append-system-prompt")).toBe(basePrompt);
});

test.each([
  ["instructions", { basePrompt: "Review.", instructions: "x".repeat(200 * 1024) }, "instructions"],
  ["instructions of wide characters", { instructions: "語".repeat(50_000) }, "instructions"],
  ["a prompt", { basePrompt: "x".repeat(200 * 1024), instructions: "Be brief." }, "systemPrompt"],
])("a private file carries what is too long for an argument: %s", async (_, fields, carried) => {
  const config = configWith({ ...fields, tools: ["Read"] });
  const { args, cleanUp } = await claudeCodeArgs(config);
  const received = execFileSync(process.execPath, [
    "-p",
    "JSON.stringify(process.argv.slice(1))",
    "--",
    ...args,
  ]);
  expect(JSON.parse(received)).toEqual(args);

  const file = valueOf(args, "--append-system-prompt-file");
  expect(readFileSync(file, "utf8")).toBe(config[carried]);
  expect(statSync(path.dirname(file)).mode & 0o077).toBe(0);
  expect(JSON.parse(valueOf(args, "--agents")).reviewer.tools).toEqual(["Read"]);
  await cleanUp();
  expect(existsSync(path.dirname(file))).toBe(false);
});

test("the file can be found from another folder, though TMPDIR is relative", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("TMPDIR", path.relative(".", tmpdir()) || ".");
  const { args, cleanUp } = await claudeCodeArgs(configWith({ instructions: "x".repeat(200 * 1024) }));
  onTestFinished(cleanUp);
  expect(valueOf(args, "--append-system-prompt-file")).toSatisfy(path.isAbsolute);
});
