// What the previous release stores for the check: its own scene and demo, and what those two leave out.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import type { Reins } from "@reins/testkit";
import { until } from "../until.ts";
import { writerFor } from "../writer.ts";
import { startDemoWorker, WEEK_SECONDS } from "./demo-worker.ts";
import { publicCatalogs } from "./public-files.ts";
import type { Release } from "./releases.ts";

type Write = ReturnType<typeof writerFor>;

const MOST_PUSHED = 30;
const project = "büro/東京";
const list = "a list";

/** The note of the commits that the check reverts. */
export const UNDONE = "To be undone";

export const VARIABLES = { product: "tea", customer: "Zoë {product}" };

export const WITH_SECRETS = [
  { project, list },
  { project, task: "pinned" },
  { project: "shop", task: "t1" },
];

const SEARCH = {
  key: "search",
  name: "Search",
  prompt: `You search for {product} and {{customer}}. Answer as {"hits": []}. ${"Be thorough. ".repeat(200)}`,
  variables: ["product"],
  tools: ["Read", "Bash(git log:*)"],
  disallowedTools: ["Write"],
};

const settings = (more: object): object => ({
  type: "object",
  properties: {
    zone: { type: "object", additionalProperties: true, default: { b: 1, a: 2 } },
    ranker: { type: "string", "x-ui": { widget: "model" } },
    apiKey: { type: "string", writeOnly: true },
    ...more,
  },
});

/** Returns the secrets of the tokens, by their names. */
export async function fill(reins: Reins, release: Release): Promise<Record<string, string>> {
  const { storeScene } = await release.load<{ storeScene: (reins: Reins) => Promise<object> }>(
    "scripts/release/scene.ts",
  );
  const { seed } = await release.load<{ seed: (client: object) => Promise<void> }>("examples/demo/seed.ts");

  const scenes = await storeScene(reins);
  const { client } = await startDemoWorker(release, reins);
  await seed(client).finally(() => client.close());

  const write = writerFor(reins);
  await storeSettings(write);
  await storeDeletions(write);
  const tokens = await storeTokens(write);
  await storeRuns(writerFor(reins, tokens["limited RUNNER"]));
  await writerFor(reins, tokens["limited EDITOR"])("setListOverride", { project, list, model: "legacy" });
  await storePushedFiles(reins, release);

  await until("a lease and a token have run out", async () => {
    const { runs, history } = await reins.query(`{
      runs(status: EXPIRED) { totalCount }
      history(kinds: [TOKEN], first: 1) { nodes { actor } }
    }`);
    return runs.totalCount > 0 && history.nodes[0].actor !== "admin";
  });
  return { ...scenes, ...tokens };
}

/** Settings that are renamed, pinned, locked, secret from the start and secret only later. */
async function storeSettings(write: Write): Promise<void> {
  const register = async (more: object): Promise<string> => {
    const input = { ...SEARCH, settingsSchema: settings(more), makeCurrent: true };
    return (await write("registerBlueprint", input, "blueprint { version }")).blueprint.version;
  };
  const blueprint = SEARCH.key;
  const first = await register({ hits: { type: "integer", default: 3 }, proxy: { type: "string" } });
  await write("saveProject", { key: project, name: `"Quotes", \\ and 🐎` });
  await write("saveList", { project, key: list, workingDir: "C:\\work", defaultCommitType: "fix" });
  const zone = { zebra: [1.5, 1e21, null, { "": "empty" }], apple: {}, 10: "ten", long: "x".repeat(3000) };
  await write("saveProfile", {
    blueprint,
    values: { set: { hits: 7, apiKey: "the first key", proxy: "was plain", ranker: "legacy", zone } },
    translations: [{ locale: "ja", name: "検索" }],
  });
  await write("saveProfile", {
    project,
    blueprint,
    key: "pinned",
    blueprintVersion: first,
    isDefault: false,
  });
  const version = await register({
    results: { type: "integer", default: 3, "x-ui": { renamedFrom: "hits" } },
    proxy: { type: "string", writeOnly: true },
  });
  await write("heartbeat", { blueprint, version, ttlSeconds: WEEK_SECONDS });
  await write("saveProfile", { blueprint, values: { set: { apiKey: "the second key" } } });
  await write("setListOverride", {
    project,
    list,
    agent: { blueprint },
    instructions: `Line one.\r\n\tLine two, for {customer}. ${"ü".repeat(2000)}`,
    keepInherited: true,
    values: [{ blueprint, set: { results: 9, apiKey: "the list's key" } }],
  });
  await write("setTaskOverride", { project, list, task: "pinned", agent: { blueprint, profile: "pinned" } });
  await write("setTaskOverride", {
    project,
    list,
    task: "shielded",
    values: [{ blueprint, set: { results: 1 } }],
  });
  await write("setListOverride", { project, list, locks: ["/values/search/results"] });
  await write("setProjectOverride", { project, locks: ["/enabled", "/workingDir"], note: UNDONE });
  await write("replaceModel", { from: "legacy", to: "haiku", note: UNDONE });
}

