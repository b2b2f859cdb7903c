import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { agentFile, folderWith, sharedServer } from "../../../test/command.ts";

const reins = sharedServer();

const FILE = `format: 1
projects:
  shop:
    name: Shop
    lists:
      inbox:
        name: inbox
        override:
          model: opus
    tasks:
      "007":
        list: inbox
`;
const withFile = (text, ...args) =>
  reins.command([...args, "reins.yaml"], { cwd: folderWith({ "reins.yaml": text }) });

it("compares a file, applies it, and exports the same", async () => {
  const { revision } = await reins.query("{ revision }");
  expect(await withFile(FILE, "diff")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`+ override of list inbox in shop\n    model: opus\n`),
  });
  expect(await withFile(FILE, "apply", "--expected-revision", `${revision}`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Made 4 changes as revision ${revision + 1}`),
  });
  const cwd = folderWith();
  await reins.command(["export", "--project", "shop", "-o", "out.yaml"], { cwd });
  expect(readFileSync(join(cwd, "out.yaml"), "utf8").replace(/^#.*\n/, "")).toBe(FILE);

  await withFile(FILE.replace("    lists:", "    override: { model: haiku }\n    lists:"), "apply");
  expect(await reins.command(["diff", "-"], { input: FILE })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("lacks 1 record"),
  });
  expect(await withFile(FILE, "diff", "--prune")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("- override of project shop"),
  });
});

it("refuses a misspelt key with its line, and tells that from a difference", async () => {
  const misspelt = FILE.replace("model:", "modle:");
  const stdout = expect.stringMatching(/^reins.yaml:9: error: "modle" isn't a known key. .*model/);
  expect(await withFile(misspelt, "apply")).toMatchObject({ status: 1, stdout });
  expect(await withFile(misspelt, "diff")).toMatchObject({ status: 2, stdout });
  expect(await reins.command(["diff", "absent.yaml"])).toMatchObject({
    status: 2,
    stderr: "reins: There is no file absent.yaml.\n",
  });
  expect(await reins.command(["diff"])).toMatchObject({ status: 2 });
});

it("previews a new agent with its profile, and leaves a pin that the file doesn't have", async () => {
  const document = "format: 1\nglobal:\n  profiles:\n    coming: { default: { model: opus } }\n";
  const cwd = folderWith({ "reins.yaml": document, "agents/coming.md": agentFile("coming") });
  const run = (...args) => reins.command(args, { cwd });
  expect(await run("diff", "reins.yaml")).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("--agents"),
  });
  expect(await run("diff", "reins.yaml", "--agents", "agents")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Would make 2 changes"),
  });

  await reins.write("registerBlueprint", { key: "coming", name: "Coming", path: "coming.md" });
  await run("apply", "reins.yaml");
  await run("pin", "coming");
  expect((await run("apply", "reins.yaml")).stdout).toMatch(
    /"blueprintVersion" .* \[DRIFT\]\nNothing to change/,
  );
  expect((await run("apply", "reins.yaml", "--overwrite")).stdout).toContain("Made 1 change");
});
