// `npm run check:upgrade`: builds the previous release from the git history, and upgrades from it.
import { parseArgs } from "node:util";
import { createTempFolder, startPostgres } from "@reins/testkit";
import { checkAgentFiles } from "./upgrade/agent-files.ts";
import { checkDeploy } from "./upgrade/deploy.ts";
import { checkManual } from "./upgrade/manual.ts";
import { buildPrevious, current, type Release } from "./upgrade/releases.ts";
import { checkStoredData } from "./upgrade/stored-data.ts";

const PARTS = new Map<string, (previous: Release) => Promise<void>>([
  ["embedded", (previous) => checkStoredData(previous, "embedded")],
  ["postgres", (previous) => checkStoredData(previous, "postgres")],
  ["agent-files", checkAgentFiles],
  ["deploy", checkDeploy],
  ["old-tools", (previous) => checkManual(previous, previous)],
  ["new-tools", (previous) => checkManual(previous, current)],
]);

// `--keep <folder>` builds the previous release there, once for all runs.
const { values, positionals } = parseArgs({ options: { keep: { type: "string" } }, allowPositionals: true });
const chosen = positionals.length > 0 ? positionals : [...PARTS.keys()];

// One PostgreSQL for all parts. The manual's servers start sooner on it too.
const postgres = await startPostgres();
Object.assign(process.env, { REINS_TEST_DATABASE_URL: postgres.url, REINS_TEST_DATABASE: "postgres" });
const folder = await createTempFolder("reins-previous-");
try {
  const previous = await buildPrevious(values.keep ?? folder.path);
  for (const name of chosen) await checkPart(name, previous);
} finally {
  await Promise.all([folder.remove(), postgres.stop()]);
}

async function checkPart(name: string, previous: Release): Promise<void> {
  try {
    const check = PARTS.get(name);
    if (!check) throw new Error(`There is no such part. Choose from ${[...PARTS.keys()].join(", ")}.`);
    const started = Date.now();
    await check(previous);
    console.log(`${name}: ok in ${Math.round((Date.now() - started) / 1000)} s`);
  } catch (error) {
    console.error(`${name}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
