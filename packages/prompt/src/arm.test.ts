import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { armOf, unitOf } from "./arm.ts";

const { arms } = JSON.parse(readFileSync(new URL("../cases.json", import.meta.url), "utf8"));

test.each(arms)("$name", ({ proposal, request, armAt }) => {
  for (const [percent, arm] of Object.entries(armAt))
    expect(armOf({ proposal, percent: Number(percent) }, unitOf(request)), `at ${percent}%`).toBe(arm);
});

test("a trial takes its share of the units, and two trials choose theirs apart", () => {
  const units = Array.from({ length: 10_000 }, (_, index) => `customer-${index}`);
  const inTrial = (proposal, among) => among.filter((it) => armOf({ proposal, percent: 20 }, it) === "TRIAL");
  const first = inTrial(1, units);
  expect(first.length / units.length).toBeCloseTo(0.2, 1);
  expect(inTrial(2, first).length / first.length).toBeCloseTo(0.2, 1);
});
