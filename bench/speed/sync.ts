import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { Reins } from "@reins/testkit";
import { race } from "./race.ts";
import { bodyOf, post, range } from "./requests.ts";
import { figure, type Row } from "./table.ts";

const SAVE_PROJECT =
  "mutation ($input: SaveProjectInput!) { saveProject(input: $input) { errors { message } } }";
const SAVE_TASK = "mutation ($input: SaveTaskInput!) { saveTask(input: $input) { errors { message } } }";
const SYNC = "mutation ($input: SyncBoardInput!) { syncBoard(input: $input) { created errors { message } } }";

const lists = range(20, (index) => ({ key: `l${index}`, name: `List ${index}` }));

interface Task {
  key: string;
  list: string;
  title: string;
}

/** The requests that store these tasks. */
type Way = (project: string, tasks: Task[]) => string[];

const bySync: Way = (project, tasks) => [bodyOf(SYNC, { input: { project, lists, tasks } })];
const oneByOne: Way = (project, tasks) =>
  tasks.map((task) => bodyOf(SAVE_TASK, { input: { project, ...task } }));

export async function measureSync(reins: Reins): Promise<Row[]> {
  /** Each time in a new project, which has only the lists. */
  async function milliseconds(way: Way, count: number): Promise<number> {
    const project = `board-${randomUUID()}`;
    await post(reins, bodyOf(SAVE_PROJECT, { input: { key: project } }));
    await post(reins, bodyOf(SYNC, { input: { project, lists, tasks: [] } }));
    const tasks = range(count, (index) => ({
      key: `SHOP-${index}`,
      list: `l${index % lists.length}`,
      title: `Refund order ${index}, which arrived with a broken lid`,
    }));
    const bodies = way(project, tasks);

    const start = performance.now();
    for (const body of bodies) await post(reins, body);
    const took = performance.now() - start;
    const stored = await reins.query(`{ project(key: "${project}") { tasks { totalCount } } }`);
    assert.deepEqual(stored, { project: { tasks: { totalCount: count } } });
    return took;
  }

  const [synced = 0, saved = 0] = await race([bySync, oneByOne].map((way) => () => milliseconds(way, 2000)));
  /** One short sync often falls between two pauses of the machine or its garbage collector, and a long one never does. */
  async function meanOfTenSmall(): Promise<number> {
    let total = 0;
    for (let round = 0; round < 10; round++) total += await milliseconds(bySync, 1000);
    return total / 10;
  }
  const [small = 0, large = 0] = await race([meanOfTenSmall, () => milliseconds(bySync, 10_000)], {
    rounds: 21,
  });
  return [
    {
      what: "syncing 2,000 new tasks",
      reins: figure(synced, " ms"),
      baseline: `as many \`saveTask\`s in turn, ${figure(saved, " ms")}`,
      result: saved / synced,
      goal: { atLeast: 10 },
    },
    {
      what: "syncing 10,000 new tasks",
      reins: figure(large, " ms"),
      baseline: `1,000 tasks, ${figure(small, " ms")}`,
      result: large / small,
      goal: { atMost: 12 },
    },
  ];
}
