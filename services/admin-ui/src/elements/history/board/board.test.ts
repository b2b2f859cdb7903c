import { sized } from "@reins/testkit";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { openTab, test } from "../../../../test/console.ts";
import { press } from "../../../../test/editors.ts";
import { expectAccessible } from "../../../../test/expect-accessible.ts";
import { expectText, menu } from "../../../../test/page-helpers.ts";
import { recordRequests } from "../../../../test/requests.ts";

const commits = (page: Page) => page.getByRole("listitem", { name: /^Change #/ });
const notes = (page: Page) => commits(page).locator(".note").allInnerTexts();
const board = (page: Page) => page.getByRole("checkbox", { name: "Include board activity" });

test("shows changes of configuration, and the board's traffic when asked, which the address keeps", async ({
  page,
  shop,
  visit,
}) => {
  await shop.write("saveTask", { key: "one", title: "Pay", note: "retitle" });
  await visit(`projects/${shop.key}/lists/inbox/history`);
  await page.getByText("Only tasks and lists have changed.").waitFor();
  await expectAccessible(page);
  await press(page, "Show board activity");
  await expect.poll(() => notes(page)).toEqual(["retitle"]);
  expect(page.url()).toMatch(/history\?board=1$/);
  expect(await board(page).and(page.locator(":focus")).isChecked()).toBe(true);

  await shop.write("saveList", { key: "inbox", workingDir: "/srv/shop", note: "folder" });
  await shop.write("saveTask", { key: "one", list: null, note: "move" });
  await expect.poll(() => notes(page)).toEqual(["move", "folder", "retitle"]);
  await board(page).uncheck();
  await expect.poll(() => notes(page)).toEqual(["folder"]);

  await press(page, "Filters");
  await menu(page, "Kind").selectOption("Task");
  await expect.poll(() => notes(page)).toEqual(["move", "retitle"]);

  await page.goto(page.url().replace(/lists\/.*/, "tasks/one/history"));
  await expect.poll(() => notes(page)).toEqual(["move"]);
  await page.getByRole("searchbox", { name: "Search the history" }).fill("retitle");
  await page.getByText("No change of configuration matches, but").waitFor();
});

test("sums up a synced board, and reads once for it however many tasks it has", async ({
  page,
  embed,
  shop,
}) => {
  const count = sized(1_000, 10_000);
  const tasks = Array.from({ length: count }, (_, index) => ({ key: `card-${index}`, list: "inbox" }));
  await shop.write("setTaskOverride", { task: "two", model: "opus", note: "model" });
  await embed(`<reins-history project="${shop.key}"></reins-history>`);
  await board(page).check();
  await commits(page).filter({ hasText: shop.key }).getByText("Inbox", { exact: true }).waitFor();

  const requests = recordRequests(page);
  await shop.write("syncBoard", {
    lists: [{ key: "inbox" }],
    tasks: [{ key: "one", title: "Pay" }, ...tasks],
    prune: true,
  });
  const sync = commits(page).first();
  await expectText(sync, `Tasks\n${shop.key}\n${count.toLocaleString("en")} created\n1 changed\n1 deleted`);
  expect(requests.length).toBeLessThan(3);
  await expectAccessible(page);

  await page.getByRole("searchbox", { name: "Search the history" }).fill("card-1");
  await press(sync, `Show all ${sized("111", "1,111")} changes`);
  await expectText(sync, `1–25 of ${sized("111", "1,111")}`);

  await page.getByRole("searchbox", { name: "Search the history" }).fill("");
  await board(page).uncheck();
  await expect.poll(() => sync.locator(".subject .label").allInnerTexts()).toEqual(["Task settings"]);
});

test("a deleted project's pages keep its history and its runs", async ({ page, shop, visit }) => {
  await shop.write("startRun", { task: "one" });
  await shop.remove();
  await visit(`projects/${shop.key}`);
  await page.getByText("This project has been deleted.").waitFor();
  await openTab(page, "Runs");
  await page.locator("reins-runs [part~=row]").getByText("Cancelled").waitFor();
  await openTab(page, "History");
  await commits(page).first().getByRole("button", { name: "Revert" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Revert", exact: true }).click();
  await page.getByRole("heading", { level: 1, name: "Shop" }).waitFor();
});
