import type { Page } from "playwright-core";
import { expect } from "vitest";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { test } from "../../../test/fixtures.ts";
import { expectText, menu, setAttribute } from "../../../test/page-helpers.ts";
import { recordRuns } from "../../../test/recorded-runs.ts";
import { recordRequests } from "../../../test/requests.ts";
import { Shop, write } from "../../../test/shop.ts";
import { mintToken } from "../../../test/tokens.ts";

const element = (attributes: string) => `<reins-history ${attributes}></reins-history>`;
const commits = (page: Page) => page.getByRole("listitem", { name: /^Change #/ });
const board = (page: Page) => page.getByRole("checkbox", { name: "Include board activity" });
const notes = async (page: Page) =>
  (await commits(page).allInnerTexts()).flatMap((text) => /note (\w+)/.exec(text)?.[1] ?? []);

test("shows a change as it happens: who, why, and which words", async ({ page, embed, shop }) => {
  await shop.write("setListOverride", {
    list: "inbox",
    model: "opus",
    instructions: "Never touch the old migrations.",
  });
  await embed(element(`project="${shop.key}"`), BOTH_SCHEMES);
  const newest = commits(page).first();
  await expectText(newest, "List settings");

  await shop.write("setListOverride", {
    list: "inbox",
    model: "haiku",
    instructions: "Never touch the <img> or new migrations.",
    locks: ["/model"],
    note: "<b>Cheaper</b>",
  });
  await expectText(newest, "<b>Cheaper</b>");
  await expectText(newest, "admin");
  await expect.poll(() => newest.getByRole("deletion").allInnerTexts()).toEqual(["old", "opus"]);
  expect(await newest.getByRole("insertion").allInnerTexts()).toEqual(["<img> or new", "Model", "haiku"]);
  await expectAccessible(page);

  const long = "All work and no play. ".repeat(40).trim();
  await shop.write("setTaskOverride", { task: "one", instructions: long });
  await newest.getByText(`Show ${long.length} characters`).press("Enter");
  await expectText(newest, long);
});

test("searches and filters, and a task's history has its profile's changes", async ({
  page,
  embed,
  shop,
}) => {
  await shop.write("setTaskOverride", { task: "one", agent: { blueprint: "coder" }, note: "note Zurich" });
  await shop.write("saveProfile", { blueprint: "coder", model: "opus", note: "note used" });
  await shop.write("saveProfile", { blueprint: "critic", model: "opus", note: "note unused" });
  await embed(element(`project="${shop.key}" task="one"`));
  await expect.poll(() => notes(page)).toEqual(["used", "Zurich"]);
  await page.getByRole("searchbox", { name: "Search the history" }).fill("ZURI");
  await expect.poll(() => notes(page)).toEqual(["Zurich"]);

  await page.getByRole("button", { name: "Filters" }).click();
  await expectAccessible(page);
  for (const narrow of [
    () => page.getByRole("searchbox", { name: "Author" }).fill("nobody"),
    () => page.getByLabel("To", { exact: true }).fill("2001-01-01"),
  ]) {
    await narrow();
    await page.getByText("No change matches.").waitFor();
    await page.getByRole("button", { name: "Clear filters" }).click();
    await expect.poll(() => notes(page)).toEqual(["used", "Zurich"]);
  }
  await page.getByRole("combobox", { name: "Kind" }).selectOption("Profile");
  await expect.poll(() => notes(page)).toEqual(["used"]);
});

test("filters by each of its attributes", async ({ page, embed, shop, reins }) => {
  await write(reins, "saveProject", { key: `${shop.key}-other`, note: "note other" });
  await shop.write("setListOverride", { list: "inbox", model: "opus", note: "note list" });
  await shop.write("setTaskOverride", { task: "one", model: "opus", note: "note task" });
  await shop.write("saveProfile", { blueprint: "coder", key: "quick", note: "note quick" });
  await shop.write("setAgentEnabled", { blueprint: "coder", enabled: false, note: "note switch" });
  await embed(element(`project="${shop.key}"`));
  await expect.poll(() => notes(page)).toEqual(["switch", "quick", "task", "list"]);

  for (const [name, value, expected] of [
    ["list", "inbox", ["task", "list"]],
    ["task", "one", ["task", "list"]],
    ["blueprint", "coder", ["switch", "quick"]],
    ["profile", "quick", ["quick"]],
  ] as const) {
    await setAttribute(page.locator("reins-history"), name, value);
    await expect.poll(() => notes(page)).toEqual(expected);
    await setAttribute(page.locator("reins-history"), name, "");
  }
  await setAttribute(page.locator("reins-history"), "task", "unknown");
  await page.getByText("No changes yet.").waitFor();
  await setAttribute(page.locator("reins-history"), "project", "nowhere");
  await expectText(page.getByRole("alert"), "There is no project “nowhere”.");
});

test("pages through commits and through a large one, with few requests", async ({ page, embed, shop }) => {
  for (let number = 10; number < 40; number++)
    await shop.write("saveTask", { key: `task-${number}`, list: "inbox" });
  await shop.write("deleteList", { key: "inbox", force: true });
  const requests = recordRequests(page);
  await embed(element(`project="${shop.key}" list="inbox"`), BOTH_SCHEMES);
  await board(page).check();
  const deletion = commits(page).first();
  await deletion.getByRole("button", { name: "Show all 33 changes" }).click();
  await expectText(deletion, "1–25 of 33");
  expect(await commits(page).count()).toBe(25);
  expect(requests.length).toBeLessThan(7);
  await deletion.getByRole("button", { name: "Next" }).click();
  await expectText(deletion, "26–33 of 33");

  await page.getByRole("button", { name: "Next" }).last().click();
  await expect.poll(() => commits(page).count()).toBe(9);
});

test("compares the prompts of an agent's versions, unless they are hidden from the token", async ({
  page,
  embed,
  reins,
}) => {
  for (const manner of ["short", "cheerful"]) {
    const prompt = `You write ${manner} release notes.`;
    await write(reins, "registerBlueprint", { key: "writer", name: "Writer", prompt, makeCurrent: true });
  }
  await embed(element(`blueprint="writer"`));
  await commits(page).first().getByRole("insertion").getByText("cheerful", { exact: true }).waitFor();
  expect(await page.getByRole("button", { name: "Revert" }).count()).toBe(0);

  const { secret } = await mintToken(reins, { hidePrompts: true });
  await embed(element(`blueprint="writer" token="${secret}"`));
  await expectText(commits(page).first(), "Hidden from this token");
  expect(await commits(page).first().innerText()).not.toContain("release notes");
});

test("offers a deployer to revert a pushed file's version, and not one of the server's own files", async ({
  page,
  embed,
  reins,
}) => {
  for (const prompt of ["You sort.", "You sort well."])
    await write(reins, "registerBlueprint", { key: "sorter", name: "Sorter", prompt, path: "sorter.md" });
  const { secret } = await mintToken(reins, { role: "DEPLOYER" });
  await embed(`${element(`blueprint="sorter" token="${secret}"`)}${element(`blueprint="coder"`)}`);
  const pushed = commits(page).filter({ hasText: "sorter" });
  const own = commits(page).filter({ hasText: "coder.md" });
  await own.waitFor();
  await pushed.getByRole("button", { name: "Revert" }).first().click();
  await page.getByRole("dialog").getByRole("button", { name: "Revert", exact: true }).click();
  await expect.poll(() => pushed.count()).toBe(3);
  expect(await own.getByRole("button", { name: "Revert" }).count()).toBe(0);
});

test("words prices, batches of runs and erasures, and offers to revert only a price", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await write(reins, "setModelPrice", { model: "opus", price: { input: 3, output: 15 } });
  await embed(element(""));
  const newest = commits(page).first();
  await expectText(newest, "Model price\nopus");
  await write(reins, "setModelPrice", { model: "opus", price: { input: 0.075, output: 15 } });
  await expectText(newest, "Input\n$3.00 → $0.075");
  await expectText(newest, "Model price\nopus");
  await newest.getByRole("button", { name: "Revert" }).waitFor();

  await shop.write("eraseSubject", { subject: "ann" });
  await expectText(newest, "A person's runs erased");
  expect(await newest.getByRole("button", { name: "Revert" }).count()).toBe(0);

  await recordRuns(reins, { project: shop.key }, [{}, {}]);
  await page.getByRole("button", { name: "Filters" }).click();
  await menu(page, "Kind").selectOption("Run");
  await expectText(newest, "2 runs recorded");
  expect(await newest.getByRole("button", { name: "Revert" }).count()).toBe(0);
  await shop.write("startRun", {});
  await expect.poll(() => newest.getByRole("definition").allInnerTexts()).toEqual(["Running"]);
});

test("shows the one commit that a host names, if the token may see it", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  const neighbour = new Shop(reins);
  await neighbour.create();
  const commitIn = async (project: Shop, model: string): Promise<string> => {
    await project.write("setProjectOverride", { model, note: `note ${model}` });
    return String((await reins.query("{ revision }")).revision);
  };
  const own = await commitIn(shop, "opus");
  const foreign = await commitIn(neighbour, "sonnet");
  await commitIn(shop, "haiku");
  const { secret } = await mintToken(reins, { role: "VIEWER", projects: [shop.key] });
  await embed(element(`token="${secret}" project="${shop.key}" revision="${own}"`));
  await expect.poll(() => notes(page)).toEqual(["opus"]);
  expect(await page.getByRole("button").count()).toBe(0);

  const history = page.locator("reins-history");
  for (const revision of [foreign, "latest"]) {
    await setAttribute(history, "revision", revision);
    await expectText(page.getByRole("status"), `There is no change #${revision}`);
  }
  await setAttribute(history, "revision", "");
  await expect.poll(() => notes(page)).toEqual(["haiku", "opus"]);
});
