import assert from "node:assert/strict";
import { randomBytes, randomUUID } from "node:crypto";
import type { Reins } from "@reins/testkit";
import { asWorker, bodyOf, post, range, type Target } from "../speed/requests.ts";

export const DAY_MS = 86_400_000;
export const DAYS = 14;
const AGENTS = ["support", "triage", "writer", "judge"];
const BATCH = 500;

const RECORD = `mutation ($runs: [RecordedRunInput!]!) {
  recordRuns(input: { runs: $runs }) { errors { message } warnings { message } }
}`;
const START =
  "mutation ($input: StartRunInput!) { startRun(input: $input) { run { id } errors { message } } }";
const FINISH = "mutation ($input: FinishRunInput!) { finishRun(input: $input) { errors { message } } }";

interface Served {
  project: string;
  blueprint: string;
  revision: number;
  templateHash: string;
}

export interface Site {
  reins: Reins;
  worker: Target;
  /** Each agent's configuration in each project. */
  served: Served[];
}

export async function buildSite(reins: Reins, projects: string[]): Promise<Site> {
  const prompt = `You help {{name}}. ${"Answer briefly, and say when you don't know. ".repeat(90)}`;
  for (const [index, key] of AGENTS.entries()) {
    const model = index % 2 ? "haiku" : "sonnet";
    await reins.query(
      `mutation ($agent: RegisterBlueprintInput!, $price: SetModelPriceInput!) {
        registerBlueprint(input: $agent) { revision } setModelPrice(input: $price) { revision } }`,
      { agent: { key, name: key, prompt, model }, price: { model, price: { input: 3, output: 15 } } },
    );
  }
  const served: Served[] = [];
  for (const project of projects) {
    await reins.query(`mutation { saveProject(input: { key: "${project}" }) { revision } }`);
    for (const blueprint of AGENTS) {
      const { effectiveConfig } = await reins.query<{
        effectiveConfig: Pick<Served, "revision" | "templateHash">;
      }>(`{ effectiveConfig(project: "${project}", blueprint: "${blueprint}") { revision templateHash } }`);
      served.push({ project, blueprint, ...effectiveConfig });
    }
  }
  return { reins, worker: await asWorker(reins), served };
}

const pick = <Item>(items: Item[]): Item => items[Math.floor(Math.random() * items.length)] as Item;

/** What a chat brings to its start and to its end. One in twenty fails, and one in five is scored. */
function chat(): { start: object; end: object } {
  const hasFailed = Math.random() < 0.05;
  const inputTokens = 1000 + Math.floor(Math.random() * 3000);
  return {
    start: {
      idempotencyKey: randomUUID(),
      subject: `user-${Math.floor(Math.random() * 50_000)}`,
      traceId: randomBytes(16).toString("hex"),
    },
    end: {
      outcome: hasFailed ? "FAILED" : "SUCCEEDED",
      usage: [{ inputTokens, cachedInputTokens: 900, outputTokens: inputTokens >> 3 }],
      error: hasFailed ? { name: "RateLimitError", message: "The provider answered with 429." } : null,
      scores: Math.random() < 0.2 ? [{ name: "helpful", value: Math.round(Math.random()) }] : null,
    },
  };
}

/** Mostly a few seconds, with a long tail. */
function duration(): number {
  return Math.round(2000 * Math.exp((Math.random() + Math.random() + Math.random() - 1.5) * 2));
}

/** Does `count` pieces of work over so many connections, and gives how many seconds that took. */
async function timed(
  count: number,
  connections: number,
  work: (index: number) => Promise<void>,
): Promise<number> {
  const begunAt = performance.now();
  let next = 0;
  await Promise.all(
    range(connections, async () => {
      while (next < count) await work(next++);
    }),
  );
  return (performance.now() - begunAt) / 1000;
}

/** Records chats that are spread evenly over the last two weeks, oldest first. Gives how many a second. */
export async function recordChats(
  { worker, served }: Site,
  count: number,
  more: object = {},
): Promise<number> {
  const until = Date.now();
  const since = until - (until % DAY_MS) - (DAYS - 1) * DAY_MS;
  const seconds = await timed(count / BATCH, 2, async (batch) => {
    const runs = range(BATCH, (index) => {
      const { start, end } = chat();
      const at = since + ((until - since) * (batch * BATCH + index)) / count;
      return {
        ...pick(served),
        ...start,
        ...end,
        ...more,
        startedAt: new Date(at),
        finishedAt: new Date(at + duration()),
      };
    });
    assert.match(await post(worker, bodyOf(RECORD, { runs })), /"warnings":\[\]/);
  });
  return count / seconds;
}

/** The same chats through `startRun` and `finishRun`. Gives how many a second. */
export async function startAndFinishChats({ worker, served }: Site, count: number): Promise<number> {
  const seconds = await timed(count, 16, async () => {
    const { project, blueprint } = pick(served);
    const { start, end } = chat();
    const started = await post(worker, bodyOf(START, { input: { project, blueprint, ...start } }));
    const { id } = (JSON.parse(started) as { data: { startRun: { run: { id: string } } } }).data.startRun.run;
    await post(worker, bodyOf(FINISH, { input: { id, ...end } }));
  });
  return count / seconds;
}
