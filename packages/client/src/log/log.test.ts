import { once } from "node:events";
import { text } from "node:stream/consumers";
import { createClient as createSocket } from "graphql-ws/client";
import { describe, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { startNetwork } from "../../test/network.ts";
import { startProxy } from "../../test/proxy.ts";
import { connectTo, newProject, newToken, spawnWorker, startShared, write } from "../../test/scene.ts";

// A limited token then has no room for a page of ten large records, as any token has none for 500 of the largest.
const reins = await startShared({ env: { REINS_TOKEN_BUDGET_MB: "2" } });
const LARGE_TEXT = "a".repeat(250_000);

const newest = async () => (await reins.query("{ revision }")).revision;
const take = async (commits) => (await commits.next()).value;
const keysOf = ({ changes }) => changes.map(({ record }) => record?.task);
const numbered = (count) => Array.from({ length: count }, (_, index) => `t${index}`);
const saveTask = (project, key) => write(reins, "saveTask", { project, key });
const limitedTo = (project) => newToken(reins, { role: "VIEWER", projects: [project] });

function syncTasks(project, keys) {
  const tasks = keys.map((key) => ({ key, list: "inbox" }));
  return write(reins, "syncBoard", { project, lists: [{ key: "inbox" }], tasks, prune: true });
}

async function copyOf(records) {
  const copy = new Map();
  for await (const { kind, key, record } of records) copy.set(`${kind} ${key}`, record);
  return copy;
}

/** A follower of a new project's tasks, which reaches the server through a network that can be broken. */
async function scene({ timeoutMs, ...options } = {}) {
  const project = await newProject(reins);
  const network = await startNetwork(reins.url);
  const { client, reported } = connectTo(reins, { url: network.url, timeoutMs });
  const commits = client.changes({ project, kinds: ["TASK"], after: await newest(), ...options });
  return { project, network, client, reported, commits };
}

test("a listing is as of one revision, and with the whole commits after it gives what a later one does", async () => {
  const [project, other] = [await newProject(reins), await newProject(reins)];
  const { client } = connectTo(reins);
  await syncTasks(project, numbered(620));
  const records = await client.records({ project });
  await saveTask(other, "elsewhere");
  await syncTasks(project, ["t0", "new"]);
  await write(reins, "setListOverride", { project, list: "inbox", model: "opus" });

  const copy = await copyOf(records);
  expect([...copy.keys()].filter((key) => key.startsWith("TASK "))).toHaveLength(620);
  const sizes = [];
  for await (const { changes } of client.changes({ project, after: records.revision })) {
    for (const { kind, key, record } of changes) {
      if (record) copy.set(`${kind} ${key}`, record);
      else copy.delete(`${kind} ${key}`);
    }
    if (sizes.push(changes.length) === 2) break;
  }
  expect(sizes).toEqual([620, 1]);
  expect(copy).toEqual(await copyOf(await client.records({ project })));
  expect(await copyOf(await client.records({ project, asOf: records.revision }))).toEqual(
    await copyOf(records),
  );
});

test("a commit has its author and note, and on request its differences", async () => {
  const { project, commits } = await scene({ kinds: ["OVERRIDE"], differences: true });
  await write(reins, "setProjectOverride", { project, model: "opus", note: "Smarter" });
  const commit = await take(commits);
  expect(commit).toMatchObject({ revision: await newest(), actor: expect.any(String), note: "Smarter" });
  expect(commit.changes).toMatchObject([
    { action: "CREATED", projectKey: project, differences: [{ path: "/model", after: "opus" }] },
  ]);
});

describe("no commit is missed or repeated", () => {
  test("through outages, also one before the first commit of a loop without `after`", async () => {
    const { project, network, reported, commits } = await scene({ after: undefined });
    const first = take(commits);
    // The second connection is the socket.
    await expect.poll(() => network.connections).toBe(2);
    network.cut();
    await saveTask(project, "a");
    await expect.poll(() => reported).toMatchObject([{ code: "UNAVAILABLE" }]);
    network.down = false;
    expect(keysOf(await first)).toEqual(["a"]);

    network.cut();
    await syncTasks(project, ["a", "b", "c"]);
    await saveTask(project, "d");
    network.down = false;
    network.loseAnswerTo = "ReadChanges";
    expect(keysOf(await take(commits)).sort()).toEqual(["a", "b", "c"]);
    expect(keysOf(await take(commits))).toEqual(["d"]);
  });

  test("when a socket goes silent", async () => {
    const { project, network, commits } = await scene({ timeoutMs: 300 });
    await saveTask(project, "a");
    await take(commits);
    network.silence();
    await saveTask(project, "b");
    expect(keysOf(await take(commits))).toEqual(["b"]);
  });

  test("while the token has no room for a socket", async () => {
    const project = await newProject(reins);
    const { token } = await limitedTo(project);
    const after = await newest();
    await saveTask(project, "a");
    const hogs = [];
    const letGo = () => hogs.forEach((hog) => hog.terminate());
    onTestFinished(letGo);
    for (let closeCode; closeCode !== 1013;) {
      closeCode = await new Promise((resolve) => {
        const socket = createSocket({
          url: `${reins.url.replace("http", "ws")}/graphql`,
          webSocketImpl: WebSocket,
          connectionParams: { authorization: `Bearer ${token}` },
          lazy: false,
          retryAttempts: 0,
          onNonLazyError: ({ code }) => resolve(code),
          on: { connected: resolve },
        });
        expect(hogs.push(socket)).toBeLessThan(200);
      });
    }

    const { client, reported } = connectTo(reins, { token });
    const first = take(client.changes({ project, after }));
    await expect.poll(() => reported[0]?.message).toContain("1013");
    letGo();
    expect(keysOf(await first)).toEqual(["a"]);
  });

  test("when an erasure cuts a commit down between two of its pages", async () => {
    const [erased, kept] = [await newProject(reins), await newProject(reins)].sort();
    const after = await newest();
    const lists = Object.fromEntries(numbered(80).map((key) => [key, { name: key }]));
    await write(reins, "applyConfig", {
      document: { format: 1, projects: { [erased]: { lists }, [kept]: { lists } } },
    });
    const network = await startNetwork(reins.url);
    network.withholdAnswersTo = "ReadChanges";
    const first = take(connectTo(reins, { url: network.url }).client.changes({ after, kinds: ["LIST"] }));
    await expect.poll(() => network.connections).toBe(2);
    await write(reins, "eraseProject", { key: erased, confirm: erased });
    network.withholdAnswersTo = undefined;
    network.cut();
    network.down = false;

    const { changes } = await first;
    expect(changes.map(({ projectKey }) => projectKey)).toEqual(Array(80).fill(kept));
  });
});

test("a slow loop makes the client hang up, and then gets the rest", async () => {
  const { project, network, reported, commits } = await scene({ kinds: ["OVERRIDE"] });
  const revisions = [];
  for (const key of numbered(12)) {
    await write(reins, "setProjectOverride", { project, instructions: key + LARGE_TEXT });
    revisions.push(await newest());
  }
  const taken = [await take(commits)];
  await expect.poll(() => network.open).toBe(0);
  while (taken.length < revisions.length) taken.push(await take(commits));
  expect(taken.map(({ revision }) => revision)).toEqual(revisions);
  expect(reported).toEqual([]);
});

test("records and changes that are too large for one answer come in smaller pages", async () => {
  const project = await newProject(reins);
  await syncTasks(project, numbered(10));
  for (const task of numbered(10)) {
    await write(reins, "setTaskOverride", { project, task, instructions: task + LARGE_TEXT });
  }
  await write(reins, "deleteList", { project, key: "inbox", force: true });
  const after = await newest();
  await write(reins, "revert", { revision: after });
  const { client } = connectTo(reins, await limitedTo(project));
  const onePage = `{ records(project: "${project}") { nodes { record } } }`;
  await expect(client.request(onePage)).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });

  const only = { project, kinds: ["OVERRIDE"] };
  const listed = await copyOf(await client.records(only));
  expect(listed.size).toBe(10);
  expect(await copyOf((await take(client.changes({ ...only, after }))).changes)).toEqual(listed);
});

