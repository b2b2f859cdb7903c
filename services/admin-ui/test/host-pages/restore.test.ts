import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { entryOf } from "@reins/testkit";
import { expect } from "vitest";
import { test } from "../fixtures.ts";
import { expectText } from "../page-helpers.ts";

const COMMAND = entryOf("command");

test(
  "an open element starts afresh after a restore, and stays live",
  { timeout: 180_000 },
  async ({ page, embed, shop, reins }) => {
    const file = join(reins.dataDir, "backup.gz");
    async function whileStopped(...args: string[]) {
      await reins.kill();
      await promisify(execFile)(process.execPath, [COMMAND, ...args], { env: reins.env });
      await reins.restart();
    }
    const write = (note: string) =>
      shop.write("setListOverride", { list: "inbox", instructions: note, note });
    const newest = page.getByRole("listitem", { name: /^Change #/ }).first();

    await write("In the backup");
    await whileStopped("backup", file);
    await write("Lost");
    await embed(`<reins-history project="${shop.key}"></reins-history>`);
    await expectText(newest, "Lost");

    await whileStopped("restore", file, "--replace");
    await newest.filter({ hasText: "In the backup" }).waitFor();
    await write("Afterwards");
    await expectText(newest, "Afterwards");
    expect(await page.getByText("Lost").count()).toBe(0);
  },
);