async function storeDeletions(write: Write): Promise<void> {
  for (const key of ["gone", "back", "reused"]) {
    await write("saveProject", { key });
    await write("saveList", { project: key, key: list });
    await write("setTaskOverride", { project: key, list, task: "t1", model: "haiku" });
    const { run } = await write("startRun", { project: key, task: "t1" }, "run { id }");
    await write("finishRun", { id: run.id, outcome: "SUCCEEDED" });
    const { revision } = await write("deleteProject", { key, force: true });
    if (key === "back") await write("revert", { revision });
    if (key === "reused") await write("saveProject", { key });
  }
  // A pushed file, since a code agent can't be deleted while it is online.
  const file = { key: "short-lived", name: "Short-lived", prompt: "You won't last.", path: "short-lived.md" };
  await write("registerBlueprint", file);
  await write("saveProfile", { blueprint: "short-lived", instructions: "Hurry." });
  await write("startRun", { blueprint: "short-lived", leaseSeconds: WEEK_SECONDS });
  await write("deleteBlueprint", { key: "short-lived", force: true });
  await write("saveProfile", { project, blueprint: SEARCH.key, key: "dropped", model: "haiku" });
  await write("deleteProfile", { project, blueprint: SEARCH.key, key: "dropped", note: UNDONE });
  await write("saveList", { project, key: "dropped" });
  await write("saveTask", { project, list: "dropped", key: "moved" });
  await write("saveTask", { project, list, key: "moved" });
  await write("deleteList", { project, key: "dropped" });

  // One commit with more changes than a page holds.
  const tasks = Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`t${n}`, { list: "all" }]));
  const document = { format: 1, projects: { bulk: { lists: { all: {} }, tasks } } };
  await write("applyConfig", { document, note: UNDONE });
}

async function storeTokens(write: Write): Promise<Record<string, string>> {
  const inputs = [
    ...["ADMIN", "EDITOR", "VIEWER", "RUNNER"].map((role) => ({ name: role, role })),
    ...["EDITOR", "VIEWER", "RUNNER"].map((role) => ({ name: `limited ${role}`, role, projects: [project] })),
    { name: "without prompts", role: "EDITOR", projects: ["shop", project], hidePrompts: true },
    { name: "for a week", role: "VIEWER", expiresInSeconds: WEEK_SECONDS },
    { name: "expired", role: "VIEWER", expiresInSeconds: 1 },
  ];
  const secrets: Record<string, string> = {};
  for (const input of inputs) secrets[input.name] = (await write("createToken", input, "secret")).secret;
  return secrets;
}

async function storeRuns(write: Write): Promise<void> {
  for (const task of ["SUCCEEDED", "FAILED", "CANCELLED", "pinned", "expires"]) {
    const input = { project, list, task, variables: VARIABLES, metadata: { z: 1, a: { y: [], b: null } } };
    const leaseSeconds = task === "expires" ? 1 : WEEK_SECONDS;
    const { run } = await write("startRun", { ...input, leaseSeconds, idempotencyKey: task }, "run { id }");
    if (task === task.toUpperCase())
      await write("finishRun", { id: run.id, outcome: task, metadata: { n: 2 } });
  }
}

/** Only the small catalogs, as each file is a commit. The part `agent-files` reads them all. */
async function storePushedFiles(reins: Reins, release: Release): Promise<void> {
  const env = { REINS_URL: reins.url, REINS_TOKEN: reins.token };
  for (const catalog of publicCatalogs()) {
    const files = readdirSync(catalog, { recursive: true, encoding: "utf8" }).filter((it) =>
      it.endsWith(".md"),
    );
    if (files.length > MOST_PUSHED) continue;
    // The command pushes the files that it can read, and fails for the others.
    await release
      .command(["push", catalog], env)
      .catch((error: Error) => assert.match(error.message, /: error: /));
  }
}
