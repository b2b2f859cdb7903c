// `reins run` reads the real Claude Code's output here. `npm test` installs it, and names it in REINS_TEST_CLAUDE.
import { expect, it } from "vitest";
import { claudeEnvironment, startProvider } from "../../../../client/test/provider.ts";
import { folderWith, sharedServer } from "../../../test/command.ts";

const reins = sharedServer();
const NEWEST_RUN = `{
  runs(first: 1) { nodes { status cost usage { model inputTokens outputTokens } error { name message } } }
}`;

/** The provider counts 1,000 input and 50 output tokens for a request. */
async function runClaude(flags, { home = folderWith(), callsTool, path = "" } = {}) {
  const { url } = await startProvider({ callsTool });
  // `env -i` keeps the developer's own settings and account from Claude Code.
  const launcher = [
    "env",
    "-i",
    ...Object.entries(claudeEnvironment(url + path, home)).map((it) => it.join("=")),
  ];
  const claude = [process.env.REINS_TEST_CLAUDE, "-p", "Hello.", "--model", "opus", ...flags.split(" ")];
  const { stdout } = await reins.command(["run", "--", ...launcher, ...claude], { cwd: home });
  const result = [JSON.parse(stdout.trim().split("\n").at(-1))].flat().at(-1);
  return { result, run: (await reins.query(NEWEST_RUN)).runs.nodes[0] };
}

it("stores the usage and cost of JSON output, and doesn't count them again when the session goes on", async () => {
  const home = folderWith();
  const { result, run } = await runClaude("--output-format json --verbose", { home });
  expect(result.total_cost_usd).toBeGreaterThan(0);
  expect(run).toEqual({
    status: "SUCCEEDED",
    cost: expect.closeTo(result.total_cost_usd, 8),
    usage: [{ model: Object.keys(result.modelUsage)[0], inputTokens: 1000, outputTokens: 50 }],
    error: null,
  });

  const resumed = await runClaude("--output-format json --continue", { home });
  expect(Object.values(resumed.result.modelUsage)).toMatchObject([{ outputTokens: 100 }]);
  expect(resumed.run).toMatchObject({ cost: null, usage: [{ inputTokens: 1000, outputTokens: 50 }] });
});

it("stores the usage and the error of a stream that ran out of turns", async () => {
  const callsTool = { name: "Read", input: { file_path: "missing.txt" } };
  const { result, run } = await runClaude("--output-format=stream-json --verbose --max-turns 2", {
    callsTool,
  });
  expect(run).toMatchObject({
    status: "FAILED",
    usage: [{ inputTokens: 2000, outputTokens: 100 }],
    error: { name: "error_max_turns", message: result.errors[0] },
  });
});

it("stores the provider's refusal as the error", async () => {
  const { result, run } = await runClaude("--output-format json", { path: "/missing" });
  expect(run).toMatchObject({ status: "FAILED", error: { name: "api_error", message: result.result } });
});
