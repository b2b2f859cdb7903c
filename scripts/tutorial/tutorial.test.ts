import { mkdir, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { createTempFolder, entryOf, isLong } from "@reins/testkit";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { userEnvironment } from "../install/run.ts";
import { root } from "../pack/workspace.js";
import { followTutorial, TUTORIAL } from "./follow.ts";
import { stepsIn } from "./steps.ts";

const SLOW = { timeout: 180_000 };

/** A project with the checkout in place of an installed package. `npm run check:install` installs real ones. */
async function emptyProject() {
  const { path: folder, remove } = await createTempFolder("reins-tutorial-");
  onTestFinished(remove);
  const modules = path.join(folder, "node_modules");
  await mkdir(path.join(modules, ".bin"), { recursive: true });
  await symlink(root, path.join(modules, "reins"));
  const command = `#!/bin/sh\nexec "${process.execPath}" "${entryOf("command")}" "$@"\n`;
  await writeFile(path.join(modules, ".bin/reins"), command, { mode: 0o755 });
  return { folder, env: userEnvironment() };
}

test("the tutorial goes as its page says", SLOW, async () => {
  await followTutorial(await emptyProject());
});

test("it installs this version, and leaves no other block untried", () => {
  expect(TUTORIAL).toContain(`reins-${manifest.version}.tgz`);
  expect(TUTORIAL.match(/<!-- not run/g)).toHaveLength(1);
});

test.each([
  ["1. Drag **Save** away.", /must say what to click/],
  ["Some code:\n\n```js\n1;\n```", /name of a file/],
  ["```console\nnpx reins serve\n```", /must start with a command/],
])("a step that can't be followed is refused: %j", (markdown, cause) => {
  expect(() => stepsIn(markdown)).toThrow(cause);
});

if (isLong) {
  test.each([
    ["an answer", "added      support", "created    support", /doesn't print:\ncreated/],
    ["a flag", "--agent support", "--gone support", /unknown option '--gone'/],
    ["the worker", "reins.recordRun(", "reins.gone(", /gone is not a function/],
    ["a label", "**Instructions**", "**Gone**", /Gone/],
    ["what the worker hears", "Type `Helmets", "Type `Bells", /had not printed/],
  ])("it fails when %s has gone stale", SLOW, async (_, fresh, stale, cause) => {
    const markdown = TUTORIAL.replace(fresh, stale);
    await expect(followTutorial({ ...(await emptyProject()), markdown })).rejects.toThrow(cause);
  });
}