describe("the loop ends quietly, and closes its socket,", () => {
  test("on break", async () => {
    const { project, network, commits } = await scene();
    await saveTask(project, "a");
    for await (const commit of commits) if (keysOf(commit).includes("a")) break;
    await expect.poll(() => network.open).toBe(0);
  });

  test.each(["its signal", "close()"])("on %s", async (way) => {
    const stop = new AbortController();
    const { project, network, client, commits } = await scene({ signal: stop.signal });
    await saveTask(project, "a");
    await take(commits);
    const waiting = commits.next();
    await (way === "close()" ? client.close() : stop.abort());
    expect(await waiting).toMatchObject({ done: true });
    await expect.poll(() => network.open).toBe(0);
  });
});

test("in an outage, a signal ends the changes quietly, and makes a listing throw", async () => {
  const stop = new AbortController();
  const { network, client, reported, commits } = await scene({ signal: stop.signal });
  network.cut();
  const waiting = commits.next();
  const listing = client.records({ signal: stop.signal }).catch((error) => error);
  await expect.poll(() => reported).toHaveLength(2);
  stop.abort("Enough");
  expect(await waiting).toMatchObject({ done: true });
  expect(await listing).toBe("Enough");
});

test("a loop that waits keeps its process alive, and lets it end afterwards", async () => {
  const project = await newProject(reins);
  const after = await newest();
  await saveTask(project, "a");
  const child = spawnWorker(
    reins,
    `for await (const { changes } of client.changes({ project: "${project}", after: ${after} })) {
      console.log(changes[0].taskKey);
      if (changes[0].taskKey === "b") break;
    }`,
  );
  await once(child.stdout, "readable");
  await saveTask(project, "b");
  expect(await text(child.stdout)).toBe("a\nb\n");
});

