import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Program, type Reins } from "@reins/testkit";
import { PROJECTS, TASKS } from "../large-site.ts";
import type { Flood } from "./flooder.ts";
import { bodyOf, post, READ, scopeOf, WRITE, type Target } from "./requests.ts";
import { figure, median, percentile, type Row } from "./table.ts";

const SAMPLES = 200;
/** Keeps the neighbour under its limit of writes a second. */
const PAUSE_MS = 20;
/** A project may have the server for a second before it is held to its share. */
const BURST_MS = 2000;
const TASKS_IN_A_PROJECT = TASKS / PROJECTS;

const FLOODS: Record<Flood, string> = {
  objects: "50 POSTs at once, each with 300,000 `{}`",
  variables: "11 sockets with 15 subscriptions of 1 MiB",
  subscriptions: "40,000 subscriptions",
  aliases: "10 queries at once, each of 600 history counts",
  counts: "the same with 80, which the cost limit lets through",
};

type Times = Record<"read" | "write", number[]>;

export async function measureFloods(reins: Reins): Promise<Row[]> {
  const { NODE_OPTIONS } = reins.env;
  await reins.restart({ NODE_OPTIONS: "--max-old-space-size=512" });
  const rows: Row[] = [];
  const tails: number[] = [];
  await timeNeighbour(reins, 1);
  for (const [index, [flood, what]] of Object.entries(FLOODS).entries()) {
    const quiet = await timeNeighbour(reins, 2 + 2 * index);
    const { token } = await tokenFor(reins, "VIEWER", `p${PROJECTS - 1 - index}`);
    const flooder = new Program(
      process.execPath,
      ["--import", "tsx", join(import.meta.dirname, "flooder.ts"), flood],
      {
        name: "The flooder",
        env: {
          ...process.env,
          REINS_URL: reins.url,
          REINS_TOKEN: token,
          PROJECT: `p${PROJECTS - 1 - index}`,
        },
      },
    );
    await flooder.waitForOutput(/flooding/);
    await sleep(BURST_MS);
    const flooded = await timeNeighbour(reins, 3 + 2 * index);
    assert.equal(await flooder.kill("SIGKILL"), null, `The flood ended early. ${flooder.output}`);

    const ratio = (of: (times: number[]) => number): number =>
      Math.max(of(flooded.read) / of(quiet.read), of(flooded.write) / of(quiet.write));
    const show = ({ read, write }: Times): string =>
      `${figure(median(read), "")} and ${figure(median(write), " ms")}`;
    tails.push(ratio((times) => percentile(times, 0.9)));
    rows.push({
      what: `a read and a write beside a flood: ${what}`,
      reins: show(flooded),
      baseline: `no flood, ${show(quiet)}`,
      result: ratio(median),
      goal: { atMost: 3 },
    });
    await sleep(BURST_MS);
  }
  assert.doesNotMatch(reins.output(), /out of memory/);
  await reins.restart({ NODE_OPTIONS });
  const worst = Math.max(...tails);
  return [
    ...rows,
    { what: "the same at p90, in the worst flood", reins: "", baseline: "no flood", result: worst },
  ];
}

/** Each project is used once, so that no cache holds what is read. */
async function timeNeighbour(reins: Reins, project: number): Promise<Times> {
  const neighbour = await tokenFor(reins, "EDITOR", `p${project}`);
  const times: Times = { read: [], write: [] };
  for (let index = 0; index < SAMPLES; index++) {
    const scope = scopeOf(project * TASKS_IN_A_PROJECT + index);
    const bodies = {
      read: bodyOf(READ, scope),
      write: bodyOf(WRITE, { input: { ...scope, model: "haiku" } }),
    };
    for (const kind of ["read", "write"] as const) {
      await sleep(PAUSE_MS / 2);
      const start = performance.now();
      await post(neighbour, bodies[kind]);
      times[kind].push(performance.now() - start);
    }
  }
  return times;
}

async function tokenFor(reins: Reins, role: string, project: string): Promise<Target> {
  const { createToken } = await reins.query<{ createToken: { secret: string } }>(
    `mutation { createToken(input: { name: "customer", role: ${role}, projects: ["${project}"] }) { secret } }`,
  );
  return { url: reins.url, token: createToken.secret };
}
