import type { Page } from "playwright-core";
import { expect } from "vitest";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { test } from "../../../test/fixtures.ts";
import { expectText, recordEvents } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";
import { mintToken } from "../../../test/tokens.ts";

const element = (project: string, more = "") =>
  `<reins-history project="${project}" ${more}></reins-history>`;
const commits = (page: Page) => page.getByRole("listitem", { name: /^Change #/ });
const revertOf = (page: Page, hasText: string) =>
  commits(page).filter({ hasText }).first().getByRole("button", { name: "Revert" });
const dialog = (page: Page) => page.getByRole("dialog");
const confirmation = (page: Page, name = "Revert") => dialog(page).getByRole("button", { name, exact: true });

test("previews a revert with its impact, and then makes it, by keyboard", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await shop.write("setListOverride", { list: "inbox", model: "sonnet" });
  await shop.write("setTaskOverride", { task: "two", model: "haiku" });
  await shop.write("setListOverride", { list: "inbox", model: "opus", note: "A mistake" });
  const before = await reins.query("{ revision }");
  const saved = await recordEvents(page, "reins-saved");
  await embed(element(shop.key), BOTH_SCHEMES);

  await revertOf(page, "A mistake").press("Enter");
  await expectText(dialog(page), "opus → sonnet");
  await expectText(dialog(page), "Changes 1 task; 1 keeps its own value");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await dialog(page).waitFor({ state: "hidden" });
  expect(await reins.query("{ revision }")).toEqual(before);

  await page.keyboard.press("Enter");
  await expectText(dialog(page), "opus → sonnet");
  await page.keyboard.type("Too dear");
  await page.keyboard.press("Enter");
  await dialog(page).waitFor({ state: "hidden" });
  await expectText(commits(page).first(), "Too dear");
  expect(await shop.listOverride()).toMatchObject({ model: "sonnet" });
  await expect.poll(() => saved).toEqual([{ kind: "revert", fields: [], revision: before.revision + 1 }]);

  await revertOf(page, "A mistake").click();
  await expectText(dialog(page), "Everything is already as it was before.");
  expect(await confirmation(page).isDisabled()).toBe(true);
});

test("asks again when the same field changes meanwhile, and only then overwrites it", async ({
  page,
  embed,
  shop,
}) => {
  await shop.write("setProjectOverride", { model: "sonnet" });
  await shop.write("setProjectOverride", { model: "opus", note: "A mistake" });
  await embed(element(shop.key), BOTH_SCHEMES);
  await revertOf(page, "A mistake").click();
  await expectText(dialog(page), "opus → sonnet");

  // Someone else's write arrives between the click and the server.
  await page.route("**/graphql", async (route) => {
    if (/mutation Revert\b.*"force":false/.test(route.request().postData() ?? ""))
      await shop.write("setProjectOverride", { model: "haiku" });
    await route.continue();
  });
  await confirmation(page).click();
  await expectText(dialog(page).getByRole("alert"), "The same fields were changed again since.");
  await expectText(dialog(page), "haiku → sonnet");
  expect(await shop.projectOverride()).toMatchObject({ model: "haiku" });
  await expectAccessible(page);

  await confirmation(page, "Revert anyway").click();
  await expect.poll(() => shop.projectOverride()).toMatchObject({ model: "sonnet" });
});

test("says why a revert is refused or failed, and keeps the reason that was typed", async ({
  page,
  embed,
  shop,
}) => {
  await shop.write("setListOverride", { list: "inbox", model: "sonnet" });
  await shop.write("setListOverride", { list: "inbox", model: "opus", note: "A mistake" });
  await embed(element(shop.key));
  await revertOf(page, "A mistake").click();
  await dialog(page).getByRole("textbox").fill("Too dear");
  await page.route("**/graphql", (route) =>
    /mutation Revert\b/.test(route.request().postData() ?? "") ? route.abort() : route.continue(),
  );
  await confirmation(page).click();
  await dialog(page).getByRole("alert").waitFor();

  await shop.write("setProjectOverride", { model: "haiku", locks: ["/model"] });
  await dialog(page).getByRole("alert").filter({ hasText: /lock/i }).waitFor();
  expect(await confirmation(page).isDisabled()).toBe(true);
  expect(await dialog(page).getByRole("textbox").inputValue()).toBe("Too dear");
});

test("brings back a deleted project", async ({ page, embed, shop, reins }) => {
  await write(reins, "deleteProject", { key: shop.key, force: true, note: "Oops" });
  await embed(element(shop.key));
  await revertOf(page, "Oops").click();
  await confirmation(page).click();
  await expect.poll(() => shop.read("tasks { totalCount }")).toEqual({ tasks: { totalCount: 2 } });
});

test("offers no revert that the token can't make", async ({ page, embed, shop, reins }) => {
  await write(reins, "setGlobalOverride", { model: "opus", note: "For all" });
  await shop.write("setProjectOverride", { model: "haiku", note: "For us" });
  const tokenFor = async (input: Record<string, unknown>) =>
    `token="${(await mintToken(reins, input)).secret}"`;

  for (const [attributes, expected] of [
    [await tokenFor({}), [1, 1]],
    [await tokenFor({ projects: [shop.key] }), [0, 1]],
    [await tokenFor({ role: "VIEWER" }), [0, 0]],
    [await tokenFor({ role: "RUNNER" }), [0, 0]],
    ["readonly", [0, 0]],
  ] as const) {
    await embed(element(shop.key, attributes));
    await page.getByText("For us").waitFor();
    expect(await Promise.all(["For all", "For us"].map((note) => revertOf(page, note).count()))).toEqual(
      expected,
    );
  }
});
