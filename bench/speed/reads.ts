import assert from "node:assert/strict";
import type { Reins } from "@reins/testkit";
import { TASKS } from "../large-site.ts";
import { residentKilobytes, startBaseline } from "./processes.ts";
import { race } from "./race.ts";
import { asWorker, bodyOf, post, range, READ, scopeOf, type Target } from "./requests.ts";
import { figure, type Row } from "./table.ts";
import { load } from "./wrk.ts";

const SCOPES = 1000;
const SECONDS = 2;
/** Fewer and shorter rounds, since each uses up tasks. */
const COLD = { seconds: 1, warmUp: 1, rounds: 3 };

/** Spread over all projects and lists, with an override on every tenth. */
export const hotTasks = range(SCOPES, (index) => index * (TASKS / SCOPES) + (index % 10));
export const repeated = hotTasks.map((task) => bodyOf(READ, scopeOf(task)));
const varied = hotTasks.map((task) => bodyOf(READ, { ...scopeOf(task), variables: { ticket: "T-SERIAL" } }));

async function checkAgree(targets: Target[], bodies: string[]): Promise<void> {
  for (const body of bodies.filter((_, index) => index % 7 === 0)) {
    const [first = "", ...others] = await Promise.all(targets.map((target) => post(target, body)));
    assert.ok(first.length > 4000 && first.length < 5000, `An answer has ${first.length} bytes.`);
    for (const other of others) assert.deepEqual(JSON.parse(other), JSON.parse(first));
  }
}

export async function rate(target: Target, bodies: string[], isCold = false): Promise<number> {
  const seconds = isCold ? COLD.seconds : SECONDS;
  const { perSecond, requests, bytesEach } = await load(target, bodies, { seconds });
  assert.ok(bytesEach > 4000, "Some answers were too short to be configurations.");
  assert.ok(!isCold || requests < bodies.length, "The unread tasks ran out.");
  return perSecond;
}

export async function measureReads(reins: Reins): Promise<Row[]> {
  const worker = await asWorker(reins);
  const bare = await startBaseline("bare-http", reins);
  const mercurius = await startBaseline("mercurius", reins);
  const apollo = await startBaseline("plain-apollo", reins);
  try {
    await checkAgree([worker, mercurius, apollo], [...repeated, ...varied]);
    await fetch(bare.url, { method: "PUT", body: await post(worker, repeated[0] ?? "") });

    const [hot = 0, ofBare = 0, ofMercurius = 0] = await race(
      [worker, bare, mercurius].map((target) => () => rate(target, repeated)),
      { warmUp: 2, rounds: 9 },
    );
    const [changing = 0, ofApollo = 0] = await race(
      [worker, apollo].map((target) => () => rate(target, varied)),
    );
    // By now the answers are filled in, and no longer executed.
    await checkAgree(
      [worker, apollo],
      varied.map((body) => body.replace("SERIAL", "checked")),
    );
    const resident = residentKilobytes(reins);

    // Each round reads tasks that this server has never been asked for. The step is prime, so none comes twice.
    const unread = range(TASKS, (index) => (index * 7919) % TASKS).filter((task) => !hotTasks.includes(task));
    const share = Math.floor(unread.length / (COLD.warmUp + COLD.rounds));
    const coldBodies = (): string[] => unread.splice(0, share).map((task) => bodyOf(READ, scopeOf(task)));
    let cold: string[] = [];
    const [missing = 0, ofApolloCold = 0] = await race(
      [() => rate(worker, (cold = coldBodies()), true), () => rate(apollo, cold, true)],
      COLD,
    );
    await checkAgree([worker, apollo], cold.slice(0, 1000));
    const megabytes = Math.max(resident, residentKilobytes(reins)) / 1000;

    const against = (what: string, ours: number, name: string, theirs: number, atLeast: number): Row => ({
      what,
      reins: figure(ours, "/s"),
      baseline: `${name}, ${figure(theirs, "/s")}`,
      result: ours / theirs,
      goal: { atLeast },
    });
    return [
      against("repeated reads over 1,000 scopes", hot, "bare `node:http`", ofBare, 0.8),
      against("the same", hot, "Mercurius", ofMercurius, 1),
      against("reads with new `variables` each time", changing, "plain Apollo", ofApollo, 12),
      against("reads of tasks that no cache holds", missing, "plain Apollo", ofApolloCold, 5),
      {
        what: "memory after all those reads",
        reins: figure(megabytes, " MB"),
        result: megabytes,
        goal: { atMost: 500 },
      },
    ];
  } finally {
    await Promise.all([bare, mercurius, apollo].map((baseline) => baseline.stop()));
  }
}
