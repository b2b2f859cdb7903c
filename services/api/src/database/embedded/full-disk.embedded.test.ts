import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../../../../../packages/cli/test/command.ts";
import { expectToOutlast } from "../../../test/blocked-writes.ts";
import { readinessOf } from "../../../test/readiness.ts";
import { ownScene } from "../../../test/scene.ts";

it("outlasts a full disk with every acknowledged write, and stops cleanly on one", async () => {
  const flag = join(folderWith(), "full");
  const preload = new URL("../../../test/full-disk.js", import.meta.url);
  const scene = await ownScene({ env: { NODE_OPTIONS: `--import=${preload.href}`, DISK_IS_FULL: flag } });
  const begin = () => writeFileSync(flag, "");
  await expectToOutlast(scene, {
    cause: "disk full",
    message: "disk is full",
    begin,
    end: () => rmSync(flag),
  });

  begin();
  await expect(scene.project()).rejects.toThrow("disk is full");
  expect(await readinessOf(scene)).toBe("503 disk full");
  expect(await scene.reins.kill()).toBe(0);
});
