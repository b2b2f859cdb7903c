import { once } from "node:events";
import { getIntrospectionQuery } from "graphql";
import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { openSocket } from "../../test/raw-socket.ts";
import { objectOf, sharedScene, times } from "../../test/scene.ts";

const KiB = 1024;
const MiB = 1024 * KiB;
const scene = sharedScene({ env: { NODE_OPTIONS: "--max-old-space-size=512" } });
let project, blueprint;

beforeAll(async () => {
  project = await scene.project();
  ({ key: blueprint } = await scene.register({
    path: "free.md",
    prompt: "{text}",
    settingsSchema: objectOf({ free: {} }),
  }));
});

// Whatever was refused, the server is still there for everyone else.
afterEach(() => scene.revision());

const repeat = (count, each) => Array.from({ length: count }, (_, index) => each(index)).join(" ");
const nested = (levels, inner) => (levels === 0 ? inner : { a: nested(levels - 1, inner) });
const overLimit = (words) => ({ code: "LIMIT_EXCEEDED", message: expect.stringContaining(words) });

/** The first error over HTTP, having checked that a WebSocket gives the same. */
async function errorOf(query, variables) {
  const { messages, send } = await openSocket(scene.reins);
  send(1, query, variables);
  const { errors } = await scene.reins.request(query, variables);
  await expect.poll(() => messages.length, { timeout: 30_000 }).toBeGreaterThan(0);
  const [{ type, payload }] = messages;
  expect((type === "error" ? payload : payload.errors)?.[0].message).toBe(errors?.[0].message);
  return errors && { code: errors[0].extensions.code, message: errors[0].message };
}

describe("a write", () => {
  const profile = (free) => ({ project, blueprint, values: { unset: [""], set: { free } } });
  const ofSize = (bytes, make) => make("x".repeat(bytes - JSON.stringify(make("")).length));
  const schemaOf = (levels) => (levels === 1 ? {} : { not: schemaOf(levels - 1) });
  const names = (count) => Array.from({ length: count }, (_, index) => `n${index}`);
  const privateLocale = (index) => `q${String.fromCharCode(97 + (index % 20), 97 + Math.floor(index / 20))}`;
  const agent = (settingsSchema) => ({ key: "sized", name: "Sized", path: "sized.md", settingsSchema });

  it.each([
    ["200 characters", 200, "saveList", (size) => ({ project, key: "é".repeat(size) })],
    [
      "256 KiB",
      256 * KiB,
      "setTaskOverride",
      (size) => ({ project, task: "t2", instructions: "x".repeat(size) }),
    ],
    ["256 KiB", 256 * KiB, "saveProfile", (size) => profile(ofSize(size, (free) => ({ free })).free)],
    ["32 levels", 32, "saveProfile", (size) => profile(nested(size - 1, 1))],
    [
      "256 KiB",
      256 * KiB,
      "registerBlueprint",
      (size) => agent(ofSize(size, (title) => objectOf({}, { title }))),
    ],
    ["32 levels", 32, "registerBlueprint", (size) => agent(objectOf({ a: schemaOf(size - 2) }))],
    ["4096 characters", 4096, "saveList", (size) => ({ project, key: "named", name: "x".repeat(size) })],
    ["1 MiB", MiB, "registerBlueprint", (size) => ({ ...agent(), prompt: "x".repeat(size) })],
    ["1000 items", 1000, "registerBlueprint", (size) => ({ ...agent(), tags: names(size) })],
    [
      "100 locales",
      100,
      "saveProfile",
      (size) => ({
        project,
        blueprint,
        translations: names(size).map((name, index) => ({ locale: privateLocale(index), name })),
      }),
    ],
    ["a week", 604_800, "startRun", (leaseSeconds) => ({ project, leaseSeconds })],
    ["256 KiB", 256 * KiB, "startRun", (size) => ({ project, metadata: ofSize(size, (text) => ({ text })) })],
  ])("is taken at %s and refused above (%i, %s)", async (words, limit, name, inputOf) => {
    await scene.write(name, inputOf(limit));
    expect(await scene.refusal(name, inputOf(limit + 1))).toMatchObject(overLimit(words));
  });

  it("by a token limited to projects is refused after a burst of 500, and others' aren't", async () => {
    const tokens = await times(2, () => scene.token({ role: "EDITOR", projects: [project] }));
    // Refused before they wait for the lock, so that they come faster than 50 a second on any machine.
    const input = `{ project: "${project}", key: "inbox", note: "${"x".repeat(4097)}" }`;
    const burst = async (holder, count) => {
      const mutations = repeat(
        count,
        (index) => `m${index}: saveList(input: $input) { errors { code message retryAfter } }`,
      );
      const answers = await holder.query(`mutation ($input: SaveListInput! = ${input}) { ${mutations} }`);
      return Object.values(answers).filter(({ errors }) => errors[0].message.includes("50 writes a second"));
    };
    expect(await burst(tokens[0].scene, 500)).toEqual([]);
    expect((await burst(tokens[0].scene, 900)).at(-1).errors).toEqual([
      { ...overLimit("bursts of 500"), retryAfter: 1 },
    ]);
    expect(await burst(scene, 900)).toEqual([]);
    await tokens[1].scene.write("saveList", { project, key: "inbox" });
    await expect
      .poll(async () => (await tokens[0].scene.attempt("saveList", { project, key: "inbox" })).errors)
      .toEqual([]);
  });
});

