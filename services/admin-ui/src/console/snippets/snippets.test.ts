import type { Reins } from "@reins/testkit";
import { expect } from "vitest";
import { act, clipboard, dialog, openTab, row, test, title } from "../../../test/console.ts";
import { box, press } from "../../../test/editors.ts";
import { expectAccessible } from "../../../test/expect-accessible.ts";
import { expectText } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";
import { mintToken } from "../../../test/tokens.ts";

const stored = async (reins: Reins, key: string) =>
  (await reins.query(`{ snippet(key: "${key}") { text overridable } }`)).snippet;

test("creates a snippet, edits it after seeing the impact, and takes that back by Undo and from its history", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  const key = "legal/refunds";
  await write(reins, "saveSnippet", { key: "taken", text: "" });
  await visit("snippets");
  await press(page, "New snippet");
  await box(page, "Key").fill("two words");
  await expectText(dialog(page), "Start with a letter or a digit");
  await box(page, "Key").fill("taken");
  await page.keyboard.press("Enter");
  await expectText(dialog(page), "There is already a snippet “taken”.");
  await box(page, "Key").fill(key);
  await page.keyboard.press("Enter");
  await box(page, "Text").fill("Refund within 14 days.");
  await page.getByRole("switch", { name: "Overridable" }).check();
  await press(page, "Save");
  await page.getByText(`Saved “${key}”.`).waitFor();
  const first = { text: "Refund within 14 days.", overridable: true };
  expect(await stored(reins, key)).toEqual(first);

  await press(page, "Copy");
  await page.getByText("Copied").waitFor();
  await shop.write("setListOverride", { list: "inbox", instructions: await clipboard(page) });
  const place = page.getByRole("link", { name: `${shop.key} / inbox` });
  expect(await place.getAttribute("href")).toBe(`#/projects/${shop.key}/lists/inbox/defaults`);

  await box(page, "Text").fill("Refund within 30 days.");
  await page.getByText("Changes 2 tasks").click();
  await expect.poll(() => page.locator("ins").allInnerTexts()).toEqual(["30"]);
  await expectAccessible(page);
  await press(page, "Save");
  await expect.poll(() => stored(reins, key)).toMatchObject({ text: "Refund within 30 days." });
  await expectText(page.locator("form").getByRole("status"), "Saved");
  await press(page, "Undo");
  await expect.poll(() => box(page, "Text").inputValue()).toBe(first.text);

  await openTab(page, "History");
  const commits = page.getByRole("listitem", { name: /^Change #/ });
  await expect.poll(() => commits.first().locator("del, ins").allInnerTexts()).toEqual(["30", "14"]);
  expect(await commits.count()).toBe(3);
  await press(commits.first(), "Revert");
  await expectText(dialog(page), "Changes 2 tasks");
  await press(dialog(page), "Revert");
  await expect.poll(() => stored(reins, key)).toMatchObject({ text: "Refund within 30 days." });
});

test("a circle is refused at the field, and the text outlasts that, another page and a deletion", async ({
  page,
  reins,
  visit,
}) => {
  await write(reins, "saveSnippet", { key: "inner", text: "Inner" });
  await write(reins, "saveSnippet", { key: "outer", text: "{{> inner}}" });
  await visit("snippets/inner");
  await box(page, "Text").fill("Mine {{> outer}}");
  await press(page, "Save");
  await box(page, "Text").and(page.locator(":focus[aria-invalid=true]")).waitFor();
  await expectText(page.locator("#text-fault"), "outer");

  await page.getByRole("link", { name: "outer" }).click();
  await title(page, "outer").waitFor();
  await page.getByRole("link", { name: "Snippets › inner" }).click();
  await title(page, "inner").waitFor();
  expect(await box(page, "Text").inputValue()).toBe("Mine {{> outer}}");

  await box(page, "Text").fill("Mine");
  await write(reins, "deleteSnippet", { key: "inner", force: true });
  await page.getByText("No snippet with this key is stored.").waitFor();
  await press(page, "Keep mine");
  await press(page, "Save");
  await expect.poll(() => stored(reins, "inner")).toEqual({ text: "Mine", overridable: false });
});

test("says what includes a snippet before deleting it, and Undo brings back a project's own text too", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  await write(reins, "saveSnippet", { key: "voice", text: "Speak like a butler.", overridable: true });
  await shop.write("setTaskOverride", { task: "one", instructions: "{{> voice}}" });
  await visit(`projects/${shop.key}/snippets`);
  await box(page, "voice").fill("Speak like a pirate.");
  await press(row(page, "voice"), "Save");
  await page.getByText("Saved “voice”.").waitFor();

  await page.goto(`${reins.url}/#/snippets?search=butler`);
  await expectText(row(page, "voice"), "Used in 1 place");
  expect(await page.getByRole("main").getByRole("listitem").count()).toBe(1);
  await act(page, "voice", "Delete…");
  await expectText(dialog(page), "the model reads {{> voice}} there");
  await expectText(dialog(page), `${shop.key} / one`);
  await expectText(dialog(page), "Changes 1 task");
  await expectAccessible(page);
  await press(page, "Delete anyway");
  await row(page, "voice").waitFor({ state: "detached" });
  await press(page, "Undo");
  await row(page, "voice").waitFor();
  expect(await shop.read(`task(key: "one") { effectiveConfig { instructions } }`)).toEqual({
    task: { effectiveConfig: { instructions: "Speak like a pirate." } },
  });
});

test("a deletion is forced only after a warning, also of a project's text that has just arrived", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  await write(reins, "saveSnippet", { key: "spare", text: "Unused", overridable: true });
  await visit("snippets/spare");
  await act(page, "spare", "Delete…");
  await dialog(page).getByRole("button", { name: "Delete snippet", disabled: false }).waitFor();
  await shop.write("saveSnippet", { key: "spare", text: "Ours" });
  await expectText(dialog(page).getByRole("alert"), "at least one project has its own text");
  await press(page, "Delete anyway");
  await title(page, "Snippets").waitFor();
  expect(await stored(reins, "spare")).toBeNull();
});

test("an editor of one project can't change a snippet, nor read it while prompts are hidden", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  await write(reins, "saveSnippet", { key: "secret", text: "The recipe." });
  await visit("snippets", (await mintToken(reins, { projects: [shop.key], hidePrompts: true })).secret);
  await expectText(row(page, "secret"), "This text is hidden from you.");
  expect(await page.getByRole("main").getByRole("button").count()).toBe(0);
  await row(page, "secret").getByRole("link").click();
  expect(await box(page, "Text").isEditable()).toBe(false);
  expect(await page.getByRole("switch").isDisabled()).toBe(true);
  expect(await page.getByRole("main").getByRole("button").allInnerTexts()).toEqual(["Copy"]);
});
