import { once } from "node:events";
import path from "node:path";
import { text } from "node:stream/consumers";
import { isLong } from "@reins/testkit";
import { expect, test } from "vitest";
import { startNetwork } from "../../test/network.ts";
import { startProxy } from "../../test/proxy.ts";
import {
  connectTo,
  newProject,
  newToken,
  runsOf,
  spawnWorker,
  startShared,
  temporaryFolder,
  write,
} from "../../test/scene.ts";
import { createClient } from "../index.ts";

const reins = await startShared();
const PATIENTLY = { timeoutMs: 60_000 };
const NOTHING_LOST = { waiting: 0, dropped: 0, droppedBy: {} };

async function scene(options = {}) {
  const project = options.project ?? (await newProject(reins));
  const { client, reported } = connectTo(reins, options);
  return {
    client,
    project,
    messages: () => reported.map(({ message }) => message),
    /** One run for each subject. Nothing is sent in between, since the event loop gets no turn. */
    async record(subjects, scope) {
      for (const subject of subjects) await client.recordRun({ project, subject, ...scope }, () => {});
    },
    stored: async () => (await runsOf(reins, project, "subject")).map(({ subject }) => subject).sort(),
  };
}

const numbered = (count) => Array.from({ length: count }, (_, index) => `${index}`).sort();

test("runs go on while the server is stopped, from memory and from the cache file, and are stored once it is back", async () => {
  const cacheFile = path.join(temporaryFolder(), "cache.json");
  const { client, project, record, messages } = await scene({ cacheFile });
  await write(reins, "setProjectOverride", { project, model: "haiku" });
  await record(["before"]);
  const writer = await scene({ cacheFile, project });
  await writer.client.config({ project });
  await writer.client.close();
  await client.flush(PATIENTLY);

  await reins.kill();
  const restarted = await scene({ cacheFile, project });
  await record(["memory"], { idempotencyKey: "m" });
  await restarted.record(["file"]);
  await expect
    .poll(messages, { timeout: 30_000 })
    .toContainEqual(expect.stringContaining("Runs wait in the queue"));
  expect(await client.flush({ timeoutMs: 1 })).toEqual({ ...NOTHING_LOST, waiting: 1 });
  await client.scoreRun({ project, idempotencyKey: "m" }, { helpful: 1 });

  await reins.restart();
  await write(reins, "setProjectOverride", { project, model: "opus" });
  for (const each of [client, restarted.client])
    await expect.poll(() => each.queueStatus(), { timeout: 30_000 }).toEqual(NOTHING_LOST);
  const runs = await runsOf(reins, project, "subject model scores { value }");
  expect(runs.toSorted((a, b) => a.subject.localeCompare(b.subject))).toEqual([
    { subject: "before", model: "haiku", scores: [] },
    { subject: "file", model: "haiku", scores: [] },
    { subject: "memory", model: "haiku", scores: [{ value: 1 }] },
  ]);
});

test("runs are sent in batches that the server takes, without variables that aren't to be stored", async () => {
  const proxy = await startProxy(reins.url);
  const { client, record } = await scene({ url: proxy.url });
  await record(numbered(501), { variables: { name: "Ada" }, storeVariables: false });
  await client.flush(PATIENTLY);
  expect(JSON.stringify(proxy.batches)).not.toContain("Ada");
  await record(numbered(5), { variables: { text: "x".repeat(400_000) } });
  expect(await client.flush(PATIENTLY)).toEqual(NOTHING_LOST);
  expect(proxy.batches.map((runs) => runs.length)).toEqual([500, 1, 2, 2, 1]);
});

test("a batch whose answer is lost is stored once", async () => {
  const network = await startNetwork(reins.url);
  const { client, record, stored } = await scene({ url: network.url });
  network.loseAnswerTo = "mutation RecordRuns";
  await record(numbered(3));
  expect(await client.flush(PATIENTLY)).toEqual(NOTHING_LOST);
  expect([network.loseAnswerTo, await stored()]).toEqual([undefined, numbered(3)]);
});

test("a score follows a run that is on its way", async () => {
  const proxy = await startProxy(reins.url);
  const { client, project, record } = await scene({ url: proxy.url });
  proxy.intercept = () => client.scoreRun({ project, idempotencyKey: "k" }, { helpful: 1 });
  await record(["ada"], { idempotencyKey: "k" });
  expect(await client.flush(PATIENTLY)).toEqual(NOTHING_LOST);
  expect(await runsOf(reins, project, "scores { value }")).toEqual([{ scores: [{ value: 1 }] }]);
});

