import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { agentFile, createToken, folderWith, packageFolder, sharedServer } from "../../../test/command.ts";

const STAND_IN = join(packageFolder, "test/stand-in.js");
const AWKWARD = `- Say "it's" \\ \`date\` $(date) $HOME; * > out\n\n\tthen é 🌍`;
const LONG = `${AWKWARD}\n`.repeat(4000).trim();

const reins = sharedServer({
  agents: {
    "coder.md": agentFile("coder", AWKWARD, "model: opus\ntools: Read"),
    "greeter.md": agentFile("greeter", "Greet {name}."),
    "wordy.md": agentFile("wordy", LONG),
  },
});
const project = "shop";
let runner;
beforeAll(async () => {
  await reins.write("saveProject", { key: project });
  runner = await createToken(reins, { name: "Worker", role: "RUNNER" });
});

/** Starts `reins run` on a task of its own. */
async function startRun({ override, flags = [], program = [STAND_IN], behaviour = {}, input, cwd } = {}) {
  const task = randomUUID();
  await reins.write("setTaskOverride", { project, task, agent: { blueprint: "coder" }, ...override });
  const scope = ["--project", project, "--task", task];
  const env = {
    STAND_IN: JSON.stringify(behaviour),
    REINS_TOKEN: runner.secret,
    REINS_FROM_TOKEN: "a token of staging",
    REINS_ADMIN_TOKEN: reins.server.token,
  };
  const started = reins.start(["run", ...scope, ...flags, "--", ...program], { env, input, cwd });
  return {
    ...started,
    scope,
    async received() {
      await started.printed("}\n");
      return JSON.parse(started.output.stdout.split("\n")[0]);
    },
    async record() {
      const fields =
        "id title status metadata subject variables cost usage { inputTokens } error { message }";
      const runs = `runs(project: "${project}", task: "${task}") { nodes { ${fields} } }`;
      return (await reins.query(`{ ${runs} }`)).runs.nodes[0];
    },
  };
}

const after = (args, flag) => args[args.indexOf(flag) + 1];

describe("the program", () => {
  it("gets its own arguments and the configuration intact, with no shell between", async () => {
    const own = ["-p", AWKWARD, "", "--help", "--project", "theirs"];
    const run = await startRun({ override: { instructions: AWKWARD }, program: [STAND_IN, ...own] });
    const { args, parent } = await run.received();
    expect(args).toEqual([
      ...own,
      ...[
        "--model",
        "opus",
        "--system-prompt-snapshot",
        "off",
        "--agents",
        expect.any(String),
        "--agent",
        "coder",
      ],
      `--append-system-prompt=${AWKWARD}`,
    ]);
    expect(JSON.parse(after(args, "--agents"))).toMatchObject({
      coder: { prompt: AWKWARD, tools: ["Read"] },
    });
    expect(parent).toBe(run.child.pid);
  });

  it("gets the parameters and fallbacks that it has flags for, and the others are named", async () => {
    const parameters = { set: { reasoningEffort: "high", maxTurns: 4, temperature: 0 } };
    const run = await startRun({ override: { parameters, fallbackModels: ["sonnet", "haiku"] } });
    const { args } = await run.received();
    const flags = ["--effort", "--max-turns", "--fallback-model"];
    expect(flags.map((flag) => after(args, flag))).toEqual(["high", "4", "sonnet,haiku"]);
    expect((await run.ended).stderr).toContain(
      'Not passed on to Claude Code, of agent "coder": temperature.',
    );
  });

  it("gets the flags before its own --", async () => {
    const { args } = await (await startRun({ program: [STAND_IN, "-p", "--", "-text"] })).received();
    expect([args.slice(0, 2), args.slice(-2)]).toEqual([
      ["-p", "--model"],
      ["--", "-text"],
    ]);
  });

  it.each([
    ["the agent's prompt", { agent: { blueprint: "wordy" } }],
    ["instructions", { instructions: LONG }],
  ])("gets 200 KiB of %s in a private file, which is then removed", async (_name, override) => {
    expect(Buffer.byteLength(LONG)).toBeGreaterThan(200 * 1024);
    const run = await startRun({ override });
    const { file } = await run.received();
    expect(file.text === LONG).toBe(true);
    expect(file.folderMode).toBe(0o700);
    expect((await run.ended).status).toBe(0);
    expect(existsSync(dirname(file.path))).toBe(false);
  });

  it("gets stdin and the run's id, and no token", async () => {
    const run = await startRun({ input: "piped" });
    const { stdin, env } = await run.received();
    expect(stdin).toBe("piped");
    expect(env).toEqual({ REINS_URL: reins.server.url, REINS_RUN_ID: (await run.record()).id });
  });
});

