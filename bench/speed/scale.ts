import assert from "node:assert/strict";
import { startReins, type Reins } from "@reins/testkit";
import { buildLargeSite, TASKS } from "../large-site.ts";
import { bodyOf, post, READ, scopeOf, WRITE } from "./requests.ts";
import { figure, median, type Row } from "./table.ts";

const SCALE = 10;
const WARM_UP = 500;
const SAMPLES = 1000;

const WORK = {
  async "an uncached read"(reins: Reins, task: number): Promise<void> {
    assert.match(await post(reins, bodyOf(READ, scopeOf(task))), /"workingDir":"\/srv\/p\d+\/l\d+"/);
  },
  async "a write"(reins: Reins, task: number): Promise<void> {
    const input = { ...scopeOf(task), instructions: "Take your time." };
    assert.match(await post(reins, bodyOf(WRITE, { input })), /"revision":\d+/);
  },
};

export async function measureScale(ordinary: Reins): Promise<Row[]> {
  const large = await startReins({ database: "postgres", env: { NODE_ENV: ordinary.env.NODE_ENV } });
  try {
    await buildLargeSite(large, { scale: SCALE, loggedChanges: 0 });
    await ordinary.restart();
    const rows: Row[] = [];
    for (const [what, work] of Object.entries(WORK)) {
      const [small, big]: [number[], number[]] = [[], []];
      for (let index = 0; index < WARM_UP + SAMPLES; index++) {
        for (const [reins, tasks, times] of [
          [ordinary, TASKS, small],
          [large, TASKS * SCALE, big],
        ] as const) {
          const start = performance.now();
          await work(reins, (index * 7919 + 3) % tasks);
          if (index >= WARM_UP) times.push(performance.now() - start);
        }
      }
      rows.push({
        what: `${what} at ten times the size`,
        reins: figure(median(big), " ms"),
        baseline: `the ordinary size, ${figure(median(small), " ms")}`,
        result: median(big) / median(small),
        goal: { atMost: 2 },
      });
    }
    return rows;
  } finally {
    await large.stop();
  }
}
