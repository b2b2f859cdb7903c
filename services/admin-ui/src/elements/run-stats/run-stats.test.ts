import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { test } from "../../../test/fixtures.ts";
import { expectText, recordEvents, setAttribute } from "../../../test/page-helpers.ts";
import { recordPastRuns } from "../../../test/past-runs.ts";
import { Shop, write } from "../../../test/shop.ts";
import { mintToken } from "../../../test/tokens.ts";

const DAY = "2025-03-14";
const at = (hour: number): number => Date.parse(DAY) + hour * 3_600_000;
const iso = (hour: number): string => new Date(at(hour)).toISOString();

const table = (page: Page, name: string): Locator => page.getByRole("table", { name, exact: true });
const card = (page: Page, name: string): Locator =>
  page.locator("[part=chart]").filter({ has: table(page, name) });

/** Each row as its cells' texts. */
function rowsOf(page: Page, name: string): Promise<string[][]> {
  return table(page, name)
    .locator("tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.textContent.replace(/\s+/g, " ").trim())),
    );
}

test("a customer sees their own runs by hour and agent, and a cost that isn't known is never 0", async ({
  page,
  embed,
  reins,
  shop,
}) => {
  const neighbour = new Shop(reins);
  await neighbour.create();
  await recordPastRuns(reins, neighbour.key, [{ at: at(9), cost: 100 }]);
  await recordPastRuns(reins, shop.key, [
    { at: at(9), cost: 0.5, scores: [{ name: "<b>fit</b>", value: 1 }] },
    { at: at(9.5), cost: 0.25, outcome: "FAILED", scores: [{ name: "<b>fit</b>", value: 0.5 }] },
    { at: at(9.9), blueprint: "critic", scores: [{ name: "<b>fit</b>", value: -0.0042 }] },
    { at: at(11), blueprint: "critic" },
    { at: at(11), cost: 0 },
    { at: at(13), blueprint: "critic" },
    { at: at(14), cost: 0 },
    { at: at(24), cost: 7 },
  ]);
  const { secret } = await mintToken(reins, { role: "VIEWER", projects: [shop.key], hidePrompts: true });
  await embed(`<reins-run-stats token="${secret}" range="${DAY}"></reins-run-stats>`, BOTH_SCHEMES);

  await expect
    .poll(async () => (await rowsOf(page, "Totals by group")).map((row) => [...row.slice(0, 4), row[6]]))
    .toEqual([
      ["Agent", "Runs", "Failed", "Cost", "Mean <b>fit</b>"],
      ["Coder", "4", "1 25%", "$0.75", "0.75"],
      ["Critic", "3", "0 0%", "Unknown", "-0.0042"],
    ]);
  await expectText(card(page, "Cost").locator(".figure"), "≥\u00a0$0.75");
  const costs = await rowsOf(page, "Cost");
  expect([0, 10, 11, 14, 15].map((row) => costs[row])).toEqual([
    ["Hour (UTC)", "Total", "Coder", "Critic"],
    ["Mar 14, 09:00 UTC", "≥ $0.75", "$0.75", "Unknown"],
    ["Mar 14, 10:00 UTC", "–", "–", "–"],
    ["Mar 14, 13:00 UTC", "Unknown", "–", "Unknown"],
    ["Mar 14, 14:00 UTC", "$0.00", "$0.00", "–"],
  ]);
  await page.getByText("Runs of unknown cost: 3 of 7.").waitFor();
  expect((await rowsOf(page, "Duration"))[10]).toEqual(["Mar 14, 09:00 UTC", "1.5 sec", "1.5 sec"]);

  // The axis ends at 3 runs, which the two agents fill together at nine.
  const heights = await card(page, "Runs")
    .locator("rect")
    .evaluateAll((bars) => bars.map((bar) => Math.round(Number(bar.getAttribute("height")))));
  expect(heights).toEqual([67, 33, 33, 33, 33, 33]);
  await card(page, "Failed").getByRole("button", { name: "09:00" }).hover();
  await expectText(page.locator(".tooltip"), "1 (33%)");
  await expectAccessible(page);
});

