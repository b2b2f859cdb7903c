import { beforeAll, expect, it } from "vitest";
import { createToken, sharedServer } from "../../../test/command.ts";
import { recordRuns } from "../../../test/runs.ts";

const reins = sharedServer();

const newest = async () => (await reins.query("{ revision }")).revision;
const setList = (input) => reins.write("setListOverride", { project: "shop", list: "inbox", ...input });
const printed = async (...args) =>
  (await reins.command(args)).stdout.replace(/\d{4}-\d\d-\d\d \d\d:\d\d:\d\d/g, "TIME");

beforeAll(async () => {
  await reins.write("saveProject", { key: "shop" });
  await reins.write("saveList", { project: "shop", key: "inbox" });
  await reins.write("saveTask", { project: "shop", key: "t1", list: "inbox" });
});

it("lists commits in brief, and shows one in full", async () => {
  await setList({ model: "opus", instructions: "One.\nTwo." });
  await setList({ model: "haiku", instructions: "One.\nThree.", note: "Cheaper\u001b[2J" });
  const revision = await newest();
  const { viewer } = await reins.query("{ viewer { actor { id } } }");
  const heading = `revision ${revision}  TIME  admin token: admin`;
  const subject = "  Cheaper\\u001b[2J\n  ~ override of list inbox in shop";

  expect(await printed("history", "--project", "shop", "--kind", "override", "-n", "1")).toBe(`${heading}
${subject}
      instructions: One. Two. → One. Three.
      model: opus → haiku

There are older commits. --limit shows more.
`);
  expect(await printed("history", `${revision}`)).toBe(`${heading}
actor id ${viewer.actor.id}
${subject}
      instructions:
          One.
        - Two.
        + Three.
      model: opus → haiku
`);
  expect(JSON.parse(await printed("history", "--project", "shop", "--task", "t1", "--json"))).toMatchObject([
    { changes: { nodes: [{ kind: "TASK", action: "CREATED" }] } },
  ]);
  const found = async (...flags) =>
    JSON.parse(await printed("history", "--json", ...flags)).map((it) => it.revision);
  expect(await found("--project", "shop", "--kind", "task")).toHaveLength(1);
  expect(await found("--project", "shop", "--kind", "task", "--config-only")).toEqual([]);
  expect(await found("--search", "cheaper", "--author", "admin", "--since", "2001-01-01")).toEqual([
    revision,
  ]);
  expect(await found("--project", "shop", "--task", "t1", "--inherited")).toContain(revision);
  expect(await found("--until", "2001-01-01T09:30")).toEqual([]);
  expect((await reins.command(["history", "--since", "monday"])).stderr).toContain("Give a day or a time");
  expect(await reins.command(["history", "9999"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no commit 9999"),
  });
});

it("tells a token that is named admin from the admin token, and finds its commits by its id", async () => {
  const { secret, token } = await createToken(reins, { name: "admin", role: "EDITOR" });
  await reins.command(["snippet", "set", "tone", "-"], { input: "Hi.", env: { REINS_TOKEN: secret } });
  await reins.write("setProjectOverride", { project: "shop", allowedModels: ["haiku", "opus", "sonnet"] });
  expect(await printed("history", "-n", "1")).toContain("allowedModels: haiku, opus, sonnet\n");
  expect((await printed("history", "--actor-id", token.actor.id)).match(/^revision.*/gm)).toEqual([
    `revision ${(await newest()) - 1}  TIME  token: admin`,
  ]);
});

it("previews a revert, refuses a conflict, and reverts with --force", async () => {
  await setList({ model: "opus" });
  await setList({ model: "sonnet" });
  const revision = `${await newest()}`;
  expect(await printed("revert", revision, "--dry-run")).toBe(
    "~ override of list inbox in shop\n    model: sonnet → opus\n\nWould make 1 change, reaching 1 task.\n",
  );

  await setList({ model: "haiku" });
  expect(await reins.command(["revert", revision])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/"model" has changed again.*\[CONFLICT\]/),
  });
  expect(await printed("revert", revision, "--force")).toContain(
    `model: haiku → opus\n\nMade 1 change as revision ${await newest()},`,
  );
});

it("tells of prices, recorded runs and erasures in words", async () => {
  const changesOfNewest = async () =>
    (await printed("history", `${await newest()}`)).replace(/(.*\n){2}/, "");
  await reins.write("setModelPrice", { model: "opus", price: { input: 5, output: 25 } });
  expect(await changesOfNewest()).toBe(
    "  + price of model opus, in US dollars for a million tokens\n      input: 5\n      output: 25\n",
  );

  await reins.write("saveProject", { key: "blog" });
  await recordRuns(reins, { project: "blog" }, [{}, {}]);
  expect(await changesOfNewest()).toBe("  + 2 recorded runs in blog\n");

  await reins.write("eraseProject", { key: "blog", confirm: "blog" });
  expect(await printed("history", "--kind", "erasure")).toMatch(
    /\+ erasure of project blog\n +changes: \d+\n +runs: 2\n/,
  );
});
