// `npm run release:record`: rewrites this version's part of `release`, which later code is checked against.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { startReins } from "@reins/testkit";
import manifest from "../package.json" with { type: "json" };
import { recordDataSet } from "./release/data-set.ts";
import { SETUP } from "./release/scene.ts";
import { RECORD_FOLDER, SCHEMA_FILE, SURFACE, toRecord } from "./release/surface.ts";

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
const files = new Map([["schema.graphql", readFileSync(SCHEMA_FILE, "utf8")]]);

// Each release keeps a data set of its own, since no migration rewrites the change log that it stored.
const dataSet = `data/${manifest.version}`;

const reins = await startReins({ ...SETUP, database: "postgres" });
try {
  for (const [name, read] of Object.entries(SURFACE))
    files.set(`${name}.json`, json(toRecord(name, await read(reins))));
  const { sql, questions } = await recordDataSet(reins);
  const migrations = SURFACE.migrations().offers.length;
  files.set(`${dataSet}/rows.sql`, sql);
  files.set(`${dataSet}/answers.json`, json({ migrations, setup: SETUP, questions }));
} finally {
  await reins.stop();
}

mkdirSync(path.join(RECORD_FOLDER, dataSet), { recursive: true });
for (const [name, text] of files) writeFileSync(path.join(RECORD_FOLDER, name), text);
console.log(`Recorded release ${manifest.version} in ${RECORD_FOLDER}.`);
