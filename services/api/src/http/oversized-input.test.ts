import { once } from "node:events";
import { sized } from "@reins/testkit";
import fc from "fast-check";
import { getNamedType, getNullableType, isInputObjectType, isLeafType, isListType } from "graphql";
import { afterEach, beforeAll, expect, it } from "vitest";
import { furnish, ROOT_FIELDS } from "../../test/every-field.ts";
import { openSocket } from "../../test/raw-socket.ts";
import { agentFile, metricsOf, sharedScene } from "../../test/scene.ts";

const KiB = 1024;
const SEED = 13;
// The heap is small, so that a shape whose size is misjudged ends the server.
const scene = sharedScene({
  env: { NODE_OPTIONS: "--max-old-space-size=192", REINS_BUDGET_MB: "96" },
  agents: { "coder.md": agentFile("coder", "You write {text}.") },
});

const many = (bytes, each) =>
  Array.from({ length: Math.ceil(bytes / (each(0).length + 1)) }, (_, index) => each(index)).join();
let keyCount = 0;
const newKey = () => (keyCount++).toString(36);

/** JSON of about so many bytes, in ways that take far more memory than that, or more than they seem to. */
const SHAPES = {
  text: (bytes) => `"${"x".repeat(bytes)}"`,
  "text with one wide letter": (bytes) => `"\\u0100${"x".repeat(bytes)}"`,
  "control characters": (bytes) => `"${"\\n".repeat(bytes / 2)}"`,
  "empty objects": (bytes) => `[${many(bytes, () => "{}")}]`,
  "empty lists": (bytes) => `[${many(bytes, () => "[]")}]`,
  fractions: (bytes) => `["",${many(bytes, () => "0.1")}]`,
  "short texts": (bytes) => `[${many(bytes, () => `"${newKey()}"`)}]`,
  "many keys": (bytes) => `{${many(bytes, () => `"k${newKey()}":0`)}}`,
  "objects that each have a key of their own": (bytes) => `[${many(bytes, () => `{"k${newKey()}":0}`)}]`,
  "numbered keys": (bytes) => `[${many(bytes, () => '{"30":0}')}]`,
  "a long key": (bytes) => `{"${"k".repeat(bytes)}":0}`,
  "chains of lists": (bytes) => `[${many(bytes, () => "[".repeat(25) + "]".repeat(25))}]`,
  "one deep list": (bytes) => "[".repeat(bytes / 2) + "]".repeat(bytes / 2),
  "one deep object": (bytes) => `${'{"a":'.repeat(bytes / 6)}0${"}".repeat(bytes / 6)}`,
};
const HERE = "<the oversized input>";
const filled = (message, json) => JSON.stringify(message).replace(JSON.stringify(HERE), () => json);

/** Each way to put `HERE` into a value of this type, keeping what else is given. */
function placesIn(type, given) {
  const bare = getNullableType(type);
  if (isListType(bare)) return [HERE, ...placesIn(bare.ofType).map((item) => [item])];
  if (!isInputObjectType(bare)) return [HERE];
  const inFields = Object.values(bare.getFields()).flatMap(({ name, type: inner }) =>
    placesIn(inner, given?.[name]).map((value) => ({ ...given, [name]: value })),
  );
  return [HERE, ...inFields];
}

let world;
beforeAll(async () => void (world = await furnish(scene, "shop", "text")));

afterEach(async () => {
  expect(scene.reins.output()).not.toMatch(/out of memory|A request failed/);
  await scene.revision();
});

async function overHttp(payload, json) {
  const headers = { authorization: `Bearer ${scene.reins.token}`, "content-type": "application/json" };
  return (
    await fetch(`${scene.reins.url}/graphql`, { method: "POST", headers, body: filled(payload, json) })
  ).text();
}

/** The first answer, or the code that the socket closed with. */
async function overSocket(message, json) {
  const { socket, send } = await openSocket(scene.reins);
  socket.send(filled(message, json));
  // A filter that matches nothing gets no answer.
  if (message.payload?.query?.startsWith("subscription")) send("behind it", "{ history { totalCount } }");
  const answer = await new Promise((resolve) => socket.on("message", resolve).on("close", resolve));
  socket.terminate();
  return String(answer);
}

const subscribe = (payload) => ({ id: "1", type: "subscribe", payload });

