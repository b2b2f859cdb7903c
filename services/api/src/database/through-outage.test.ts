import { DrizzleQueryError } from "drizzle-orm";
import { expect, it, vi } from "vitest";
import { OverBudget } from "../core/budget/account.ts";
import { throughOutage } from "./through-outage.ts";

const { signal } = new AbortController();
const fromQuery = (cause) => new DrizzleQueryError("select", [], cause);

it("reads again when the budget was busy in the middle of a query", async () => {
  const read = vi
    .fn()
    .mockRejectedValueOnce(fromQuery(new OverBudget("Busy.", 1)))
    .mockResolvedValue("rows");
  expect(await throughOutage(read, signal)).toBe("rows");
});

it("gives up on what would never fit", async () => {
  const refusal = fromQuery(new OverBudget("Too large."));
  await expect(throughOutage(() => Promise.reject(refusal), signal)).rejects.toBe(refusal);
});
