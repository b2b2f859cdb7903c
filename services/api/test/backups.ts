import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { command, folderWith } from "../../../packages/cli/test/command.ts";
import { ownScene } from "./scene.ts";

/** Runs the real command with a server's variables. */
export const runBeside = ({ reins }, args, env = {}) => command(args, { env: { ...reins.env, ...env } });

export const SUCCESS = { status: 0, stderr: "" };

export const refusal = (text) => ({ status: 1, stdout: "", stderr: expect.stringContaining(text) });

export async function backUp(scene) {
  const file = join(folderWith(), "backup.gz");
  const result = await runBeside(scene, ["backup", file]);
  expect(result).toMatchObject(SUCCESS);
  return { file, printed: result.stdout };
}

export async function restore(scene, file, ...flags) {
  const result = await runBeside(scene, ["restore", file, ...flags]);
  expect(result).toMatchObject(SUCCESS);
  return result.stdout;
}

/** A stopped server, with no trace of its having run. */
export async function emptySite(options) {
  const scene = await ownScene(options);
  const { reins } = scene;
  await reins.kill();
  rmSync(reins.dataDir, { recursive: true, force: true });
  if (reins.databaseUrl) await reins.sql("drop schema reins cascade");
  return scene;
}

/** Every row of every table on PostgreSQL, as it prints them. */
export async function rowsOf({ reins }) {
  const tables = await reins.sql("select tablename as name from pg_tables where schemaname = 'reins'");
  if (tables.length === 0) return {};
  // In one statement, as each takes a connection of its own.
  const columns = tables.map(
    ({ name }) => `array(select it::text from reins.${name} it order by 1) as "${name}"`,
  );
  return (await reins.sql(`select ${columns.join(", ")}`))[0];
}