it(
  "no argument or input field of the schema takes the server down, or comes back multiplied",
  { timeout: 600_000 },
  async () => {
    const requests = [];
    for (const { kind, field, entry } of ROOT_FIELDS) {
      const given = await entry.args(world);
      for (const arg of field.args) {
        const sent = field.args.filter(({ name }) => name in given || name === arg.name);
        const list = (each) => sent.map(each).join(", ");
        const selection = !isLeafType(getNamedType(field.type))
          ? `{ ${kind === "mutation" ? "errors { code message path }" : "__typename"} }`
          : "";
        const query = `${kind} (${list((it) => `$${it.name}: ${it.type}`)}) { ${field.name}(${list((it) => `${it.name}: $${it.name}`)}) ${selection} }`;
        for (const value of placesIn(arg.type, given[arg.name])) {
          requests.push({ kind, payload: { query, variables: { ...given, [arg.name]: value } } });
        }
      }
    }
    expect(requests.length).toBeGreaterThan(300);

    const names = Object.keys(SHAPES);
    const choices = fc.sample(
      fc.noBias(
        fc.record({
          shape: fc.constantFrom(...names),
          size: fc.constantFrom(...sized([40, 40, 40, 40, 40, 40, 40, 270], [64, 270, 1200])),
          isHttp: fc.boolean(),
        }),
      ),
      { seed: SEED, numRuns: requests.length * sized(1, 6) },
    );
    const made = new Map();
    for (const [index, { shape, size, isHttp }] of choices.entries()) {
      const { kind, payload } = requests[index % requests.length];
      if (!made.has(shape + size)) made.set(shape + size, SHAPES[shape](size * KiB));
      const json = made.get(shape + size);
      const answer = await (isHttp && kind !== "subscription"
        ? overHttp(payload, json)
        : overSocket(subscribe(payload), json));
      const what = `${size} KiB of ${shape} in ${JSON.stringify(payload)}`;
      expect(answer.slice(0, 500), what).toMatch(/"(data|errors|type)"/);
      expect(answer, what).not.toContain("INTERNAL_SERVER_ERROR");
      // A problem may name a key in its message and in its path.
      expect(answer.length, what).toBeLessThan(3 * json.length);
    }
    await expect.poll(async () => (await metricsOf(scene)).reins_budget_held_bytes).toBe(0);
  },
);

it("nor does any other part of a request or a message", { timeout: 600_000 }, async () => {
  const query = "{ revision }";
  const payloads = [
    HERE,
    { query: HERE },
    ...["operationName", "variables", "extensions", "unknown"].map((part) => ({ query, [part]: HERE })),
    { query, extensions: { persistedQuery: { version: 1, sha256Hash: HERE } } },
  ];
  const messages = [
    ...payloads.map(subscribe),
    { ...subscribe({ query }), id: HERE },
    { type: HERE },
    { type: "ping", payload: { text: HERE } },
    { type: "connection_init", payload: { authorization: HERE } },
  ];
  for (const shape of sized(["one deep list"], Object.keys(SHAPES))) {
    const json = SHAPES[shape](1200 * KiB);
    const literal = `{ effectiveConfig(variables: { a: ${json.replaceAll(/"(\w+)":/g, "$1:")} }) { hash } }`;
    const answers = await Promise.all([
      ...[...payloads, { query: literal }].map((payload) => overHttp(payload, json)),
      ...messages.map((message) => overSocket(message, json)),
    ]);
    for (const answer of answers) expect(answer, shape).not.toContain("INTERNAL_SERVER_ERROR");
  }
});

const TIGHTEST = [
  "empty objects",
  "numbered keys",
  "chains of lists",
  "objects that each have a key of their own",
];

it.each(
  sized(
    TIGHTEST,
    Object.keys(SHAPES).filter((name) => !name.startsWith("one deep")),
  ),
)("subscriptions that hold %s are refused before the heap is full", async (shape) => {
  const { socket } = await openSocket(scene.reins);
  const payload = { query: "subscription { effectiveConfig { hash } }", variables: { unused: HERE } };
  const closed = once(socket, "close");
  let answer;
  for (let id = 1; id < 1000 && answer?.type !== "error"; id++) {
    socket.send(filled({ ...subscribe(payload), id: String(id) }, SHAPES[shape](700 * KiB)));
    answer = JSON.parse((await Promise.race([once(socket, "message"), closed]))[0]);
  }
  expect(answer.payload).toMatchObject([{ extensions: { code: "LIMIT_EXCEEDED" } }]);
});
