import assert from "node:assert/strict";
import { createClient } from "@reins/client";
import type { Reins } from "@reins/testkit";
import { asWorker, range, scopeOf } from "./requests.ts";
import { figure, median, type Row } from "./table.ts";

const PASSES = 500;
const ROUNDS = 7;
const scopes = range(400, (index) => scopeOf(index * 250));
type Read = (scope: (typeof scopes)[number]) => Promise<unknown>;

async function microsecondsEach(read: Read): Promise<number> {
  const start = performance.now();
  for (let pass = 0; pass < PASSES; pass++) for (const scope of scopes) await read(scope);
  return ((performance.now() - start) * 1000) / (PASSES * scopes.length);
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
    ];
  } finally {
    await client.close();
  }
}
