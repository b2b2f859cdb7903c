import { readFileSync } from "node:fs";
import path from "node:path";
import { startReins } from "@reins/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { brokenPromises } from "./promises.ts";
import { breakingSchemaChanges } from "./schema.ts";
import { RECORD_FOLDER, SCHEMA_FILE, SURFACE } from "./surface.ts";

const ADVICE = "This breaks users of the last release. See Upgrade checks in docs/contributing.md";
const recorded = (file) => readFileSync(path.join(RECORD_FOLDER, file), "utf8");

let reins;
beforeAll(async () => {
  reins = await startReins();
});
afterAll(() => reins?.stop());

test("the schema keeps the promises of the last release", () => {
  const current = readFileSync(SCHEMA_FILE, "utf8");
  expect(breakingSchemaChanges(recorded("schema.graphql"), current), ADVICE).toEqual([]);
});

test.each(Object.keys(SURFACE))("the %s keep the promises of the last release", async (name) => {
  const released = JSON.parse(recorded(`${name}.json`));
  expect(released.offers).not.toEqual([]);
  expect(brokenPromises(released, await SURFACE[name](reins)), ADVICE).toEqual([]);
});
