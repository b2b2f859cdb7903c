// Times reading a configuration through the client: from memory, for the first time, and after an edit.
// Run with: npm run bench:client
import { setImmediate as nextTurn } from "node:timers/promises";
import { createClient, type Client } from "@reins/client";
import { startReins } from "@reins/testkit";

const scopeCount = 400;
const warmReads = 200_000;
const rounds = 7;
const scopes = Array.from({ length: scopeCount }, (_, index) => ({
  project: "shop",
  task: `task-${index}`,
  blueprint: "worker",
}));
type Scope = (typeof scopes)[number];

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

async function microsecondsEach(count: number, read: (scope: Scope) => Promise<unknown>): Promise<number> {
  const start = performance.now();
  for (let done = 0; done < count; done += scopeCount) {
    for (const scope of scopes) await read(scope);
  }
  return ((performance.now() - start) * 1000) / count;
}

/** From sending the edit until a read has it. */
async function microsecondsToFollow(client: Client, model: string): Promise<number> {
  await client.config({ project: "shop" });
  const start = performance.now();
  await client.request(
    "mutation ($model: String) { setGlobalOverride(input: { model: $model }) { revision } }",
    {
      model,
    },
  );
  while ((await client.config({ project: "shop" })).model !== model) await nextTurn();
  return (performance.now() - start) * 1000;
}

async function measure(client: Client): Promise<void> {
  await client.request(`mutation { saveProject(input: { key: "shop" }) { revision } }`);
  const edits: number[] = [];
  for (let round = 0; round < rounds; round++)
    edits.push(await microsecondsToFollow(client, `model-${round}`));

  const query = `query ($project: ID, $task: ID, $blueprint: ID) {
    effectiveConfig(project: $project, task: $task, blueprint: $blueprint) { model systemPrompt valuesWithSecrets }
  }`;
  const overHttp = await microsecondsEach(scopeCount, (scope) => client.request(query, scope));
  const cold = await microsecondsEach(scopeCount, (scope) => client.config(scope));

  // The least that any cache must do: make a key of the scope, and look it up.
  const plainCache = new Map(scopes.map((scope) => [JSON.stringify(scope), Promise.resolve(scope)]));
  const baselines: number[] = [];
  const warm: number[] = [];
  for (let round = 0; round < rounds; round++) {
    baselines.push(await microsecondsEach(warmReads, async (scope) => plainCache.get(JSON.stringify(scope))));
    warm.push(await microsecondsEach(warmReads, (scope) => client.config(scope)));
  }

  const report = (label: string, microseconds: number): void =>
    console.log(
      `${label.padEnd(32)}${microseconds.toFixed(2).padStart(10)} µs  ${(microseconds / median(baselines)).toFixed(2)}x`,
    );
  report("a Map keyed by JSON (median)", median(baselines));
  report("warm read (median)", median(warm));
  report("first read of a scope", cold);
  report("a query over HTTP", overHttp);
  report("edit to reader (median)", median(edits));
}

const reins = await startReins();
const client = createClient({ url: reins.url, token: reins.token });
try {
  await measure(client);
} finally {
  await client.close();
  await reins.stop();
}
