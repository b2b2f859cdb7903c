import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { sized, startOwnPostgres } from "@reins/testkit";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { recovery, sharedPair } from "../../test/pair.ts";
import { openSocket } from "../../test/raw-socket.ts";
import { metricsOf, times } from "../../test/scene.ts";

const RETRY_MS = 50;

let postgres;
// Registered first, so that it runs last.
afterAll(() => postgres?.stop());
const pair = sharedPair(async () => {
  postgres = await startOwnPostgres();
  return { env: postgres ? { REINS_DATABASE_URL: postgres.url } : {} };
});
const { near, far } = pair;

/** Without PostgreSQL's programs here, only what a restart does to its clients can be had. */
async function restartDatabase() {
  if (postgres) return postgres.crashAndRestart();
  pair.route.cut();
  await near.reins.sql(
    "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()",
  );
  await expect.poll(() => metricsOf(far)).toMatchObject({ reins_database_up: 0 });
  pair.route.mend();
}

/** The server's own errors must all be UNAVAILABLE. The others come from a server that is gone. */
async function ignoreOutage(error) {
  if (error.errors && error.errors[0].extensions.code !== "UNAVAILABLE") throw error;
  await sleep(RETRY_MS);
}

const CHANGES = `subscription ($project: ID, $after: Revision) {
  changes(project: $project, kinds: [TASK], after: $after) { revision changes { nodes { taskKey } } } }`;

/** Follows a project's new tasks as a client would, resuming with `after`, until the task "last". */
async function followTasks(scene, project, after) {
  const seen = [];
  const resume = () => scene.subscribe(CHANGES, { project, after: seen.at(-1)?.revision ?? after });
  let commits = resume();
  while (seen.at(-1)?.key !== "last") {
    try {
      const { revision, changes } = await commits.next();
      seen.push({ revision, key: changes.nodes[0].taskKey });
    } catch (error) {
      // A client can't tell that a subscription is stuck, so silence is no reason to resume.
      if (error.message.includes("no result had come")) continue;
      await ignoreOutage(error);
      await commits.close();
      commits = resume();
    }
  }
  await commits.close();
  return seen;
}

describe("no acknowledged write is lost, and subscribers see every commit once and in order", () => {
  const FAULTS = [
    ["a killed server", () => far.reins.kill("SIGKILL").then(() => far.reins.restart())],
    ["a restarted database", restartDatabase],
    ["a cut listening connection", () => pair.route.cut("reins listener")],
    ["a frozen listening connection", () => pair.route.freeze("reins listener")],
  ];

  // outage.postgres.test.ts has the listening connection too.
  it.each(sized(FAULTS.slice(0, 2), FAULTS))("through %s", async (_name, fault) => {
    const project = await near.project();
    const start = await near.revision();
    const following = Promise.all([near, far].map((scene) => followTasks(scene, project, start)));

    const acknowledged = [[], []];
    let isWriting = true;
    onTestFinished(() => (isWriting = false));
    const writing = times(4, async (writer) => {
      for (let count = 0; isWriting; count++) {
        const key = `${writer}-${count}`;
        try {
          const { revision } = await [near, far][writer % 2].attempt("saveTask", { project, key });
          acknowledged[writer % 2].push({ revision, key });
        } catch (error) {
          await ignoreOutage(error);
        }
      }
    });
    async function someWritesOnEach() {
      const before = acknowledged.map((writes) => writes.length);
      const progress = () => Math.min(...acknowledged.map((writes, index) => writes.length - before[index]));
      await expect.poll(progress, { timeout: 30_000 }).toBeGreaterThan(10);
    }

    await someWritesOnEach();
    await fault();
    await someWritesOnEach();
    isWriting = false;
    await writing;
    await recovery(near);
    await near.write("saveTask", { project, key: "last" });

    const stored = await near.reins.sql(`
      select t.revision::int, t.key from reins.tasks t join reins.projects p on p.id = t.project_id
      where p.key = '${project}' and t.revision > ${start} order by t.revision`);
    expect(stored).toEqual(expect.arrayContaining(acknowledged.flat()));
    expect(await following).toEqual([stored, stored]);
  });

  it("through a subscriber that stops reading, who holds up no other and is dropped", async () => {
    const project = await near.project();
    const start = await near.revision();
    const large = `subscription ($project: ID, $after: Revision) { changes(project: $project, after: $after) {
      revision changes { nodes { differences { before after } } } } }`;
    const stalled = await openSocket(far.reins);
    stalled.socket.pause();
    // Between them they are sent more than the operating system will buffer.
    const ids = Array.from({ length: 10 }, (_, id) => id);
    for (const id of ids) stalled.send(id, large, { project, after: start });
    const other = far.subscribe(large, { project, after: start });

    const written = [];
    for (let count = 0; count < 10; count++) {
      const instructions = String(count).repeat(200_000);
      written.push((await near.write("setProjectOverride", { project, instructions })).revision);
      expect((await other.next()).revision).toBe(written.at(-1));
    }
    await expect.poll(() => metricsOf(far), { timeout: 40_000 }).toMatchObject({ reins_sockets: 1 });
    stalled.socket.resume();
    await once(stalled.socket, "close");

    const seen = stalled.messages
      .filter(({ id }) => id === "0")
      .map((it) => it.payload.data.changes.revision);
    expect(seen.length).toBeLessThan(written.length);
    const resumed = far.subscribe(large, { project, after: seen.at(-1) ?? start });
    while (seen.length < written.length) seen.push((await resumed.next()).revision);
    expect(seen).toEqual(written);
    await expect.poll(() => metricsOf(far)).toMatchObject({ reins_sockets: 2, reins_subscriptions: 2 });
  });
});