describe("the program's folder", () => {
  async function listIn(workingDir) {
    const list = randomUUID();
    await reins.write("saveList", { project, key: list, workingDir });
    return { list };
  }

  it("is the command's own when the list names none", async () => {
    const cwd = folderWith();
    const run = await startRun({ override: await listIn(null), cwd });
    expect((await run.received()).place.cwd).toBe(cwd);
  });

  it("is the list's workingDir", async () => {
    const folder = folderWith();
    const run = await startRun({ override: await listIn(folder) });
    expect((await run.received()).place).toEqual({ cwd: folder, pwd: folder });
  });

  it("is found from the command's folder, and so is a program given by its path", async () => {
    const cwd = folderWith({ "agent.sh": "#!/bin/sh\npwd", "shop/agent.sh": "#!/bin/sh\necho wrong" });
    const run = await startRun({ override: await listIn("shop"), program: ["./agent.sh"], cwd });
    expect(await run.ended).toMatchObject({ status: 0, stdout: `${join(cwd, "shop")}\n` });
  });

  it.each(["missing", "file"])("fails the run clearly when it is no folder: %s", async (name) => {
    const path = join(folderWith({ file: "" }), name);
    const run = await startRun({ override: await listIn(path) });
    expect(await run.ended).toMatchObject({
      status: 126,
      stdout: "",
      stderr: expect.stringContaining(`workingDir, ${path}, isn't a folder`),
    });
    expect((await run.record()).status).toBe("FAILED");
  });
});

describe("the run", () => {
  it.each([
    [{ exit: 0 }, 0, "SUCCEEDED", null],
    [{ exit: 3 }, 3, "FAILED", { message: `"${STAND_IN}" exited with status 3.` }],
    [{ killedBy: "SIGKILL" }, 137, "FAILED", { message: `"${STAND_IN}" was killed by SIGKILL.` }],
  ])("follows the program's end: %j", async (behaviour, exitStatus, status, error) => {
    const run = await startRun({ behaviour, flags: ["--title", "Fix it"] });
    expect(await run.ended).toMatchObject({ status: exitStatus, stderr: "" });
    expect(await run.record()).toMatchObject({
      status,
      title: "coder: Fix it",
      metadata: { exitStatus },
      error,
    });
  });

  it("has a subject, and can do without the variables that the program gets", async () => {
    const flags = ["--subject", "user-7", "--var", "name=Ann", "--no-store-variables"];
    const run = await startRun({ override: { agent: { blueprint: "greeter" } }, flags });
    expect(after((await run.received()).args, "--agents")).toContain("Greet Ann.");
    await run.ended;
    expect(await run.record()).toMatchObject({ subject: "user-7", variables: null });
  });

  it("fails clearly when there is no such program", async () => {
    const run = await startRun({ program: ["no-such-program"] });
    expect(await run.ended).toMatchObject({
      status: 127,
      stderr: expect.stringContaining(`Can't start "no-such-program": there is no such program`),
    });
    expect(await run.record()).toMatchObject({
      status: "FAILED",
      error: { message: expect.stringContaining("there is no such program") },
    });
  });

  it("passes signals on, and is cancelled by the one that ends the program", async () => {
    const run = await startRun({ behaviour: { wait: true, ignore: "SIGINT" } });
    await run.received();
    run.child.kill("SIGINT");
    await run.printed("ignored SIGINT");
    run.child.kill("SIGTERM");
    expect((await run.ended).status).toBe(143);
    expect((await run.record()).status).toBe("CANCELLED");
  });

  it("keeps a second program off its task", async () => {
    const run = await startRun({ behaviour: { wait: true } });
    await run.received();
    expect(await reins.command(["run", ...run.scope, "--", STAND_IN])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/running/i),
    });
  });

  it.each([
    ["stops when asked", { exitOn: "SIGTERM" }],
    ["has to be killed", { ignore: "SIGTERM" }],
  ])("fails on a lost lease, with a program that %s", async (_name, behaviour) => {
    const run = await startRun({ behaviour: { wait: true, ...behaviour }, flags: ["--lease", "6"] });
    const { env } = await run.received();
    await reins.write("finishRun", { id: env.REINS_RUN_ID, outcome: "CANCELLED" });
    expect(await run.ended).toMatchObject({ status: 1, stderr: expect.stringContaining("lost its lease") });
  });
});

describe("JSON output", () => {
  const resultLine = (inputTokens, text = "") =>
    JSON.stringify({
      type: "result",
      session_id: "one",
      result: text,
      modelUsage: { opus: { inputTokens, outputTokens: 1, costUSD: inputTokens / 100 } },
    });

  function startScript(script, files) {
    const cwd = folderWith({ "agent.sh": `#!/bin/sh\n${script}`, ...files });
    return startRun({ program: ["./agent.sh", "--output-format", "stream-json"], cwd });
  }

  it("is passed on unchanged, and its last result counts", async () => {
    const long = "é🌍\u2028".repeat(100_000);
    const output = `A launcher's "result"\r\n${resultLine(10)}\n\n${resultLine(25, long)}`;
    const run = await startScript("cat output", { output });
    const { status, stdout, stderr } = await run.ended;
    expect([status, stdout === output, stderr]).toEqual([0, true, ""]);
    expect(await run.record()).toMatchObject({ cost: 0.25, usage: [{ inputTokens: 25 }] });
  });

  it("doesn't keep the run going while a process that was left behind holds it open", async () => {
    const leftBehind = "(while echo; do sleep 0.1; done) 2>/dev/null &";
    const run = await startScript(`cat output\n${leftBehind}`, { output: `${resultLine(10)}\n` });
    expect((await run.ended).status).toBe(0);
    expect((await run.record()).cost).toBe(0.1);
  });

  it("stops the program when its reader is gone, and the run still ends", async () => {
    const run = await startScript("exec yes");
    run.child.stdout.destroy();
    await run.ended;
    expect((await run.record()).status).toBe("FAILED");
  });
});
