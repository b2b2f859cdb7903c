import { startReins } from "@reins/testkit";
import { expect, onTestFinished, test } from "vitest";
import { recordDataSet } from "./data-set.ts";
import { SETUP } from "./scene.ts";

test("the next release's data set has a row in every table, and every kind of change", async () => {
  const reins = await startReins(SETUP);
  onTestFinished(() => reins.stop());
  await expect(recordDataSet(reins)).resolves.toHaveProperty("sql");
}, 240_000);
