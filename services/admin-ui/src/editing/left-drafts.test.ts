import type { Page } from "playwright-core";
import { expect } from "vitest";
import { dialog, holdPushes, openTab, row, test, title } from "../../test/console.ts";
import { asksBeforeLeaving, box, press } from "../../test/editors.ts";
import { expectAccessible } from "../../test/expect-accessible.ts";
import { expectText, instructions, menu } from "../../test/page-helpers.ts";
import { write } from "../../test/shop.ts";
import { registerSupport } from "../../test/support-agent.ts";
import { mintToken } from "../../test/tokens.ts";

const leftElsewhere = (page: Page) => page.getByRole("alert").filter({ hasText: "when this tab closes" });

test("the console leads back to a draft that was left, and its row is marked", async ({
  page,
  shop,
  visit,
}) => {
  await visit(`projects/${shop.key}/lists/inbox/defaults`);
  await instructions(page).fill("Half a thou");
  await page.getByRole("navigation", { name: "Breadcrumb" }).getByRole("link", { name: "Shop" }).click();
  await row(page, "Inbox").getByText("Unsaved").waitFor();
  await expectAccessible(page);

  await leftElsewhere(page)
    .getByRole("link", { name: `${shop.key} › inbox › Defaults` })
    .click();
  await expect.poll(() => instructions(page).inputValue()).toBe("Half a thou");
  expect(await leftElsewhere(page).count()).toBe(0);

  await openTab(page, "Tasks");
  await press(page, `Discard changes: ${shop.key} › inbox › Defaults`);
  await leftElsewhere(page).waitFor({ state: "detached" });
  await title(page, "Inbox").and(page.locator(":focus")).waitFor();
  expect(await asksBeforeLeaving(page)).toBe(false);
  expect((await shop.read(`list(key: "inbox") { override { instructions } }`)).list.override).toBeNull();
});

test("a profile's dialog that the Back button closed leaves its row marked", async ({
  page,
  shop,
  reins,
  visit,
}) => {
  await registerSupport(reins);
  await shop.write("saveProfile", { blueprint: "support", key: "kind" });
  await visit(`projects/${shop.key}/tasks`);
  await openTab(page, "Profiles");
  await press(page, "Support · kind");
  await instructions(page).fill("Be ki");
  await page.goBack();

  await leftElsewhere(page)
    .getByRole("link", { name: `${shop.key} › Profiles › support › kind` })
    .click();
  await row(page, "Support · kind").getByText("Unsaved").waitFor();
  await press(page, "Support · kind");
  await expect.poll(() => instructions(page).inputValue()).toBe("Be ki");
  await press(page, "Save");
  await dialog(page).waitFor({ state: "hidden" });
  expect(await page.getByText("Unsaved").count()).toBe(0);

  await press(page, "Support · kind");
  await instructions(page).fill("Be kind");
  await page.goBack();
  await shop.write("deleteProfile", { blueprint: "support", key: "kind" });
  await leftElsewhere(page).getByRole("link").click();
  await press(page.getByRole("alert"), "Edit…");
  await expectText(dialog(page).getByRole("alert"), "was deleted");
  expect(await instructions(page).inputValue()).toBe("Be kind");
});

test("whoever signs in next sees nothing of a draft, which waits for its own person", async ({
  page,
  shop,
  reins,
  visit,
}) => {
  const signInWith = async (token: string) => {
    await press(page, "Sign out");
    await expectText(page.getByRole("alert"), "Unsaved changes are kept");
    await page.getByLabel("Token").fill(token);
    await page.keyboard.press("Enter");
  };
  await visit(`projects/${shop.key}/defaults`);
  await instructions(page).fill("Private");
  await signInWith((await mintToken(reins, { name: "Other" })).secret);
  expect(await instructions(page).inputValue()).toBe("");
  await openTab(page, "Lists");
  await row(page, "Inbox").waitFor();
  expect(await leftElsewhere(page).count()).toBe(0);

  await signInWith(reins.token);
  await leftElsewhere(page).getByRole("link").click();
  await expect.poll(() => instructions(page).inputValue()).toBe("Private");
});

test("the page still asks for a draft that was refused for a deleted profile", async ({
  page,
  shop,
  visit,
}) => {
  await shop.write("saveProfile", { blueprint: "coder", key: "fast" });
  await holdPushes(page);
  await visit(`projects/${shop.key}/lists/inbox/defaults`);
  await menu(page, "Agent").selectOption({ label: "Coder · fast" });
  await instructions(page).fill("Precious");
  await shop.write("deleteProfile", { blueprint: "coder", key: "fast" });
  await press(page, "Save");
  await page.getByText("Not saved.").waitFor();
  await openTab(page, "Tasks");
  await leftElsewhere(page).waitFor();
  expect(await asksBeforeLeaving(page)).toBe(true);
});

test("an unfinished row of a setting is unsaved, and outlives its editor", async ({
  page,
  shop,
  reins,
  visit,
}) => {
  const text = { type: "string" };
  const hook = { type: "object", properties: { url: text, note: text }, required: ["url"] };
  await write(reins, "registerBlueprint", {
    key: "caller",
    name: "Caller",
    settingsSchema: { type: "object", properties: { hooks: { type: "array", items: hook } } },
  });
  await shop.write("setProjectOverride", { agent: { blueprint: "caller" } });
  await visit(`projects/${shop.key}/tasks/one`);
  await press(page, "Add to Hooks");
  await box(page, "Note").fill("Ask first");
  await expectText(page.locator("reins-task-settings .status"), "Unsaved");

  await openTab(page, "History");
  expect(await asksBeforeLeaving(page)).toBe(true);
  await leftElsewhere(page).getByRole("link").click();
  await expect.poll(() => box(page, "Note").inputValue()).toBe("Ask first");
  await box(page, "Url").fill("mine");
  await expect
    .poll(async () => (await shop.read(`task(key: "one") { override { values } }`)).task.override)
    .toEqual({ values: { caller: { hooks: [{ url: "mine", note: "Ask first" }] } } });
  await expect.poll(() => asksBeforeLeaving(page)).toBe(false);

  await press(page, "Add to Hooks");
  await shop.write("setProjectOverride", { agent: null });
  await expectText(page.getByRole("alert"), "You left settings of “caller” unfinished.");
  expect(await asksBeforeLeaving(page)).toBe(true);
  await press(page, "Discard them");
  await expect.poll(() => asksBeforeLeaving(page)).toBe(false);
});

test("the text of a page whose list was deleted stays to be copied", async ({ page, shop, visit }) => {
  await visit(`projects/${shop.key}/lists/inbox/defaults`);
  await instructions(page).fill("Precious");
  await shop.write("deleteList", { key: "inbox", force: true });
  await expectText(leftElsewhere(page), "Precious");
  await expectAccessible(page);
});