test("the keyboard reaches a spike's runs, within what the person narrowed it to", async ({
  page,
  embed,
  reins,
  shop,
}) => {
  const opened = await recordEvents(page, "reins-open-runs");
  await recordPastRuns(reins, shop.key, [
    { at: at(22), outcome: "FAILED" },
    { at: at(3), blueprint: "critic" },
  ]);
  await embed(`<reins-run-stats project="${shop.key}" range="${DAY}"></reins-run-stats>`);
  await page.getByRole("button", { name: "Coder", exact: true }).press("Enter");
  await page.getByRole("button", { name: "Coder v1", exact: true }).waitFor();

  await card(page, "Runs").getByRole("button", { name: "23:00" }).focus();
  for (const key of ["Tab", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect
    .poll(() => opened)
    .toEqual([{ project: shop.key, blueprint: "coder", failed: true, since: iso(22), until: iso(23) }]);

  await page.getByRole("button", { name: "Remove the filter Agent: Coder" }).click();
  await page.getByRole("button", { name: "Critic v1: Runs 1" }).click();
  await expect
    .poll(() => opened[1])
    .toEqual({
      project: shop.key,
      blueprint: "critic",
      blueprintVersion: "v1",
      since: iso(0),
      until: iso(24),
    });

  // Within one project, the model is the last thing to group by.
  await page.getByRole("button", { name: "Critic v1", exact: true }).click();
  await page.getByRole("button", { name: "opus", exact: true }).click();
  await page.getByRole("button", { name: "Remove the filter Model: opus" }).waitFor();
  expect(await page.getByRole("radio", { name: "Model" }).isChecked()).toBe(true);
});

test("groups beyond the fifth are drawn as one", async ({ page, embed, reins, shop }) => {
  for (const [index, model] of ["a", "b", "c", "d", "e", "f", "g"].entries()) {
    await shop.write("setProjectOverride", { model });
    await recordPastRuns(reins, shop.key, [{ at: at(0), cost: 7 - index }]);
  }
  await embed(`<reins-run-stats project="${shop.key}" range="${DAY}" by="model"></reins-run-stats>`);
  await table(page, "Totals by group").getByRole("button", { name: "Cost" }).click();
  await expect
    .poll(async () => (await rowsOf(page, "Cost")).slice(0, 2))
    .toEqual([
      ["Hour (UTC)", "Total", "a", "b", "c", "d", "e", "Others"],
      ["Mar 14, 00:00 UTC", "$28.00", "$7.00", "$6.00", "$5.00", "$4.00", "$3.00", "$3.00"],
    ]);
});

test("marks the commits that changed the config as they come, and not the board's traffic", async ({
  page,
  embed,
  reins,
  shop,
}) => {
  const opened = await recordEvents(page, "reins-open-commit");
  await recordPastRuns(reins, shop.key, [{ at: Date.now() - 5_000 }]);
  await embed(`<reins-run-stats project="${shop.key}" blueprint="coder"></reins-run-stats>`);
  await table(page, "Runs").waitFor({ state: "attached" });

  await shop.write("saveTask", { key: "three", note: "Noted: a task" });
  await shop.write("setTaskOverride", { task: "one", model: "opus", note: "Noted: one task's model" });
  await shop.write("saveList", { key: "inbox", name: "New", note: "Noted: a list's name" });
  await shop.write("saveList", { key: "inbox", workingDir: "/srv", note: "Noted: a list's directory" });
  await shop.write("saveProfile", { blueprint: "critic", note: "Noted: another agent" });
  await write(reins, "setGlobalOverride", { model: "haiku", note: "Noted: everyone's model" });
  await shop.write("setListOverride", { list: "inbox", model: "opus", note: "Noted: <i>the inbox</i>" });
  const { revision } = await reins.query("{ revision }");
  await expect
    .poll(async () => (await card(page, "Runs").getByText("Noted:").allTextContents()).sort())
    .toEqual(["Noted: <i>the inbox</i>", "Noted: a list's directory", "Noted: everyone's model"]);

  await card(page, "Runs").getByRole("button", { name: "so far" }).focus();
  await page.keyboard.press("Tab");
  await card(page, "Runs").getByText("Noted: <i>the inbox</i>").click();
  await expect.poll(() => opened).toEqual([{ revision }]);
});

test("marks an agent's new version, but no other change to it", async ({ page, embed, reins, shop }) => {
  const agent = { key: "writer", name: "Writer", prompt: "Write.", path: "writer.md" };
  await write(reins, "registerBlueprint", { ...agent, note: "Writer: new" });
  await write(reins, "registerBlueprint", { ...agent, path: "new/writer.md", note: "Writer: moved" });
  expect((await reins.query(`{ history(search: "moved") { totalCount } }`)).history.totalCount).toBe(1);
  await recordPastRuns(reins, shop.key, [{ at: Date.now() - 5_000 }]);
  await embed(`<reins-run-stats project="${shop.key}"></reins-run-stats>`);
  await expect.poll(() => card(page, "Runs").getByText("Writer:").allTextContents()).toEqual(["Writer: new"]);
});

test("says why there is nothing to show", async ({ page, embed, reins, shop }) => {
  await embed(`<reins-run-stats project="${shop.key}" range="never" by="nothing"></reins-run-stats>`);
  await expectText(page.getByRole("status"), "No runs yet.");

  await recordPastRuns(reins, shop.key, [{ at: at(9), metadata: { simulated: true } }]);
  await page.reload();
  await expectText(page.getByRole("status"), "The latest run started on Mar 14, 2025, 09:00 UTC.");
  await page.getByLabel("One day, by the hour").fill(DAY);
  await page.getByRole("button", { name: "Coder: Runs 1" }).waitFor();
  await page.getByText("These figures include made-up runs").waitFor();

  await setAttribute(page.locator("reins-run-stats"), "project", "nowhere");
  await expectText(page.getByRole("alert"), "There is no project “nowhere”.");
  expect(await page.getByRole("table").count()).toBe(0);
});
