import assert from "node:assert/strict";
import type { Reins } from "@reins/testkit";
import { TASKS } from "../large-site.ts";
import { asWorker, bodyOf, range, scopeOf, WRITE, type Target } from "./requests.ts";
import { figure, type Row } from "./table.ts";
import { load } from "./wrk.ts";

const START_RUN =
  "mutation ($input: StartRunInput!) { startRun(input: $input) { run { id } errors { message } } }";
const TASKS_IN_A_ROUND = 20_000;

export async function measureWrites(reins: Reins): Promise<Row[]> {
  const revision = async (): Promise<number> =>
    (await reins.query<{ revision: number }>("{ revision }")).revision;

  /** The first round warms up. Each has tasks of its own, as a task that is running can't be started or edited. */
  async function perSecond(
    target: Target,
    firstRound: number,
    bodyFor: (task: number) => string,
  ): Promise<number> {
    let rate = 0;
    for (const [round, seconds] of [10, 6].entries()) {
      const first = (firstRound + round) * TASKS_IN_A_ROUND;
      const bodies = range(TASKS_IN_A_ROUND, (index) => bodyFor(((first + index) * 7919) % TASKS));
      const before = await revision();
      const { requests, perSecond } = await load(target, bodies, { seconds, connections: 16 });
      assert.ok((await revision()) - before >= requests, "Some writes made no commit.");
      rate = perSecond;
    }
    return rate;
  }

  const rates = {
    "writes of a task's override": await perSecond(reins, 0, (task) =>
      bodyOf(WRITE, { input: { ...scopeOf(task), instructions: "Edit SERIAL." } }),
    ),
    "runs started": await perSecond(await asWorker(reins), 2, (task) =>
      bodyOf(START_RUN, { input: { ...scopeOf(task), variables: { ticket: "T-SERIAL" } } }),
    ),
  };
  return Object.entries(rates).map(([what, result]) => ({
    what,
    reins: figure(result, "/s"),
    result,
    goal: { atLeast: 250 },
  }));
}