test("a run that is refused or too large is dropped with its reason, and the others are stored", async () => {
  const { client, project, record, stored, messages } = await scene();
  await record(["a"], { idempotencyKey: "k" });
  await record(["twin"], { idempotencyKey: "k" });
  await record(["huge"], { variables: { text: "x".repeat(5_000_000) } });
  await record(["b"]);
  await client.flush(PATIENTLY);
  await client.recordRun({ project, subject: "gone" }, () =>
    write(reins, "eraseSubject", { subject: "gone" }),
  );
  await record(["c"]);
  expect(await client.flush(PATIENTLY)).toEqual({
    waiting: 0,
    dropped: 3,
    droppedBy: { CONFLICT: 1, LIMIT_EXCEEDED: 1, ERASED: 1 },
  });
  expect(await stored()).toEqual(["a", "b", "c"]);
  expect(messages()).toContainEqual(expect.stringMatching(/^1 run was dropped.*erased/));
});

test("the runs that a project's quota has no room for are dropped together, and hold up no others", async () => {
  const [proxy, project, other] = await Promise.all([
    startProxy(reins.url),
    newProject(reins),
    newProject(reins),
  ]);
  await write(reins, "saveProject", { key: project, quotaMb: 1 });
  const { token } = await newToken(reins, { projects: [project, other] });
  const { client, record, stored, messages } = await scene({ url: proxy.url, project, token });
  const large = { variables: { text: "x".repeat(1_100_000) } };
  await client.config({ project: other });
  await record(numbered(3), large);
  await record(["small"]);
  await record(["other"], { ...large, project: other });
  expect(await client.flush(PATIENTLY)).toMatchObject({ waiting: 0, droppedBy: { LIMIT_EXCEEDED: 3 } });
  expect(proxy.batches.flat().map(({ subject }) => subject)).toEqual(["0", "small", "other"]);
  expect([await stored(), messages()]).toEqual([
    ["small"],
    [expect.stringMatching(/^3 runs were dropped.*quota/)],
  ]);
});

const graphqlError = (code) => ({
  status: 200,
  body: JSON.stringify({ errors: [{ message: "No.", extensions: { code } }] }),
});

test("a batch that fails as a whole is split until the run at fault is found", async () => {
  const proxy = await startProxy(reins.url);
  const { client, record, stored } = await scene({ url: proxy.url });
  proxy.intercept = (runs, bytes) => {
    if (bytes > 3000) return { status: 413, body: "Too large" };
    return runs.some(({ subject }) => subject === "bad") && graphqlError("BAD_USER_INPUT");
  };
  await record(numbered(20).toSpliced(7, 0, "bad"));
  expect(await client.flush(PATIENTLY)).toMatchObject({ waiting: 0, droppedBy: { BAD_USER_INPUT: 1 } });
  expect(await stored()).toEqual(numbered(20));
});

test("a run that the server keeps failing on doesn't hold up the others for good", async () => {
  const proxy = await startProxy(reins.url);
  const { client, record, stored } = await scene({ url: proxy.url });
  proxy.intercept = ([{ subject }]) => subject === "bad" && graphqlError("INTERNAL_SERVER_ERROR");
  await record(["bad", "good"]);
  await expect
    .poll(() => client.flush({ timeoutMs: 1 }), { timeout: 30_000 })
    .toMatchObject({ waiting: 0, droppedBy: { INTERNAL_SERVER_ERROR: 1 } });
  expect(await stored()).toEqual(["good"]);
});

test.each([
  ["a proxy's own page", { status: 404, body: "No such service" }],
  ["a rejected token", graphqlError("UNAUTHENTICATED")],
])("%s is waited out", async (_name, answer) => {
  const proxy = await startProxy(reins.url);
  const { client, record, stored, messages } = await scene({ url: proxy.url });
  proxy.intercept = () => proxy.batches.length <= 2 && answer;
  await record(["a"]);
  expect(await client.flush(PATIENTLY)).toEqual(NOTHING_LOST);
  expect([await stored(), messages()]).toEqual([["a"], [expect.stringContaining("Runs wait")]]);
});

