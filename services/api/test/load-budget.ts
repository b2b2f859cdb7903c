import { Budget } from "../src/core/budget/budget.ts";
import { LoadBudget } from "../src/core/budget/load-budget.ts";
import { readEnvironment } from "../src/environment.ts";

/** For a test that reads or writes without a server. */
export function newLoadBudget(ownLimit) {
  return new LoadBudget(new Budget(readEnvironment({}).budget).own, ownLimit);
}
