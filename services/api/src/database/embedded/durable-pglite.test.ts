import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { copyMigratedDatabase } from "@reins/testkit";
import { expect, it, onTestFinished, vi } from "vitest";
import { openDurablePGlite } from "./durable-pglite.ts";

it("syncs the write-ahead log to the disk before a commit returns", async () => {
  const dataDir = fs.mkdtempSync(join(tmpdir(), "reins-fsync-"));
  await copyMigratedDatabase(dataDir);
  const folder = join(dataDir, "db");
  const pglite = await openDurablePGlite(folder);
  onTestFinished(async () => {
    await pglite.close();
    fs.rmSync(dataDir, { recursive: true });
  });
  await pglite.exec("create table notes (text text); begin; insert into notes values ('kept')");

  const synced = [];
  const fsync = fs.fsyncSync;
  const spy = vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    synced.push(fs.fstatSync(descriptor).ino);
    fsync(descriptor);
  });
  await pglite.exec("commit");
  spy.mockRestore();

  const { rows } = await pglite.query("select pg_walfile_name(pg_current_wal_lsn()) as segment");
  expect(synced).toContain(fs.statSync(join(folder, "pg_wal", rows[0].segment)).ino);
});
