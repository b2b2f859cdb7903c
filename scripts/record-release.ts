// `npm run release:record`: rewrites `release`, the record that later code is checked against.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { startReins } from "@reins/testkit";
import { recordDataSet } from "./release/data-set.ts";
import { SETUP } from "./release/scene.ts";
import { RECORD_FOLDER, SCHEMA_FILE, SURFACE } from "./release/surface.ts";

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
const files = new Map([["schema.graphql", readFileSync(SCHEMA_FILE, "utf8")]]);

const reins = await startReins({ ...SETUP, database: "embedded" });
try {
  for (const [name, read] of Object.entries(SURFACE)) files.set(`${name}.json`, json(await read(reins)));
  const { sql, questions } = await recordDataSet(reins);
  files.set("data.sql", sql).set("answers.json", json({ setup: SETUP, questions }));
} finally {
  await reins.stop();
}

rmSync(RECORD_FOLDER, { recursive: true, force: true });
mkdirSync(RECORD_FOLDER);
for (const [name, text] of files) writeFileSync(path.join(RECORD_FOLDER, name), text);
console.log(`Recorded ${[...files.keys()].join(", ")} in ${RECORD_FOLDER}.`);
