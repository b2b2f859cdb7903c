import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";
import { expect, test } from "vitest";

test("settings of the right type compile, and those of a wrong type don't", () => {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const project = path.join(import.meta.dirname, "../test/types");
  const { status, stdout } = spawnSync(process.execPath, [tsc, "--project", project], { encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
}, 180_000);