/** The server's own refusal. A write that is refused counts too, and is quick. */
async function useUpWriteRate(client) {
  const writes = Array.from(
    { length: 100 },
    (_, index) => `w${index}: finishRun(input: $input) { errors { code message retryAfter } }`,
  );
  const input = { id: "none", outcome: "FAILED" };
  for (;;) {
    const data = await client.request(`mutation ($input: FinishRunInput!) { ${writes.join(" ")} }`, {
      input,
    });
    const problems = Object.values(data).flatMap(({ errors }) => errors);
    const refusal = problems.find(({ code }) => code === "LIMIT_EXCEEDED");
    if (refusal) return refusal;
  }
}

test("a token's write rate is waited out, and costs no run its batch, its results or a score", async () => {
  const [proxy, project] = await Promise.all([startProxy(reins.url), newProject(reins)]);
  const refusal = isLong
    ? await useUpWriteRate(connectTo(reins, await newToken(reins, { projects: [project] })).client)
    : { code: "LIMIT_EXCEEDED", message: "Not so fast.", retryAfter: 1 };
  for (const name of ["recordRuns", "finishRun", "scoreRun"]) proxy.refusals.set(name, refusal);
  const { client, record } = await scene({ url: proxy.url, project });
  await record(numbered(4));
  expect(await client.flush(PATIENTLY)).toEqual(NOTHING_LOST);
  expect(proxy.batches.map((runs) => runs.length)).toEqual([4, 4]);

  const run = await client.run({ project }, (it) => (it.addUsage({ inputTokens: 7, outputTokens: 1 }), it));
  await client.scoreRun(run, { helpful: 1 });
  expect(await runsOf(reins, project, "usage { inputTokens } scores { value }")).toContainEqual({
    usage: [{ inputTokens: 7 }],
    scores: [{ value: 1 }],
  });
  expect(proxy.refusals.size).toBe(0);
});

test.each([
  [{ queueSize: 2 }, {}],
  [{ queueBytes: 5000 }, { title: "é".repeat(900) }],
])("with %j the runs that don't fit are dropped, and told together", async (bound, scope) => {
  const { client, record, stored, messages } = await scene(bound);
  await record(numbered(5), scope);
  expect(await client.flush(PATIENTLY)).toEqual({ waiting: 0, dropped: 3, droppedBy: { QUEUE_FULL: 3 } });
  expect(messages()).toEqual([expect.stringMatching(/^3 runs were dropped. The queue has room for/)]);
  await record(["later"], scope);
  await client.close();
  expect(await stored()).toEqual(["0", "1", "later"]);
});

test("bounds that can't work are refused at once", () => {
  expect(() => createClient({ queueSize: 0 })).toThrow("queueSize must be");
  expect(() => createClient({ queueBytes: NaN })).toThrow("queueBytes must be");
});

test("closing cancels the runs that are going on, and sends them too", async () => {
  const { client, project } = await scene();
  let closed;
  const cancelled = client.recordRun({ project }, ({ signal }) => {
    closed = client.close();
    signal.throwIfAborted();
  });
  await expect(cancelled).rejects.toMatchObject({ code: "CLOSED" });
  await closed;
  expect(await runsOf(reins, project, "status")).toEqual([{ status: "CANCELLED" }]);
});

/** A process that records two runs, and then does `ending`. Resolves with what its `onError` heard. */
async function heardUntilExit(options, project, ending) {
  const child = spawnWorker(
    reins,
    `const own = createClient({ ...${JSON.stringify(options)}, onError: ({ message }) => console.log(message) });
     for (const subject of ["a", "b"]) await own.recordRun({ project: "${project}", subject }, () => {});
     ${ending}`,
  );
  const [heard, exit] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect(exit).toEqual([0, null]);
  return heard;
}

test("a process that ends sends its runs and saves its cache file, or says how many it couldn't send", async () => {
  const { project, stored } = await scene();
  const options = { cacheFile: path.join(temporaryFolder(), "cache.json") };
  expect(await heardUntilExit(options, project, "")).toBe("");

  const endings = [
    ["", /2 runs were dropped. The process ended first. Reins at .* can't be reached/],
    ["await own.close()", /2 runs were dropped. The client was closed first. Reins at .* can't be reached/],
    ["process.exit()", /2 runs were dropped. The process ended first. Await flush/],
  ].slice(0, isLong ? 3 : 1);
  await reins.kill();
  const heard = Promise.all(endings.map(([ending]) => heardUntilExit(options, project, ending)));
  expect(await heard.finally(() => reins.restart())).toEqual(
    endings.map(([, words]) => expect.stringMatching(words)),
  );
  expect(await stored()).toEqual(["a", "b"]);
});
