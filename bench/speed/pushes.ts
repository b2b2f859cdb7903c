import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Reins } from "@reins/testkit";
import { Audience } from "./audience.ts";
import { residentKilobytes, startBaseline } from "./processes.ts";
import { race } from "./race.ts";
import { asWorker, bodyOf, post, range, scopeOf } from "./requests.ts";
import { figure, type Row } from "./table.ts";

const SOCKETS = 1000;
const ON_EACH = 5;
const REST_MS = 200;
const CHANGE = "mutation ($model: String) { setGlobalOverride(input: { model: $model }) { revision } }";

// None of these tasks has a model of its own, so the global one reaches them all. Five are in each list.
const FEW = range(50, (index) => index * 20 + 1);
const MANY = range(SOCKETS * ON_EACH, (index) => index * 20 + 1);
const OVERRIDDEN = range(SOCKETS * ON_EACH, (index) => index * 20 + 10);

function scopesBySocket(tasks: number[]): object[][] {
  return range(SOCKETS, (socket) =>
    range(ON_EACH, (each) => scopeOf(tasks[(socket * ON_EACH + each) % tasks.length] ?? 0)),
  );
}

/** The median time of each. They all have their subscribers at once, and take turns. */
async function fanOut(reins: Reins, baselines: string[], tasks: number[]): Promise<number[]> {
  const started = await Promise.all(baselines.map((name) => startBaseline(name, reins)));
  const servers = [
    { target: await asWorker(reins), writer: reins },
    ...started.map((baseline) => ({ target: baseline, writer: baseline })),
  ].map((server) => ({ ...server, audience: new Audience() }));
  try {
    for (const { target, audience } of servers) await audience.join(target, scopesBySocket(tasks));
    const changes = servers.map(({ writer, audience }) => async (): Promise<number> => {
      const model = randomUUID();
      // Lets the server before it finish collecting its garbage.
      await sleep(REST_MS);
      return audience.time(() => post(writer, bodyOf(CHANGE, { model })), model);
    });
    return await race(changes, { warmUp: 5, rounds: 15 });
  } finally {
    await Promise.all(servers.map(({ audience }) => audience.leave()));
    await Promise.all(started.map((baseline) => baseline.stop()));
  }
}

/** The growth from 1,000 sockets to 3,000, which leaves out what the first ones cost only once. */
async function kilobytesPerSocket(reins: Reins): Promise<number> {
  const worker = await asWorker(reins);
  const audience = new Audience();
  try {
    await audience.join(worker, scopesBySocket(FEW));
    const before = residentKilobytes(reins);
    await audience.join(worker, [...scopesBySocket(FEW), ...scopesBySocket(FEW)]);
    return (residentKilobytes(reins) - before) / (2 * SOCKETS);
  } finally {
    await audience.leave();
  }
}

export async function measurePushes(reins: Reins): Promise<Row[]> {
  await reins.restart();
  const kilobytes = await kilobytesPerSocket(reins);
  const [shared = 0, ofStock = 0, ofRaw = 0] = await fanOut(reins, ["stock-graphql-ws", "raw-ws"], FEW);
  const [distinct = 0, ofStockDistinct = 0] = await fanOut(reins, ["stock-graphql-ws"], MANY);
  const [own = 0, ofStockOwn = 0] = await fanOut(reins, ["stock-graphql-ws"], OVERRIDDEN);
  const against = (what: string, ours: number, name: string, theirs: number, atMost?: number): Row => ({
    what,
    reins: figure(ours, " ms"),
    baseline: `${name}, ${figure(theirs, " ms")}`,
    result: ours / theirs,
    goal: atMost === undefined ? undefined : { atMost },
  });
  const what = "one change to 5,000 subscriptions on 1,000 sockets, over 50 scopes";
  return [
    against(what, shared, "stock graphql-ws", ofStock, 0.33),
    against("the same", shared, "raw `ws`", ofRaw, 1.5),
    against("the same, with no two scopes alike", distinct, "stock graphql-ws", ofStockDistinct, 0.33),
    against("the same, with an override on every task", own, "stock graphql-ws", ofStockOwn),
    {
      what: "memory for a socket with five subscriptions",
      reins: figure(kilobytes, " kB"),
      result: kilobytes,
      goal: { atMost: 80 },
    },
  ];
}
