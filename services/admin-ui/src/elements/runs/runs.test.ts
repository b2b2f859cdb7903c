import type { Reins } from "@reins/testkit";
import { expect } from "vitest";
import { cascadeRow } from "../../../test/cascade-table.ts";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { test } from "../../../test/fixtures.ts";
import { expectText, menu, setAttribute } from "../../../test/page-helpers.ts";
import { runNames } from "../../../test/recorded-runs.ts";
import { recordRequests } from "../../../test/requests.ts";
import { write } from "../../../test/shop.ts";

async function start(reins: Reins, input: object): Promise<string> {
  const query = "mutation($input: StartRunInput!) { startRun(input: $input) { run { id } } }";
  return (await reins.query(query, { input })).startRun.run.id;
}

test("shows a run as it starts and ends, with the configuration it started with", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await shop.write("setListOverride", { list: "inbox", model: "opus" });
  await embed(`<reins-runs project="${shop.key}"></reins-runs>`, BOTH_SCHEMES);
  await page.getByText("No runs yet.").waitFor();

  const id = await start(reins, {
    project: shop.key,
    task: "one",
    blueprint: "coder",
    title: "<b>Fix</b>",
    variables: { branch: "main" },
  });
  const row = page.getByRole("listitem", { name: "Coder: <b>Fix</b>" });
  await expectText(row, "Running");
  await shop.write("setListOverride", { list: "inbox", model: "haiku" });
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expectText(row, "branch: main");
  expect(await cascadeRow(row, "Model")).toEqual(["List: opus (Used)"]);

  await write(reins, "finishRun", { id, outcome: "FAILED", metadata: { exit: 2 } });
  await expectText(row, "Failed");
  await expectText(row, "exit: 2");
  await expectAccessible(page);
});

test("filters by its attributes and by status", async ({ page, embed, shop, reins }) => {
  const project = shop.key;
  await start(reins, { title: "Elsewhere" });
  await start(reins, { project, title: "Loose", blueprint: "critic" });
  await start(reins, { project, title: "First", task: "one" });
  await write(reins, "finishRun", {
    id: await start(reins, { project, title: "Second", task: "two" }),
    outcome: "SUCCEEDED",
  });
  await embed(`<reins-runs project="${project}"></reins-runs>`);
  await expect.poll(() => runNames(page)).toEqual(["Second", "First", "Critic: Loose"]);

  for (const [name, value, expected] of [
    ["list", "inbox", ["Second", "First"]],
    ["task", "one", ["First"]],
    ["blueprint", "critic", ["Critic: Loose"]],
  ] as const) {
    await setAttribute(page.locator("reins-runs"), name, value);
    await expect.poll(() => runNames(page)).toEqual(expected);
    await setAttribute(page.locator("reins-runs"), name, "");
  }
  await menu(page, "Status").selectOption({ label: "Succeeded" });
  await expect.poll(() => runNames(page)).toEqual(["Second"]);
  await menu(page, "Status").selectOption({ label: "Expired" });
  await page.getByText("No run matches.").waitFor();
});

test("pages, with few requests for many rows", async ({ page, embed, shop, reins }) => {
  for (let number = 1; number <= 27; number++)
    await start(reins, { project: shop.key, title: `Run ${number}` });
  const requests = recordRequests(page);
  await embed(`<reins-runs project="${shop.key}"></reins-runs>`);
  await page.getByText("1–25 of 27").waitFor();
  await page.getByRole("button", { name: "Next" }).click();
  await expect.poll(() => runNames(page)).toEqual(["Run 2", "Run 1"]);
  expect(requests.length).toBeLessThan(10);
});

test("says that its project is missing, until it is there", async ({ page, embed, reins }) => {
  await embed(`<reins-runs project="later"></reins-runs>`);
  await expectText(page.getByRole("alert"), "There is no project “later”.");
  await write(reins, "saveProject", { key: "later" });
  await page.getByText("No runs yet.").waitFor();
});

test("shows how today's configuration differs, as it changes", async ({ page, embed, shop, reins }) => {
  const saveRule = (text: string) => write(reins, "saveSnippet", { key: "rule", text });
  await saveRule("Never touch the old migrations.");
  const before = {
    list: "inbox",
    model: "opus",
    instructions: "{{> rule}}",
    parameters: { set: { seed: 1 } },
  };
  await shop.write("setListOverride", before);
  await start(reins, { project: shop.key, list: "inbox", title: "Drifting" });
  await embed(`<reins-runs project="${shop.key}"></reins-runs>`, BOTH_SCHEMES);
  const row = page.getByRole("listitem", { name: "Drifting" });
  await row.getByRole("button").click();
  await expectText(row, "A new run would start the same way.");

  await saveRule("Never touch the <b> migrations.");
  await expectText(row, "differs today");
  await shop.write("setListOverride", { ...before, model: "haiku", parameters: { set: { seed: 2 } } });
  await expect.poll(() => row.getByRole("deletion").allInnerTexts()).toEqual(["old", "opus", "1"]);
  expect(await row.getByRole("insertion").allInnerTexts()).toEqual(["<b>", "haiku", "2"]);
  await expectText(row, "Seed\n1 → 2");
  await expectAccessible(page);

  await saveRule("Never touch the old migrations.");
  await shop.write("setListOverride", before);
  await row.getByText("differs today").waitFor({ state: "detached" });
  await shop.write("deleteList", { key: "inbox", force: true });
  await expectText(row, "no longer exists");
});
