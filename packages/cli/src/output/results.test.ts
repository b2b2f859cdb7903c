import { expect, it } from "vitest";
import { costText } from "./results.ts";

it("writes a cost with its cents, and a small one with two digits", () => {
  const costs = [0, 0.000_424, 0.05, 0.0999, 1234.5];
  expect(costs.map(costText)).toEqual(["$0.00", "$0.00042", "$0.05", "$0.10", "$1,234.50"]);
});
