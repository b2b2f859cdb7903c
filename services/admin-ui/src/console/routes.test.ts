import fc from "fast-check";
import { expect, test } from "vitest";
import { kindOf, parseRoute, filtersOf, scopeHref, TABS, withFilter } from "./routes.ts";

const key = fc.oneof(
  fc.string({ unit: "binary", minLength: 1 }),
  fc.string({ minLength: 1 }),
  fc.constantFrom(".", "..", "/", "%", "%2F", "lists", "tasks", "runs", "token=x", "__proto__", "{list}"),
);
const scope = fc.oneof(
  fc.record({ project: key }),
  fc.record({ project: key, list: key }),
  fc.record({ project: key, task: key }),
);

test("any keys come back from the address that a browser keeps", () => {
  fc.assert(
    fc.property(scope, fc.nat(), (given, index) => {
      const tabs = TABS[kindOf(given)];
      const tab = tabs[index % tabs.length];
      const read = (href: string) => parseRoute(new URL(href, "http://reins.test/").hash);
      expect(read(scopeHref(given, tab))).toEqual({ page: "scope", scope: given, tab });
      expect(read(scopeHref(given))).toEqual({ page: "scope", scope: given, tab: tabs[0] });
      expect(scopeHref(given)).toMatch(/^[\w#/%.~-]+[^.]$/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("any search comes back from the address, and leaves the page as it is", () => {
  fc.assert(
    fc.property(scope, key, (given, search) => {
      const { hash } = new URL(withFilter(scopeHref(given), "search", search), "http://reins.test/");
      expect(filtersOf(hash).get("search")).toBe(search);
      expect(parseRoute(hash)).toMatchObject({ scope: given });
      expect(withFilter(hash, "search", "")).toBe(scopeHref(given));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.for([
  "#/nothing",
  "#/runs/1",
  "#/webhooks/team/1",
  "#/explorer/none",
  "#/explorer/watch/1",
  "#/projects/%",
  "#/projects/a/settings",
  "#/projects/a/lists/b/runs/c",
])("%s is no page", (hash) => expect(parseRoute(hash)).toEqual({ page: "unknown" }));
