import { spawnSync } from "node:child_process";
import path from "node:path";
import { expect, test } from "vitest";

test("settings of the right type compile, and those of a wrong type don't", () => {
  const tsgo = path.join(import.meta.dirname, "../../../node_modules/.bin/tsgo");
  const project = path.join(import.meta.dirname, "../test/types");
  const { status, stdout } = spawnSync(tsgo, ["--project", project], { encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
}, 180_000);
