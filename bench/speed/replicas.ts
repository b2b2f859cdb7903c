import type { Reins } from "@reins/testkit";
import { Audience } from "./audience.ts";
import { asWorker, bodyOf, post, scopeOf, WRITE } from "./requests.ts";
import { figure, percentile, type Row } from "./table.ts";

const WARM_UP = 100;
const SAMPLES = 500;

export async function measureReplicas(reins: Reins): Promise<Row[]> {
  const other = await reins.replica();
  const audience = new Audience();
  try {
    await audience.join(await asWorker(other), [[scopeOf(7)]]);
    const times: number[] = [];
    for (let index = 0; index < WARM_UP + SAMPLES; index++) {
      const input = { ...scopeOf(7), model: `model-${index}` };
      times.push(await audience.time(() => post(reins, bodyOf(WRITE, { input })), `"${input.model}"`));
    }
    const p99 = percentile(times.slice(WARM_UP), 0.99);
    const what = "from sending a write to one replica to a subscriber on another, p99";
    return [{ what, reins: figure(p99, " ms"), result: p99, goal: { atMost: 100 } }];
  } finally {
    await audience.leave();
    await other.stop();
  }
}
