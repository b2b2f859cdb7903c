import pg from "pg";
import { expect, it, onTestFinished } from "vitest";
import { openSocket } from "../../test/raw-socket.ts";
import { metricsOf, sharedScene, times } from "../../test/scene.ts";

const scene = sharedScene({ env: { REINS_TIME_SHARE_PERCENT: "1" } });
const counts = (project) =>
  `{ ${Array.from({ length: 30 }, (_, index) => `c${index}: runs(project: "${project}", task: "t${index}") { totalCount }`).join(" ")} }`;

/** Makes the statements that need a table as slow as the test likes. Returns what lets them go on. */
async function lock(table) {
  const client = new pg.Client(scene.reins.databaseUrl);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(
    `begin; lock table reins.${table} in ${table === "revision_counter" ? "exclusive" : "access exclusive"} mode`,
  );
  return () => client.query("commit");
}

async function waitingStatements() {
  const waiting = "from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
  return (await scene.reins.sql(`select count(*)::int ${waiting}`))[0].count;
}

function post(token, body, signal) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  return fetch(`${scene.reins.url}/graphql`, { method: "POST", headers, body: JSON.stringify(body), signal });
}

it.each([
  [
    "a project's tokens",
    2,
    (project) => times(3, () => scene.token({ role: "VIEWER", projects: [project] })),
  ],
  ["a token for all projects", 7, () => times(1, () => scene.token({ role: "EDITOR" }))],
])("%s take %i of the connections at most", async (_name, most, tokensFor) => {
  const [project, other] = await times(2, () => scene.project());
  const neighbour = await scene.as({ role: "EDITOR", projects: [other] });
  const holders = await tokensFor(project);
  const unlock = await lock("runs");
  const answers = Promise.all(holders.map(({ scene: holder }) => holder.query(counts(project))));
  await expect.poll(waitingStatements).toBe(most);

  await neighbour.write("setProjectOverride", { project: other, model: "opus" });
  expect(await neighbour.config({ project: other })).toEqual({ model: "opus" });
  expect(await waitingStatements()).toBe(most);
  await unlock();
  for (const answer of await answers) expect(answer.c29).toEqual({ totalCount: 0 });
});

it("a project that keeps the server busy waits its turn, and is refused if that doesn't come", async () => {
  const [project, other] = await times(2, () => scene.project());
  const { secret } = await scene.token({ role: "VIEWER", projects: [project] });
  const neighbour = await scene.as({ role: "VIEWER", projects: [other] });
  const unlock = await lock("runs");
  const first = post(secret, { query: `{ runs(project: "${project}") { nodes { id } } }` });
  await expect.poll(waitingStatements).toBe(1);
  // Uses up what it may do at once.
  await scene.reins.sql("select pg_sleep(1.1)");
  await unlock();
  expect((await first).status).toBe(200);

  const slow = { query: "{ viewer { name } }", variables: { unused: Array(60_000).fill({}) } };
  const responses = times(40, () => post(secret, slow));
  expect(await neighbour.config({ project: other })).toEqual({ model: null });
  const refused = (await responses).filter(({ status }) => status === 429);
  expect(Number(refused[0].headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await refused[0].json()).errors).toMatchObject([
    {
      message: expect.stringContaining("share of the server's time"),
      extensions: { code: "LIMIT_EXCEEDED" },
    },
  ]);
});

it("a start whose caller has stopped waiting for the lock leaves no run, on either transport", async () => {
  const project = await scene.project();
  const query = (task) =>
    `mutation { startRun(input: { project: "${project}", task: "${task}" }) { revision } }`;
  const unlock = await lock("revision_counter");
  const leaving = new AbortController();
  const abandoned = post(scene.reins.token, { query: query("t1") }, leaving.signal);
  await expect.poll(waitingStatements).toBe(1);
  const { socket, messages, send } = await openSocket(scene.reins);
  send(1, query("t2"));
  send("behind it", "{ __typename }");
  await expect.poll(() => messages).not.toEqual([]);
  leaving.abort();
  await expect(abandoned).rejects.toThrow("aborted");
  socket.terminate();
  await expect.poll(async () => (await metricsOf(scene)).reins_sockets).toBe(0);

  await unlock();
  for (const task of ["t1", "t2"]) await scene.write("startRun", { project, task });
  expect(await scene.query(`{ runs(project: "${project}") { totalCount } }`)).toEqual({
    runs: { totalCount: 2 },
  });
});