describe("a query", () => {
  const filled = (count) =>
    `query ($v: JSONObject) { ${repeat(count, (it) => `c${it}: effectiveConfig(blueprint: "${blueprint}", variables: $v) { hash }`)} }`;
  const deep = (levels) =>
    `{ __schema { queryType ${"{ ofType ".repeat(levels - 3)}{ name }${" }".repeat(levels - 3)} } }`;
  const prompts = (count) =>
    `{ blueprint(key: "long") { ${repeat(count, (index) => `p${index}: prompt`)} } }`;

  beforeAll(async () => {
    await scene.register({ key: "long", path: "long.md", prompt: "x".repeat(MiB) });
    await scene.register({ key: "escaped", path: "escaped.md", prompt: `x${"\u0001".repeat(MiB / 2)}x` });
  });

  it.each([
    ["2 MiB", 2 * MiB, (size) => [filled(1), { v: { text: "x".repeat(size) } }]],
    ["20 levels", 20, (size) => [deep(size)]],
    ["100,000 lines", 100_000, (size) => [`${"#\n".repeat(size - 1)}{ revision }`]],
    ["50,000 tokens", 49_989, (size) => [`{ icons(names: [${'"" '.repeat(size - 1)}]) { name } }`]],
    [
      "500 operations",
      500,
      (size) => [
        `{ ${repeat(size - 1, (it) => `v${it}: viewer { ...f${it} }`)} } ${repeat(size - 1, (it) => `fragment f${it} on Viewer { name }`)}`,
      ],
    ],
    ["200,000 selections", 631, (size) => [`{ viewer { ${"name ".repeat(size)} } }`]],
    ["250,000 points", 1237, (size) => [`{ ${repeat(size, (it) => `v${it}: viewer { name }`)} }`]],
    ["200 characters", 200, (size) => [`{ ${"a".repeat(size)}: revision }`]],
    ["200 characters", 200, (size) => [`{ projects(search: "${"a".repeat(size)}") { totalCount } }`]],
    [
      "200 characters",
      200,
      (size) => [`{ effectiveConfig(project: "${project}", task: "${"🌍".repeat(size)}") { hash } }`],
    ],
    ["500 in one page", 500, (size) => [`{ projects(first: ${size}) { nodes { key } } }`]],
    ["32 MiB", 31, (size) => [prompts(size)]],
  ])("is answered at %s and refused above", async (words, limit, requestOf) => {
    expect((await errorOf(...requestOf(limit)))?.message ?? "").not.toContain(words);
    expect(await errorOf(...requestOf(limit + 1))).toEqual(overLimit(words));
  });

  const lists = (inner, first = "") => `lists${first} { nodes { project { ${inner} } } }`;
  it.each(
    [
      ["nested pages", "cost", `{ projects { nodes { ${lists(lists("key"))} } } }`],
      [
        "edges",
        "cost",
        "{ projects(first: 500) { edges { node { tasks(first: 500) { edges { cursor } } } } } }",
      ],
      [
        "a page's size in a variable",
        "cost",
        `query ($n: Int) { projects(first: $n) { nodes { ${lists("key", "(first: $n)")} } } }`,
        { n: 500 },
      ],
      [
        "a variable's default",
        "cost",
        `query ($n: Int = 500) { projects(first: $n) { nodes { ${lists("key", "(first: $n)")} } } }`,
      ],
      [
        "a negative page beside it",
        "cost",
        `{ a: projects(first: -500) { nodes { ${lists(lists("key"))} } } projects { nodes { ${lists(lists("key"))} } } }`,
      ],
      [
        "a fragment on a connection",
        "cost",
        "{ projects(first: 500) { ...page } } fragment page on ProjectConnection { nodes { ... on Project { tasks(first: 500) { nodes { key } } } } }",
      ],
      [
        "fragments that double",
        "selections",
        `{ project(key: "x") { ...f0 } } ${repeat(6, (it) => `fragment f${it} on Project { ${repeat(12, (alias) => `a${alias}: list(key: "x") { project { ...f${it + 1} } }`)} }`)} fragment f6 on Project { key }`,
      ],
      [
        "fragments in a circle",
        "depth",
        '{ project(key: "x") { ...f } } fragment f on Project { list(key: "x") { project { ...f } } }',
      ],
      [
        "one large variable many times",
        "cost",
        `query ($v: JSONObject) { ${repeat(200, (it) => `c${it}: effectiveConfig(variables: $v) { hash }`)} }`,
        { v: { text: "x".repeat(MiB) } },
      ],
      [
        "introspection under aliases",
        "cost",
        `{ ${repeat(200, (it) => `s${it}: __schema { types { fields { name description type { name } } } }`)} }`,
      ],
      ["counts of the history", "cost", `{ ${repeat(600, (it) => `h${it}: history { totalCount }`)} }`],
      ["text that is sent escaped", "32 MiB", prompts(11).replace('"long"', '"escaped"')],
      ["a long prompt under aliases", "32 MiB", prompts(10_000)],
      [
        "prompts that are only hashed",
        "32 MiB",
        `{ ${repeat(1000, (it) => `c${it}: effectiveConfig(blueprint: "long") { hash }`)} }`,
      ],
    ].map(([way, words, query, variables]) => ({ way, words, query, variables })),
  )("can't get round the limits with $way", async ({ words, query, variables }) => {
    expect(await errorOf(query, variables)).toEqual(overLimit(words));
  });

  it("can't get round the limits with fields that fail", async () => {
    const viewer = await scene.as({ role: "VIEWER" });
    const config = `effectiveConfig { ${repeat(9000, (it) => `v${it}: valuesWithSecrets`)} }`;
    await expect(viewer.query(`{ ${config} }`)).rejects.toThrow("32 MiB");
  });

  it("may be the whole introspection", async () => {
    const options = { specifiedByUrl: true, directiveIsRepeatable: true, inputValueDeprecation: true };
    expect(await errorOf(getIntrospectionQuery(options))).toBeUndefined();
  });
});

