import { expect, test } from "vitest";
import { periodsOf, rangeNamed } from "./range.ts";

const NOW = Date.parse("2026-03-29T01:30:00Z");

test.for([
  ["24h", "2026-03-28T02:00:00.000Z", "2026-03-29T02:00:00.000Z", 24],
  ["7d", "2026-03-23T00:00:00.000Z", "2026-03-30T00:00:00.000Z", 7],
  ["2024-02-29", "2024-02-29T00:00:00.000Z", "2024-03-01T00:00:00.000Z", 24],
] as const)("%s is whole UTC hours or days", ([name, since, until, count]) => {
  const range = rangeNamed(name, NOW);
  const periods = range ? periodsOf(range) : [];
  expect([periods[0]?.since, periods.at(-1)?.until, periods.length]).toEqual([since, until, count]);
});

test.for(["", "9999d", "2026-02-30", "2026-13-01", "0002-01-01", "2026-03-01T00:00"])(
  "%j is no range",
  (name) => expect(rangeNamed(name, NOW)).toBeUndefined(),
);
