import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { connect } from "node:net";
import { isLong, sized } from "@reins/testkit";
import { afterEach, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import WebSocket from "ws";
import { openSocket } from "../../test/raw-socket.ts";
import { endsWith, metricsOf, ownScene, sharedScene, times } from "../../test/scene.ts";

const MiB = 1024 * 1024;
const scene = sharedScene({ env: { NODE_OPTIONS: "--max-old-space-size=512" } });
const WATCH =
  "subscription ($project: ID, $task: ID) { effectiveConfig(project: $project, task: $task) { model } }";
const HISTORY = "query ($project: ID) { history(project: $project) { totalCount } }";
const busy = (words) => ({
  message: expect.stringContaining(words),
  extensions: { code: "LIMIT_EXCEEDED", retryAfter: 1 },
});

const heldBytes = async (of = scene) => (await metricsOf(of)).reins_budget_held_bytes;
const patiently = (read) => expect.poll(read, { timeout: sized(40_000, 200_000) });
const refusals = (sockets) =>
  sockets.flatMap(({ messages }) =>
    messages.flatMap(({ type, payload }) => (type === "error" ? payload : [])),
  );
const answered = (sockets) => sockets.reduce((sum, { messages }) => sum + messages.length, 0);

async function customer(project, role = "VIEWER", of = scene) {
  project ??= await of.project();
  return { project, ...(await of.token({ role, projects: [project] })) };
}

function post(token, body) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  return fetch(`${scene.reins.url}/graphql`, { method: "POST", headers, body });
}

/** Opens sockets, sends so many subscriptions on each, and waits until each has had its first word. */
async function subscribeAll(token, socketCount, each, variablesOf, of = scene) {
  const sockets = await times(socketCount, () => openSocket(of.reins, token));
  for (const [index, { send }] of sockets.entries()) {
    for (let id = 0; id < each; id++) send(id, WATCH, variablesOf(index * each + id));
  }
  await patiently(() => answered(sockets)).toBe(socketCount * each);
  return sockets;
}

let neighbour;
beforeAll(async () => void (neighbour = await customer(undefined, "EDITOR")));

async function expectNeighbourServed() {
  const { project, scene: own } = neighbour;
  const model = `model-${Math.random()}`;
  const watched = own.watchConfig({ project });
  await watched.next();
  await own.write("setProjectOverride", { project, model });
  expect([await own.config({ project }), await watched.next()]).toEqual([{ model }, { model }]);
  await watched.close();
}

afterEach(() => expect(scene.reins.output()).not.toMatch(/out of memory|A request failed/));

/** Call it first, so that it runs after the test's sockets have closed. */
const expectAllGivenBack = () => onTestFinished(() => patiently(heldBytes).toBe(0));

