import { expect, it } from "vitest";
import { agentFile, command, folderWith } from "../../../test/command.ts";

it("prints each problem at its path and line, and fails on an error", async () => {
  const cwd = folderWith({
    "agents/good.md": agentFile("good"),
    "agents/team/lost.md": agentFile("lost", "", "contract: nowhere.md"),
    "more/lost.md": "Only notes.",
  });
  const { status, stdout } = await command(["check", "agents", "more"], { cwd });
  expect(stdout.split("\n")).toEqual([
    expect.stringMatching(/^more\/lost\.md:1: warning: .+ \[NOT_AN_AGENT\]$/),
    expect.stringMatching(/^agents\/team\/lost\.md:4: error: .+ \[BAD_CONTRACT\]$/),
    "1 agent, 1 error, 1 warning",
    "",
  ]);
  expect(status).toBe(1);
});

it("passes with only warnings", async () => {
  const cwd = folderWith({ "a.md": "---\nname: a\n---\nYou help." });
  expect(await command(["check", "."], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 agent, 0 errors, 1 warning"),
  });
});

it("fails on a folder that isn't there", async () => {
  expect(await command(["check", "agnets"])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^error: The folder "agnets" can't be read/),
  });
});

it("lists the files in which another tool's field is read as a parameter, or a model isn't used", async () => {
  const cwd = folderWith({
    "gemini.md": agentFile("gemini", "Hi.", "temperature: 0.20\nmax_turns: 5"),
    "copilot.md": agentFile("copilot", "Hi.", "model: [a, b]"),
    "own.md": agentFile("own", "Hi.", "parameters: {temperature: 1}"),
  });
  expect((await command(["check", "."], { cwd })).stdout.split("\n")).toEqual([
    expect.stringMatching(/^note: .*part of the agent's version:$/),
    "  gemini.md: temperature 0.2, maxTurns 5 (from max_turns)",
    expect.stringMatching(/^note: .*"fallbackModels":$/),
    "  copilot.md: b",
    "3 agents, 0 errors, 0 warnings",
    "",
  ]);
});

it.each([["check"], ["push"], ["propose", "--title", "One"]])(
  "has %s name the folder when it is given one agent file",
  async (...words) => {
    const cwd = folderWith({ "agents/triage.md": agentFile("triage") });
    expect(await command([...words, "agents/triage.md"], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/agents\/triage\.md is a file, .* such as agents\./),
    });
  },
);
