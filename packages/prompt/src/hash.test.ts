import { expect, test } from "vitest";
import { configHash, contentHash, withSortedKeys } from "./hash.ts";

const config = {
  blueprintKey: "writer",
  enabled: true,
  model: "sonnet",
  systemPrompt: "Grüße, Ada.",
  tools: ["Read", "Grep"],
  disallowedTools: ["Bash"],
  values: { tone: "dry", limits: { words: 200, links: null } },
  workingDir: "/srv",
  commitType: "feat",
};

test("a configuration has the hash that 0.1.0 gave it", () => {
  const nulls = Object.fromEntries(Object.keys(config).map((name) => [name, null]));
  expect(configHash(config)).toBe("75be8fff9446ede206e0c282f4f52e78");
  expect(configHash({ ...nulls, enabled: true, disallowedTools: [], values: {} })).toBe(
    "ac69fb2cafe6c02edc42668ba6bb248c",
  );
});

test("order, repeated tools and other fields don't change a configuration's hash", () => {
  const values = { limits: { links: null, words: 200 }, tone: "dry" };
  const same = { ...config, values, tools: ["Grep", "Read", "Grep"], revision: 7 };
  expect(configHash(same)).toBe(configHash(config));
});

test("a new field changes no hash while it is null", () => {
  expect(contentHash({ a: 1, added: null })).toBe(contentHash({ a: 1 }));
  expect(contentHash({ a: 1, added: false })).not.toBe(contentHash({ a: 1 }));
});

test("sorting keys changes nothing else of the JSON", () => {
  const sorted = withSortedKeys({ b: [{ d: 1, c: null }, 0], a: new Date(0) });
  expect(JSON.stringify(sorted)).toBe('{"a":"1970-01-01T00:00:00.000Z","b":[{"c":null,"d":1},0]}');
});