describe("what waiting can't mend is thrown:", () => {
  test("a revoked token", async () => {
    const project = await newProject(reins);
    const { token, id } = await limitedTo(project);
    const commits = connectTo(reins, { token }).client.changes({ after: await newest() });
    await saveTask(project, "a");
    await take(commits);
    await write(reins, "revokeToken", { id });
    await expect(commits.next()).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  });

  test("a deleted project, after the commit that names all that went with it", async () => {
    const { project, commits } = await scene();
    await syncTasks(project, numbered(150));
    await take(commits);
    await write(reins, "deleteProject", { key: project, force: true });
    expect(keysOf(await take(commits))).toEqual(Array(150).fill(undefined));
    await expect(commits.next()).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  test("a commit that keeps differing from its event", async () => {
    const project = await newProject(reins);
    const after = await newest();
    await syncTasks(project, numbered(11));
    const proxy = await startProxy(reins.url);
    proxy.rewrite = (answer) => answer.replace(/"totalCount":\d+/, '"totalCount":1');
    const commits = connectTo(reins, { url: proxy.url }).client.changes({ project, after });
    await expect(commits.next()).rejects.toMatchObject({
      code: "BAD_RESPONSE",
      message: expect.stringContaining(`Commit ${after + 1} differed from its event 4 times`),
    });
  });

  test("a revision that the database never issued", async () => {
    const { client, commits } = await scene({ after: 1e9 });
    await expect(commits.next()).rejects.toMatchObject({ code: "UNKNOWN_REVISION" });
    await expect(client.records({ asOf: 1e9 })).rejects.toMatchObject({ code: "UNKNOWN_REVISION" });
  });
});