describe("one customer's token", { timeout: 240_000 }, () => {
  it("is told to wait when its requests are small as text and large once parsed", async () => {
    expectAllGivenBack();
    const { project, secret } = await customer();
    const body = JSON.stringify({ query: HISTORY, variables: { project, unused: Array(300_000).fill({}) } });
    const [responses] = await Promise.all([times(50, () => post(secret, body)), expectNeighbourServed()]);

    const refused = responses.filter(({ status }) => status !== 200);
    expect(refused.length).toBeGreaterThan(0);
    for (const response of refused) {
      expect([response.status, Number(response.headers.get("retry-after")) > 0]).toEqual([429, true]);
      expect(await response.json()).toMatchObject(endsWith("LIMIT_EXCEEDED"));
    }
    expect(await (await post(secret, body)).json()).toMatchObject({ data: { history: {} } });
  });

  it("isn't told to wait for what would never fit", async () => {
    const { secret } = await customer();
    const response = await post(
      secret,
      JSON.stringify({ query: HISTORY, variables: { unused: Array(1_000_000).fill({}) } }),
    );
    expect(response.headers.get("retry-after")).toBeNull();
    expect((await response.json()).errors).toEqual([
      {
        message: expect.stringContaining("This token has a budget of 48 MiB"),
        extensions: { code: "LIMIT_EXCEEDED" },
      },
    ]);
  });

  it.each([
    ["text", "x".repeat(MiB)],
    ["objects", Array(MiB / 4).fill({})],
  ])(
    "has subscriptions refused once their variables of %s fill its budget, and keeps its sockets",
    async (_name, unused) => {
      expectAllGivenBack();
      const { project, secret, scene: own } = await customer();
      const sockets = await subscribeAll(secret, 11, sized(5, 15), () => ({ project, unused }));
      expect(refusals(sockets)).toContainEqual(busy("This token has used up its budget of 48 MiB"));
      expect(sockets.map(({ socket }) => socket.readyState)).toEqual(Array(11).fill(WebSocket.OPEN));
      await Promise.all([expectNeighbourServed(), own.config({ project })]);
    },
  );

  it("can't hold more by never finishing a request or a message", async () => {
    expectAllGivenBack();
    const { secret } = await customer();
    const statuses = [];
    const piece = Buffer.alloc(3 * MiB, " ");
    for (let index = 0; index < 20; index++) {
      const headers = { authorization: `Bearer ${secret}`, "content-type": "application/json" };
      // Half of them are chunked.
      if (index % 2) headers["content-length"] = piece.length + 1;
      const request = httpRequest(`${scene.reins.url}/graphql`, { method: "POST", headers, agent: false });
      request.on("response", ({ statusCode }) => statuses.push(statusCode)).on("error", () => {});
      request.write(piece);
      onTestFinished(() => void request.destroy());
    }
    await patiently(() => statuses.length).toBeGreaterThanOrEqual(5);
    expect(new Set(statuses)).toEqual(new Set([429]));

    const other = await customer();
    for (const { socket } of await times(30, () => openSocket(scene.reins, other.secret)))
      socket.send(piece, { fin: false });
    await patiently(heldBytes).toBeGreaterThan(80 * MiB);
    await expectNeighbourServed();
    expect(await heldBytes()).toBeLessThan((48 + 48 + 6) * MiB);
  });

  it("can't hold more by never reading its answers", async () => {
    expectAllGivenBack();
    const { project, secret, scene: own } = await customer();
    await scene.write("setProjectOverride", { project, instructions: "x".repeat(250_000) });
    const aliases = Array.from({ length: 50 }, (_, index) => `i${index}: instructions`).join(" ");
    const query = `{ effectiveConfig(project: "${project}") { ${aliases} } }`;
    const body = JSON.stringify({ query });
    await own.query(query);
    const head = `POST /graphql HTTP/1.1\r\nHost: reins\r\nAuthorization: Bearer ${secret}\r\nContent-Type: application/json`;
    for (let index = 0; index < 6; index++) {
      const socket = connect(new URL(scene.reins.url).port, "127.0.0.1").pause();
      // The second waits behind the first.
      socket.write(`${head}\r\nContent-Length: ${body.length}\r\n\r\n${body}`.repeat(2));
      onTestFinished(() => void socket.destroy());
    }
    await patiently(heldBytes).toBeGreaterThan(30 * MiB);
    await expect(own.query(query)).rejects.toMatchObject(endsWith("LIMIT_EXCEEDED"));
    expect(await heldBytes()).toBeLessThan(48 * MiB);
    await expectNeighbourServed();
  });
});

