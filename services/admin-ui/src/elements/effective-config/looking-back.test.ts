import type { Page } from "playwright-core";
import { expect } from "vitest";
import { cascadeRow } from "../../../test/cascade-table.ts";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { test } from "../../../test/fixtures.ts";
import { expectText, setAttribute } from "../../../test/page-helpers.ts";

const element = (project: string) =>
  `<reins-effective-config id="config" project="${project}" task="one"></reins-effective-config>`;
const model = (page: Page) => page.getByRole("status", { name: "Model" });
const bar = (page: Page) => page.getByRole("group", { name: "Look back" });
const press = (page: Page, name: string) =>
  page.getByRole("button", { name, disabled: false }).press("Enter");

test("steps through the commits that reached its scope, and back to now", async ({ page, embed, shop }) => {
  await shop.write("setProjectOverride", { model: "sonnet" });
  await shop.write("setListOverride", { list: "inbox", model: "opus", note: "<b>Harder</b> work" });
  await shop.write("setTaskOverride", { task: "two", model: "haiku" });
  await shop.write("setProjectOverride", { model: "haiku" });
  await embed(element(shop.key), BOTH_SCHEMES);
  await page.evaluate(`window.heard = []; config.onchange = () => heard.push(config.asOf ?? "now")`);

  await press(page, "Look back");
  await expectText(bar(page), "This changed nothing that the agent runs with.");
  await expectText(bar(page), "Current");
  await press(page, "Earlier");
  await expectText(bar(page), "<b>Harder</b> work");
  await expectText(bar(page), "sonnet → opus");
  await expect
    .poll(() => cascadeRow(page, "Model"))
    .toEqual(["Project: sonnet (Overridden)", "List: opus (Used)"]);
  await expectAccessible(page);

  await page.keyboard.press("Enter");
  await expectText(model(page), "sonnet");
  await expect.poll(() => bar(page).getByRole("deletion").count()).toBe(0);
  await shop.write("setTaskOverride", { task: "one", model: "haiku" });
  await press(page, "Later");
  await expectText(model(page), "opus");

  await press(page, "Back to now");
  await expectText(model(page), "haiku");
  expect(await page.locator("#config").getAttribute("as-of")).toBeNull();
  const [second, first, ...rest] = await page.evaluate<string[]>("heard");
  expect([Number(first) + 1, ...rest]).toEqual([Number(second), second, "now"]);
});

test("goes to the revision or time in as-of, or to a time that is picked", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await shop.write("setProjectOverride", { model: "sonnet" });
  const [{ revision, at }] = (await reins.query("{ history(first: 1) { nodes { revision at } } }")).history
    .nodes;
  await shop.write("setProjectOverride", { model: "opus" });
  await embed(element(shop.key));

  for (const asOf of [String(revision), at]) {
    await setAttribute(page.locator("#config"), "as-of", asOf);
    await expectText(model(page), "sonnet");
    await expectText(bar(page), "In the past");
    await setAttribute(page.locator("#config"), "as-of", "");
    await expectText(model(page), "opus");
  }

  await press(page, "Look back");
  await page.getByLabel("As of").fill("2001-02-03T04:05");
  await page.getByText("This didn't exist at that time.").waitFor();
  expect(await page.getByLabel("As of").inputValue()).toBe("2001-02-03T04:05");
  await page.getByLabel("As of").fill("2999-01-01T00:00");
  await expectText(model(page), "opus");

  for (const [asOf, message] of [
    ["task 7", "Set as-of to a revision"],
    ["99999999", "99999999"],
  ] as const) {
    await setAttribute(page.locator("#config"), "as-of", asOf);
    await expectText(page.getByRole("alert"), message);
    expect(await model(page).count()).toBe(0);
  }
});
