import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createClient, type Client, type Config } from "@reins/client";
import type { Reins } from "@reins/testkit";
import { asWorker, range, scopeOf } from "./requests.ts";
import { figure, median, type Row } from "./table.ts";

export const READS = 200_000;
const ROUNDS = 7;
export const scopes = range(400, (index) => scopeOf(index * 250));
type Read = (scope: (typeof scopes)[number], serial: number) => Promise<unknown>;

export async function microsecondsEach(read: Read): Promise<number> {
  const start = performance.now();
  for (let serial = 0; serial < READS;) for (const scope of scopes) await read(scope, serial++);
  return ((performance.now() - start) * 1000) / READS;
}

const CHATS = 50_000;
const SENTENCE = "Answer from the knowledge base, and say so when it has no answer. ";

/** A warm read with new variables, against the least that it must do: fill the same text, and hash it. */
async function measureFilling(client: Client, kilobytes: number): Promise<Row> {
  const blueprint = `filling-${kilobytes * 1000}`;
  const filler = SENTENCE.repeat(Math.round((kilobytes * 500) / SENTENCE.length));
  const prompt = `You help {customer} with {product}. ${filler}\n\n${filler} This is chat {chat}.`;
  const input = { key: blueprint, name: blueprint, prompt, variables: ["customer", "product", "chat"] };
  await client.request(
    "mutation ($input: RegisterBlueprintInput!) { registerBlueprint(input: $input) { revision } }",
    { input },
  );

  const variablesOf = (chat: number): Record<string, string | number> => ({
    customer: `Customer ${chat}`,
    product: "Reins",
    chat,
  });
  function bare(chat: number): { text: string; hash: string } {
    const variables = variablesOf(chat);
    const text = prompt.replace(/\{(\w+)\}/g, (_written, name: string) => String(variables[name]));
    return { text, hash: hash("sha256", text) };
  }
  const read = (chat: number): Promise<Config> => client.config({ blueprint, variables: variablesOf(chat) });
  assert.equal((await read(1)).basePrompt, bare(1).text);

  const [ofBare, ofClient]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    // Lets the socket answer pings, which a loop of resolved promises never does.
    await nextTurn();
    const [first, end] = [round * CHATS, (round + 1) * CHATS];
    let start = performance.now();
    for (let chat = first; chat < end; chat++) assert.ok(bare(chat).hash);
    ofBare.push(((performance.now() - start) * 1000) / CHATS);
    start = performance.now();
    for (let chat = first; chat < end; chat++) assert.ok((await read(chat)).hash);
    ofClient.push(((performance.now() - start) * 1000) / CHATS);
  }
  return {
    what: `a warm read with new variables, of a ${kilobytes} kB prompt`,
    reins: figure(median(ofClient), " µs"),
    baseline: `\`replace\` and SHA-256, ${figure(median(ofBare), " µs")}`,
    result: median(ofClient) / median(ofBare),
    goal: { atMost: 3 },
  };
}

export async function measureClient(reins: Reins): Promise<Row[]> {
  const client = createClient(await asWorker(reins));
  try {
    for (const scope of scopes)
      assert.match((await client.config(scope)).systemPrompt ?? "", /^You are agent/);
    // The least that any cache must do: make a key of the scope, and look it up.
    const plainCache = new Map(scopes.map((scope) => [JSON.stringify(scope), Promise.resolve(scope)]));
    const [ofMap, ofClient]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      ofMap.push(await microsecondsEach(async (scope) => plainCache.get(JSON.stringify(scope))));
      ofClient.push(await microsecondsEach((scope) => client.config(scope)));
    }
    const [warm, plain] = [median(ofClient), median(ofMap)];
    const reinsFigure = figure(warm, " µs");
    return [
      { what: "a warm read in the client", reins: reinsFigure, result: warm, goal: { atMost: 50 } },
      {
        what: "the same",
        reins: reinsFigure,
        baseline: `a \`Map\`, ${figure(plain, " µs")}`,
        result: warm / plain,
      },
      await measureFilling(client, 0.5),
      await measureFilling(client, 4),
    ];
  } finally {
    await client.close();
  }
}
