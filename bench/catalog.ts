// Times loading a large catalog and following an edit: in the reader alone, and through a real server.
// Run with: npm run bench:catalog
import { appendFile, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { CatalogReader } from "@reins/agent-defs/internal";
import { startReins } from "@reins/testkit";

const fileCount = 2000;
const loadLimitMs = 5000;
const rounds = 5;

function instructions(index: number): string {
  const sections = Array.from({ length: 8 + (index % 9) }, (_, step) => [
    `### Step ${step + 1}: review service ${index}`,
    "",
    `Read the **owners' notes** and the [runbook](docs/runbook-${step}.md) before you change anything. Say what you expect to find, then compare that with what the logs show.`,
    "",
    "- Check that every `retry` has a limit and a delay",
    "- Follow one request from the gateway to the database",
    "  - Note each place where an error is dropped",
    "",
    "```sh",
    `make test SERVICE=service-${index} STEP=${step}`,
    "```",
    "",
  ]);
  return sections.flat().join("\n");
}

/** Even files have a System Prompt section. Odd ones are all prompt, and a few of those aren't valid YAML. */
function agentFile(index: number): string {
  const fields = [
    `description: Reviews service ${index}${index % 40 === 1 ? ":" : ","} its tests and its alerts.`,
    "tools: Read, Grep, Glob, Bash(git log:*)",
    "model: sonnet",
    "color: #3b82f6",
    "tags: [review, services]",
  ].join("\n");
  if (index % 2 === 1) return `---\nname: reviewer-${index}\n${fields}\n---\n\n${instructions(index)}`;
  const section = `## System Prompt\n\n~~~\n${instructions(index)}~~~\n\n## Usage\n\n${instructions(0)}`;
  return `---\nid: reviewer-${index}\nname: Reviewer ${index}\n${fields}\n---\n\n${section}`;
}

async function timed<Result>(work: () => Promise<Result>): Promise<[number, Result]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

async function readPlainly(paths: string[]): Promise<void> {
  for (const path of paths) await readFile(path, "utf8");
}

/** What the catalog adds to a start on the embedded database, and how long an edit takes to reach a subscriber. */
async function throughServer(folder: string, edited: string): Promise<{ startMs: number; pushMs: number }> {
  const reins = await startReins({ database: "embedded" });
  const timedStart = async (env = {}): Promise<number> => {
    await reins.kill();
    return (await timed(() => reins.restart(env)))[0];
  };
  try {
    const emptyMs = await timedStart();
    const fullMs = await timedStart({ REINS_AGENTS: folder });
    const { blueprints } = await reins.query('{ blueprints(search: "reviewer-") { totalCount } }');
    if (blueprints.totalCount !== fileCount)
      throw new Error(`The server has ${blueprints.totalCount} agents.`);

    const configs = reins.subscribe(
      'subscription { effectiveConfig(blueprint: "reviewer-1") { basePrompt } }',
    );
    await configs.next();
    const pushes: number[] = [];
    for (let round = 0; round < rounds; round++) {
      const edit = `Push ${round}.`;
      const [ms, { effectiveConfig }] = await timed(() =>
        appendFile(edited, edit).then(() => configs.next()),
      );
      if (!effectiveConfig.basePrompt.endsWith(edit)) throw new Error("The push missed the edit.");
      pushes.push(ms);
    }
    return { startMs: fullMs - emptyMs, pushMs: median(pushes) };
  } finally {
    await reins.stop();
  }
}

async function measure(folder: string): Promise<void> {
  const pathOf = (index: number): string => join(folder, `team-${index % 40}`, `reviewer-${index}.md`);
  const paths = Array.from({ length: fileCount }, (_, index) => pathOf(index));
  let bytes = 0;
  for (const [index, path] of paths.entries()) {
    const text = agentFile(index);
    bytes += Buffer.byteLength(text);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  }

  const reader = new CatalogReader({ folders: [folder], builtIns: false });
  const [loadMs, { agents }] = await timed(() => reader.load());
  if (agents.length !== fileCount) throw new Error(`Only ${agents.length} of ${fileCount} files loaded.`);
  const holders = new Map(agents.map((agent) => [agent.definition.key, agent]));

  const baselines: number[] = [];
  const reloads: number[] = [];
  for (let round = 0; round < rounds; round++) {
    baselines.push((await timed(() => readPlainly(paths)))[0]);
    const edit = `Edit ${round}.`;
    await appendFile(pathOf(1), edit);
    const [reloadMs, catalog] = await timed(() => reader.load(holders));
    if (!catalog.agents.some(({ definition }) => definition.prompt?.endsWith(edit))) {
      throw new Error("The reload missed the edit.");
    }
    reloads.push(reloadMs);
  }

  const { startMs, pushMs } = await throughServer(folder, pathOf(1));

  const report = (label: string, ms: number): void =>
    console.log(
      `${label.padEnd(32)}${ms.toFixed(0).padStart(6)} ms  ${(ms / median(baselines)).toFixed(2)}x`,
    );
  console.log(`${fileCount} files, ${(bytes / fileCount / 1000).toFixed(1)} kB each on average`);
  report("plain reading, in turn (median)", median(baselines));
  report("first load", loadMs);
  report("reload after one edit (median)", median(reloads));
  report("added to a server's first start", startMs);
  report("edit to subscriber (median)", pushMs);
  if (Math.max(loadMs, startMs) >= loadLimitMs) {
    console.error(`The first load has to take less than ${loadLimitMs} ms.`);
    process.exitCode = 1;
  }
}

const folder = await mkdtemp(join(tmpdir(), "reins-bench-"));
try {
  await measure(folder);
} finally {
  await rm(folder, { recursive: true });
}
