import { expect } from "vitest";
import { test } from "../../../test/fixtures.ts";
import { expectChosen, expectText, instructions, menu } from "../../../test/page-helpers.ts";

test("starts collapsed with a count, and opens from the keyboard", async ({ page, embed, shop }) => {
  await shop.write("setTaskOverride", { task: "one", model: "haiku", instructions: "Hurry." });
  await embed(`<reins-task-settings project="${shop.key}" task="one"></reins-task-settings>`);
  await expectText(
    page.getByRole("button", { name: "Agent settings (overrides)", expanded: false }),
    "2 overridden",
  );
  expect(await page.getByRole("combobox").count()).toBe(0);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expectChosen(menu(page, "Model"), "haiku");
});

test("names what it inherits, and follows the list", async ({ page, embed, shop }) => {
  const list = { list: "inbox", agent: { blueprint: "coder" }, model: "opus", instructions: "Be careful." };
  await shop.write("setListOverride", list);
  await embed(`<reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`);
  await expectChosen(menu(page, "Agent"), "(inherit: Coder)");
  await expectChosen(menu(page, "Model"), "(inherit: opus)");
  expect(await instructions(page).getAttribute("placeholder")).toBe("Be careful.");

  await shop.write("setListOverride", { list: "inbox", model: "sonnet" });
  await expectChosen(menu(page, "Model"), "(inherit: sonnet)");
});

test("saves a model, and leaves no override once it is unset", async ({ page, embed, shop }) => {
  await embed(`<reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`);
  await menu(page, "Model").selectOption("haiku");
  await expectText(page.getByRole("status"), "Saved");
  expect(await shop.taskOverride()).toMatchObject({ model: "haiku" });

  await menu(page, "Model").selectOption({ label: "(not set)" });
  await expect.poll(() => shop.taskOverride()).toBeNull();
});

test("stores a task that Reins didn't know, under its list, while the person is still typing", async ({
  page,
  embed,
  shop,
}) => {
  await embed(
    `<reins-task-settings project="${shop.key}" list="inbox" task="new" open></reins-task-settings>`,
  );
  await instructions(page).fill("Start here.");

  await expect.poll(() => shop.taskOverride("new")).toMatchObject({ instructions: "Start here." });
  expect(await shop.read(`task(key: "new") { list { key } }`)).toEqual({ task: { list: { key: "inbox" } } });
});

test("keeps adding to inherited instructions after the box was cleared and written anew", async ({
  page,
  embed,
  shop,
}) => {
  await shop.write("setListOverride", { list: "inbox", instructions: "Be careful." });
  await shop.write("setTaskOverride", { task: "one", instructions: "First.", keepInherited: true });
  await embed(`<reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`);

  await instructions(page).clear();
  await expect.poll(() => shop.taskOverride()).toBeNull();
  await instructions(page).fill("Second.");
  await expect
    .poll(() => shop.taskOverride())
    .toMatchObject({ instructions: "Second.", keepInherited: true });
});

test("readonly leaves nothing to edit", async ({ page, embed, shop }) => {
  await shop.write("setListOverride", { list: "inbox", instructions: "Be careful." });
  await embed(`<reins-task-settings project="${shop.key}" task="one" open readonly></reins-task-settings>`);
  for (const control of [
    menu(page, "Agent"),
    menu(page, "Model"),
    instructions(page),
    page.getByLabel("Add to them"),
  ]) {
    expect(await control.isEditable()).toBe(false);
  }
});
