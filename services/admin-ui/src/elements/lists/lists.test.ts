import { expect } from "vitest";
import { box, press } from "../../../test/editors.ts";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { test } from "../../../test/fixtures.ts";
import { recordEvents } from "../../../test/page-helpers.ts";

const lists = (project: string, attributes = "") =>
  `<reins-lists project="${project}" ${attributes}></reins-lists>`;

test("the keyboard opens a list's menu and settings, saves, and gets the focus back", async ({
  page,
  embed,
  shop,
}) => {
  await embed(lists(shop.key), BOTH_SCHEMES);
  await page.getByRole("listitem").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+F10");
  await page.getByRole("menuitem", { name: "Settings…" }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await box(page, "Name").and(page.locator(":focus")).waitFor();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("<img src=x>\n");

  await page.getByRole("button", { name: "Settings for <img src=x>" }).and(page.locator(":focus")).waitFor();
  expect(await page.locator("img").count()).toBe(0);
});

test("choosing a list tells the host, and opens its settings unless the host prevents that", async ({
  page,
  embed,
  shop,
}) => {
  const opened = await recordEvents(page, "reins-open");
  await embed(lists(shop.key));
  await press(page, "Inbox");
  await press(page, "Cancel");
  await page.evaluate(() => document.addEventListener("reins-open", (event) => event.preventDefault()));
  await press(page, "Inbox");

  const subject = { kind: "list", project: shop.key, list: "inbox" };
  await expect.poll(() => opened).toEqual([subject, subject]);
  expect(await page.getByRole("dialog").count()).toBe(0);
  await press(page, "Settings for Inbox");
  await page.getByRole("dialog").waitFor();
});

test("with href, each list is a link, and a new one appears by itself", async ({ page, embed, shop }) => {
  await embed(lists(shop.key, `href="#/{project}/{list}"`));
  await page.getByRole("link", { name: "Inbox" }).waitFor();
  await shop.write("saveList", { key: "a/b c", name: "Odd" });
  await page.getByRole("link", { name: "Odd" }).click();
  expect(new URL(page.url()).hash).toBe(`#/${shop.key}/a%2Fb%20c`);
});