describe("with smaller limits", { timeout: 240_000 }, () => {
  it("a token, its project and the server each stop at theirs, and who holds little is still served", async () => {
    const env = { REINS_TOKEN_BUDGET_MB: "2", REINS_PROJECT_BUDGET_MB: "3", REINS_BUDGET_MB: "5" };
    const own = await ownScene({ env });
    const fill = async (project) => {
      const holder = await customer(project, "VIEWER", own);
      const sockets = await subscribeAll(holder.secret, 2, 700, () => ({ project: holder.project }), own);
      return { ...holder, sockets, refusal: refusals(sockets).at(-1) };
    };
    const first = await fill();
    expect(first.refusal).toEqual(busy("This token has used up its budget of 2 MiB"));
    expect((await fill(first.project)).refusal).toEqual(busy("This project has used up its budget of 3 MiB"));

    const [{ socket, messages, send }] = first.sockets;
    socket.send('{"id":"0","type":"complete"}');
    send("again", WATCH, { project: first.project });
    await patiently(() => messages.at(-1)).toMatchObject({ id: "again", type: "next" });

    await fill();
    expect(await heldBytes(own)).toBeLessThan(5 * MiB);
    const { project, scene: small } = await customer(undefined, "EDITOR", own);
    const large = { project, task: "t1", variables: { text: "x".repeat(700_000) } };
    await expect(small.config(large)).rejects.toMatchObject({
      errors: [busy("This server has used up its budget of 5 MiB")],
    });
    await small.write("setProjectOverride", { project, model: "opus" });
    expect(await small.watchConfig({ project }).next()).toEqual({ model: "opus" });
  });

  it("a socket that never finishes a message doesn't keep the project's others waiting once there is room", async () => {
    const own = await ownScene({ env: { REINS_PROJECT_BUDGET_MB: "2" } });
    const { project, secret } = await customer(undefined, "VIEWER", own);
    const [full, stalled, waiting] = await times(3, () => openSocket(own.reins, secret));
    full.socket.send(" ".repeat(1.8 * MiB), { fin: false });
    await patiently(() => heldBytes(own)).toBeGreaterThan(1.8 * MiB);
    stalled.socket.send(" ".repeat(0.3 * MiB), { fin: false });
    await patiently(() => heldBytes(own)).toBeGreaterThan(2.1 * MiB);
    waiting.send(1, HISTORY, { project, unused: "x".repeat(0.2 * MiB) });
    await patiently(() => heldBytes(own)).toBeGreaterThan(2.2 * MiB);
    expect(waiting.messages).toEqual([]);

    full.socket.terminate();
    await patiently(() => waiting.messages[0]).toMatchObject({ type: "next" });
    expect(stalled.socket.readyState).toBe(WebSocket.OPEN);
  });

  it("sockets without a token make way for one that has it", async () => {
    const own = await ownScene({ env: { REINS_BUDGET_MB: "4" } });
    const codes = [];
    await times(40, async () => {
      const socket = new WebSocket(`${own.reins.url.replace("http", "ws")}/graphql`, "graphql-transport-ws");
      await once(
        socket.on("close", (code) => codes.push(code)),
        "open",
      );
      socket.send(" ".repeat(60_000), { fin: false });
    });
    expect(await own.watchConfig({}).next()).toEqual({ model: null });
    expect(await heldBytes(own)).toBeLessThan(0.6 * MiB);
    await patiently(() => codes.length).toBe(40);
    expect(codes).toContain(1006);
  });

  // The short form has a twentieth of the workers, and of what a heap of 512 MB gives.
  if (isLong)
    it("a fleet of 200 workers with 500 scopes each fits one RUNNER token, and hears of a change", async () => {
      const own = await ownScene({
        env: { NODE_OPTIONS: "--max-old-space-size=512", ...sized({ REINS_BUDGET_MB: "14" }, {}) },
      });
      const [project, workers] = [await own.project(), sized(10, 200)];
      const { secret } = await own.token({ role: "RUNNER" });
      const sockets = await subscribeAll(
        secret,
        workers,
        500,
        (index) => ({ project, task: `task-${index}` }),
        own,
      );
      await own.write("setProjectOverride", { project, model: "opus" });
      await patiently(() => answered(sockets)).toBe(workers * 1000);
      expect(refusals(sockets)).toEqual([]);
    });
});