describe("a socket", () => {
  const WATCH = "subscription ($v: JSONObject) { effectiveConfig(variables: $v) { hash } }";
  const refusals = (messages) =>
    messages.filter(({ type }) => type === "error").map(({ id, payload }) => [id, payload[0].message]);

  it("takes 1,000 subscriptions, and another once one has ended", async () => {
    const { socket, messages, send } = await openSocket(scene.reins);
    for (let id = 1; id <= 1001; id++) send(id, WATCH);
    await expect.poll(() => messages.length).toBe(1001);
    expect(refusals(messages)).toEqual([["1001", expect.stringContaining("1,000 subscriptions")]]);

    socket.send(JSON.stringify({ id: "7", type: "complete" }));
    send("again", WATCH);
    await expect.poll(() => messages.at(-1)).toMatchObject({ id: "again", type: "next" });
  });

  it("takes a message of 4 MiB, and is closed on a longer one with the limit's name", async () => {
    const { socket, messages } = await openSocket(scene.reins);
    socket.send('{"type":"ping"}'.padEnd(4 * MiB));
    await expect.poll(() => messages).toEqual([{ type: "pong" }]);
    socket.send('{"type":"ping"}'.padEnd(4 * MiB + 1));
    const [code, reason] = await once(socket, "close");
    expect([code, String(reason)]).toEqual([1009, expect.stringContaining("4 MiB")]);
    expect(scene.reins.output()).not.toContain("Internal error");
  });
});
