import { readFileSync } from "node:fs";
import path from "node:path";
import { startReins } from "@reins/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { brokenPromises, withoutUpgradeStep } from "./promises.ts";
import { breakingSchemaChanges } from "./schema.ts";
import { RECORD_FOLDER, SCHEMA_FILE, SURFACE } from "./surface.ts";

const ADVICE = "This breaks users of the last release. See Upgrade checks in docs/contributing.md";
const recorded = (file) => readFileSync(path.join(RECORD_FOLDER, file), "utf8");

const changelog = readFileSync(path.join(RECORD_FOLDER, "../CHANGELOG.md"), "utf8");

let reins;
beforeAll(async () => {
  reins = await startReins();
});
afterAll(() => reins?.stop());

test("the schema keeps the promises of the last release", () => {
  const current = readFileSync(SCHEMA_FILE, "utf8");
  const breaks = breakingSchemaChanges(recorded("schema.graphql"), current);
  expect(withoutUpgradeStep(breaks, changelog), ADVICE).toEqual([]);
});

test.each(Object.keys(SURFACE))("the %s keep the promises of the last release", async (name) => {
  const released = JSON.parse(recorded(`${name}.json`));
  expect(released.offers).not.toEqual([]);
  const breaks = brokenPromises(released, await SURFACE[name](reins));
  // No upgrade step can make up for an edit to a released migration.
  expect(name === "migrations" ? breaks : withoutUpgradeStep(breaks, changelog), ADVICE).toEqual([]);
});
