import assert from "node:assert/strict";
import type { Reins } from "@reins/testkit";
import { TASKS } from "../large-site.ts";
import { startBaseline } from "./processes.ts";
import { race } from "./race.ts";
import { asWorker, bodyOf, range, scopeOf, WRITE, type Target } from "./requests.ts";
import { figure, type Row } from "./table.ts";
import { load } from "./wrk.ts";

const START_RUN =
  "mutation ($input: StartRunInput!) { startRun(input: $input) { run { id } errors { message } } }";
const CONNECTIONS = 16;
const SECONDS = 3;

export async function measureWrites(reins: Reins): Promise<Row[]> {
  const revision = async (): Promise<number> =>
    (await reins.query<{ revision: number }>("{ revision }")).revision;

  async function against(
    what: string,
    target: Target,
    bodyFor: (task: number) => string,
    atLeast: number,
  ): Promise<Row> {
    // No task comes twice, as one that is running can't be started. The step is prime.
    let unused = range(TASKS, (index) => bodyFor((index * 7919) % TASKS));
    const forBare = unused.slice(0, 20_000);
    async function ofReins(): Promise<number> {
      const before = await revision();
      const { requests, perSecond } = await load(target, unused, {
        seconds: SECONDS,
        connections: CONNECTIONS,
      });
      assert.ok((await revision()) - before >= requests, "Some writes made no commit.");
      unused = unused.slice(requests + 2 * CONNECTIONS);
      return perSecond;
    }
    const ofBare = async (): Promise<number> =>
      (await load(bare, forBare, { seconds: SECONDS, connections: CONNECTIONS })).perSecond;
    const [ours = 0, theirs = 0] = await race([ofReins, ofBare]);
    const baseline = `a bare server, ${figure(theirs, "/s")}`;
    return { what, reins: figure(ours, "/s"), baseline, result: ours / theirs, goal: { atLeast } };
  }

  const bare = await startBaseline("bare-writes", reins);
  try {
    const edit = (task: number): string =>
      bodyOf(WRITE, { input: { ...scopeOf(task), instructions: "Edit SERIAL." } });
    const start = (task: number): string =>
      bodyOf(START_RUN, { input: { ...scopeOf(task), variables: { ticket: "T-SERIAL" } } });
    // These goals only catch a slowdown. docs/performance.md says why writes are far from the bare server.
    return [
      await against("writes of a task's override", reins, edit, 0.15),
      await against("runs started", await asWorker(reins), start, 0.07),
    ];
  } finally {
    await bare.stop();
  }
}
