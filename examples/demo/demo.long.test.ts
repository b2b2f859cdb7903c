import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createClient } from "@reins/client";
import { expect, onTestFinished, test } from "vitest";

const SLOW = { timeout: 120_000 };

async function startDemo(env = {}) {
  const temp = await mkdtemp(path.join(tmpdir(), "demo-test-"));
  const demo = spawn(process.execPath, ["--import", "tsx", "demo.ts"], {
    cwd: import.meta.dirname,
    env: { TMPDIR: temp, REINS_PORT: "0", ...env },
  });
  onTestFinished(async () => {
    demo.kill("SIGKILL");
    await rm(temp, { recursive: true, force: true, maxRetries: 5 });
  });
  let output = "";
  for (const stream of [demo.stdout, demo.stderr]) stream.on("data", (text) => (output += text));
  const dataFolders = async () => (await readdir(temp)).filter((name) => name.startsWith("reins-demo-"));
  return { demo, closed: once(demo, "close"), output: () => output, dataFolders };
}

test("prints a link to a server of its own with live runs, and Ctrl-C leaves nothing", SLOW, async () => {
  // A server that read this variable would refuse to start.
  const { demo, closed, output, dataFolders } = await startDemo({ REINS_DATABASE_URL: "not for the demo" });
  await expect.poll(() => demo.exitCode !== null || output().includes("Ctrl-C"), SLOW).toBe(true);
  expect(output()).toContain("The demo is ready.");
  const [, url, token] = /(http:\S+)\/#token=(\S+)/.exec(output());
  const client = createClient({ url, token });
  onTestFinished(() => client.close());

  const task = await client.config({ project: "shop", task: "SHOP-142" });
  expect(task.model).toBe("haiku");
  expect(task.systemPrompt).toMatch(/Use pnpm.*Never touch migrations.*wording only/s);
  const ticket = await client.config({ project: "help-desk", task: "T-2038" });
  expect(ticket.settings).toMatchObject({ tone: "formal", articles: 12 });
  expect(ticket.systemPrompt).toMatch(/Write plainly.*phone number/s);
  const { effectiveConfig } = await client.request(
    `{ effectiveConfig(project: "help-desk", task: "T-2038") { parameters fallbackModels messages { role } } }`,
  );
  expect(effectiveConfig).toEqual({
    parameters: { temperature: 0, maxOutputTokens: 800 },
    fallbackModels: ["opus"],
    messages: [{ role: "USER" }, { role: "ASSISTANT" }],
  });
  const notes = await client.config({ project: "mobile", task: "APP-70" });
  expect(notes.systemPrompt).toMatch(/Sound cheerful.*phone number/s);
  expect(
    await client.request(`{ catalogProblems { message } blueprint(key: "support") { online } }`),
  ).toEqual({
    catalogProblems: [],
    blueprint: { online: true },
  });
  // The overview's story: the second version of Support fails often, between two commits on earlier days.
  const { runStats, history } = await client.request(`{
    runStats(blueprint: "support", groupBy: [BLUEPRINT, VERSION], orderBy: FAILED) {
      blueprintVersionNumber runs failed runsWithoutCost
    }
    history(search: "articles") { nodes { at } }
  }`);
  expect(
    runStats.map((it) => [it.blueprintVersionNumber === 2, it.failed / it.runs > 0.2, it.runsWithoutCost]),
  ).toEqual([
    [true, true, 0],
    [false, false, 0],
    [false, false, 0],
  ]);
  expect(history.nodes.map(({ at }) => Date.now() - Date.parse(at) > 2 * 86_400_000)).toEqual([true, true]);
  const people = await client.request(`{
    history(first: 100) { nodes { actorKind } }
    project(key: "help-desk") { allowedModels }
  }`);
  expect(new Set(people.history.nodes.map(({ actorKind }) => actorKind))).toEqual(
    new Set(["ADMIN_TOKEN", "PERSON", "SERVER", "TOKEN"]),
  );
  expect(people.project.allowedModels).toEqual(["haiku", "sonnet"]);
  const { proposals } = await client.request(
    "{ proposals { nodes { status approvalsNeeded trial { runsWithoutUnit metrics { metric verdict noBounds } } } } }",
  );
  expect(proposals.nodes).toMatchObject([
    { status: "OPEN", approvalsNeeded: 1 },
    { status: "ON_TRIAL", trial: { runsWithoutUnit: 0 } },
  ]);
  expect(proposals.nodes[1].trial.metrics).toEqual(
    expect.arrayContaining([
      { metric: "failureRate", verdict: "UNCLEAR", noBounds: null },
      { metric: "cost", verdict: "BETTER", noBounds: null },
    ]),
  );
  const running = async () => (await client.request("{ runs(status: RUNNING) { totalCount } }")).runs;
  await expect.poll(running).toEqual({ totalCount: 2 });
  await client.close();
  expect(await dataFolders()).toHaveLength(1);

  demo.kill("SIGINT");
  expect(await closed).toEqual([0, null]);
  expect(await dataFolders()).toEqual([]);
  expect(output()).toMatch(/deletes its data\.\s*$/);
  await expect(fetch(`${url}/healthz`)).rejects.toThrow();
});

test("leaves nothing when it is killed while it starts", SLOW, async () => {
  const { demo, dataFolders } = await startDemo();
  await expect.poll(dataFolders, SLOW).toHaveLength(1);
  demo.kill("SIGKILL");
  await expect.poll(dataFolders, SLOW).toEqual([]);
});

test("says why the server can't start", SLOW, async () => {
  const { closed, output, dataFolders } = await startDemo({ REINS_PORT: "four thousand" });
  expect(await closed).toEqual([1, null]);
  expect(output()).toContain("REINS_PORT");
  expect(await dataFolders()).toEqual([]);
});
