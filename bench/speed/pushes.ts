import { randomUUID } from "node:crypto";
import type { Reins } from "@reins/testkit";
import { Audience } from "./audience.ts";
import { residentKilobytes, startBaseline } from "./processes.ts";
import { asWorker, bodyOf, post, range, scopeOf, type Target } from "./requests.ts";
import { figure, median, type Row } from "./table.ts";

const SOCKETS = 1000;
const ON_EACH = 5;
const WARM_UP = 3;
const ROUNDS = 9;
const CHANGE = "mutation ($model: String) { setGlobalOverride(input: { model: $model }) { revision } }";

/** Odd tasks have no model of their own, so the global one reaches them all. */
function scopesBySocket(distinct: number): object[][] {
  return range(SOCKETS, (socket) =>
    range(ON_EACH, (each) => scopeOf(((socket * ON_EACH + each) % distinct) * 20 + 1)),
  );
}

async function fanOut(target: Target, writer: Target, distinct: number): Promise<number> {
  const audience = new Audience();
  try {
    await audience.join(target, scopesBySocket(distinct));
    const times: number[] = [];
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      const model = randomUUID();
      times.push(await audience.time(() => post(writer, bodyOf(CHANGE, { model })), model));
    }
    return median(times.slice(WARM_UP));
  } finally {
    await audience.leave();
  }
}

async function baselineFanOut(name: string, reins: Reins, distinct: number): Promise<number> {
  const baseline = await startBaseline(name, reins);
  return fanOut(baseline, baseline, distinct).finally(() => baseline.stop());
}

/** The growth from 1,000 sockets to 3,000, which leaves out what the first ones cost only once. */
async function kilobytesPerSocket(reins: Reins): Promise<number> {
  const worker = await asWorker(reins);
  const audience = new Audience();
  try {
    await audience.join(worker, scopesBySocket(50));
    const before = residentKilobytes(reins);
    await audience.join(worker, [...scopesBySocket(50), ...scopesBySocket(50)]);
    return (residentKilobytes(reins) - before) / (2 * SOCKETS);
  } finally {
    await audience.leave();
  }
}

export async function measurePushes(reins: Reins): Promise<Row[]> {
  await reins.restart();
  const kilobytes = await kilobytesPerSocket(reins);
  const worker = await asWorker(reins);
  const against = (what: string, ours: number, name: string, theirs: number): Row => ({
    what,
    reins: figure(ours, " ms"),
    baseline: `${name}, ${figure(theirs, " ms")}`,
    result: ours / theirs,
  });

  const shared = await fanOut(worker, reins, 50);
  const what = "one change to 5,000 subscriptions on 1,000 sockets, over 50 scopes";
  return [
    {
      ...against(what, shared, "stock graphql-ws", await baselineFanOut("stock-graphql-ws", reins, 50)),
      goal: { atMost: 0.33 },
    },
    against("the same", shared, "raw `ws`", await baselineFanOut("raw-ws", reins, 50)),
    against(
      "the same, with no two scopes alike",
      await fanOut(worker, reins, SOCKETS * ON_EACH),
      "stock graphql-ws",
      await baselineFanOut("stock-graphql-ws", reins, SOCKETS * ON_EACH),
    ),
    {
      what: "memory for a socket with five subscriptions",
      reins: figure(kilobytes, " kB"),
      result: kilobytes,
      goal: { atMost: 80 },
    },
  ];
}
