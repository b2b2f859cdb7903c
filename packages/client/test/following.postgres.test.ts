// Runs the manual's own programs, as they are printed there.
import { readFileSync } from "node:fs";
import { createDatabase, Program, queryPostgres, startReins } from "@reins/testkit";
import { expect, onTestFinished, test } from "vitest";
import { connectTo, write } from "./scene.ts";

/** The one code block of a page that holds this text. */
function block(page: string, text: string): string {
  const markdown = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), "utf8");
  const blocks = [...markdown.matchAll(/^```[jt]s\n(.*?)^```$/gms)].map(([, code]) => code);
  const found = blocks.filter((code) => code.includes(text));
  expect(found).toHaveLength(1);
  return found[0];
}

const SEND = block("reference/api.md", "function* send");
const STORAGE = block("guides/following.md", "function save(");

function run(reins, blocks: string[], env = {}) {
  const source = blocks.join("\n").replace("127.0.0.1:4000", new URL(reins.url).host);
  const flags = source.includes("@reins/client") ? ["--conditions=@reins/source", "--import", "tsx"] : [];
  const program = new Program(process.execPath, [...flags, "--input-type=module", "--eval", source], {
    name: "The example",
    cwd: import.meta.dirname,
    env: { REINS_URL: reins.url, REINS_TOKEN: reins.token, ...env },
  });
  onTestFinished(() => program.kill("SIGKILL"));
  return program;
}

async function runWithDatabase(reins, blocks: string[]) {
  const { url, drop } = await createDatabase({ empty: true });
  onTestFinished(drop);
  const program = run(reins, [STORAGE, ...blocks], { DATABASE_URL: url });
  const revision = () =>
    queryPostgres(url, "select revision::int from reins_revision").then(
      ([row]) => row?.revision,
      () => program.output,
    );
  return {
    program,
    reaches: (wanted) => expect.poll(revision, { timeout: 45_000 }).toBe(wanted),
    records: async () => byKey(await queryPostgres(url, "select * from reins_records")),
  };
}

async function byKey(records) {
  const map = new Map();
  for await (const { kind, key, record } of records) map.set(`${kind} ${key}`, record);
  return map;
}

test("the subscribers and the copies of the manual go on through an outage, and miss and repeat nothing", async () => {
  const reins = await startReins();
  onTestFinished(() => reins.stop());
  const project = "shop";
  const newest = async () => (await reins.query("{ revision }")).revision;
  const setModel = (model) => write(reins, "setProjectOverride", { project, model, note: model });
  const syncTasks = (count, note) => {
    const tasks = Array.from({ length: count }, (_, index) => ({ key: `t${index}` }));
    return write(reins, "syncBoard", { project, lists: [], tasks, prune: true, note });
  };
  await write(reins, "saveProject", { key: project });
  await setModel("haiku");
  await syncTasks(510);

  const configs = run(reins, [SEND, block("reference/api.md", "send(config)")]);
  const commits = run(reins, [SEND, block("reference/api.md", "send(commits")]);
  const copies = [
    await runWithDatabase(reins, [block("guides/following.md", "client.records(")]),
    await runWithDatabase(reins, [SEND, block("reference/api.md", "readAll(")]),
  ];
  await configs.waitForOutput(/haiku/);
  await commits.waitForOutput(/Following/);
  for (const copy of copies) await copy.reaches(await newest());
  await setModel("sonnet");
  await configs.waitForOutput(/sonnet/);
  await commits.waitForOutput(/sonnet/);

  await reins.kill("SIGKILL");
  // The first failure is the lost socket, and the second a refused connection.
  for (const program of [configs, commits]) await program.waitForOutput(/away.*away/s);
  // Held still, so that these writes are made while none of them is subscribed.
  const programs = [configs, commits, ...copies.map(({ program }) => program)];
  for (const program of programs) program.signal("SIGSTOP");
  await reins.restart();
  await syncTasks(2, "pruned");
  await setModel("opus");
  for (const program of programs) program.signal("SIGCONT");
  await configs.waitForOutput(/opus/);
  await setModel("haiku");

  await configs.waitForOutput(/opus.*haiku/s);
  expect(configs.output.match(/^\w+$/gm)).toEqual(["haiku", "sonnet", "opus", "haiku"]);
  await commits.waitForOutput(/haiku/);
  expect(commits.output.match(/(?<=^\d+ .* )\w+$/gm)).toEqual(["sonnet", "pruned", "opus", "haiku"]);
  const fresh = await byKey(await connectTo(reins).client.records({ project }));
  for (const copy of copies) {
    await copy.reaches(await newest());
    expect(await copy.records()).toEqual(fresh);
  }

  await write(reins, "deleteProject", { key: project, force: true });
  expect(await configs.waitForExit()).toBe(1);
  expect(configs.output).toContain("NOT_FOUND");
  const stranger = run(reins, [SEND, block("reference/api.md", "send(config)")], { REINS_TOKEN: "wrong" });
  expect(await stranger.waitForExit()).toBe(1);
  expect(stranger.output).toContain("Error: Reins rejected the token.");
});
