import { describe, expect } from "vitest";
import { test } from "../../test/fixtures.ts";
import { expectChosen, expectText, instructions, menu, setAttribute } from "../../test/page-helpers.ts";
import type { Shop } from "../../test/shop.ts";

const taskSettings = (shop: Shop) =>
  `<reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`;

test("a push reaches a box that only has the focus once it loses it", async ({ page, embed, shop }) => {
  await shop.write("setTaskOverride", { task: "one", instructions: "Old" });
  await embed(taskSettings(shop));
  await instructions(page).focus();

  await shop.write("setTaskOverride", { task: "one", model: "opus", instructions: "New" });
  await expectChosen(menu(page, "Model"), "opus");
  expect(await instructions(page).inputValue()).toBe("Old");
  await instructions(page).blur();
  await expect.poll(() => instructions(page).inputValue()).toBe("New");
});

test("typing goes on undisturbed while earlier text is being saved", async ({ page, embed, shop }) => {
  await embed(taskSettings(shop));
  await instructions(page).waitFor();
  await page.route(
    "**/graphql",
    async (route) => {
      const response = await route.fetch();
      await page.keyboard.type(" two");
      await route.fulfill({ response });
    },
    { times: 1 },
  );

  await instructions(page).fill("One");
  await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "One two" });
  expect(await instructions(page).inputValue()).toBe("One two");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a pending save goes to the old task when the task changes", async ({ page, embed, shop, clock }) => {
  await embed(taskSettings(shop));
  await instructions(page).waitFor();
  await clock.pauseAt(Date.now() + 60_000);
  await instructions(page).fill("Unsaved");
  await setAttribute(page.locator("reins-task-settings"), "task", "two");
  await expect.poll(() => shop.taskOverride("one")).toMatchObject({ instructions: "Unsaved" });
  expect(await shop.taskOverride("two")).toBeNull();
});

describe("a failed save", () => {
  test("keeps the text and gives the server's reason", async ({ page, embed, shop }) => {
    const tooLong = "word ".repeat(60_000);
    await embed(taskSettings(shop));
    await instructions(page).fill(tooLong);
    await instructions(page).blur();

    await expectText(page.getByRole("alert"), "256 KiB");
    expect(await instructions(page).inputValue()).toBe(tooLong);
    await page.getByRole("button", { name: "Discard changes" }).click();
    await expect.poll(() => instructions(page).inputValue()).toBe("");
  });

  test("is still there after a visit to another task, and can be tried again", async ({
    page,
    embed,
    shop,
  }) => {
    await embed(taskSettings(shop));
    await instructions(page).waitFor();
    await page.route("**/graphql", (route) =>
      route.request().postData()?.includes("mutation") ? route.abort() : route.continue(),
    );
    await instructions(page).fill("Precious");
    await expectText(page.getByRole("alert"), "Not saved.");

    await setAttribute(page.locator("reins-task-settings"), "task", "two");
    await expect.poll(() => instructions(page).inputValue()).toBe("");
    await setAttribute(page.locator("reins-task-settings"), "task", "one");
    await expect.poll(() => instructions(page).inputValue()).toBe("Precious");

    await page.getByRole("button", { name: "Try again" }).waitFor();
    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "Precious" });
  });
});

test("text that a refused token couldn't save is saved with the next one", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await embed(taskSettings(shop));
  await instructions(page).waitFor();
  await page.route("**/graphql", (route) =>
    route.request().postData()?.includes("Precious") ? route.abort() : route.continue(),
  );
  await instructions(page).fill("Precious");
  await setAttribute(page.locator("reins-provider"), "token", "expired");
  await page.getByText("Reins didn't accept the token.").waitFor();
  await page.unrouteAll();
  await instructions(page).blur();
  await page.getByRole("button", { name: "Try again" }).waitFor();

  await setAttribute(page.locator("reins-provider"), "token", reins.token);
  await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "Precious" });
});

test("a lost connection is shown, and what was typed meanwhile is saved when it is back", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await embed(taskSettings(shop));
  await instructions(page).waitFor();
  await reins.kill();
  await page.getByText("Connection lost. Reconnecting…").waitFor();
  await instructions(page).fill("Typed offline");
  await page.getByText("Your changes are kept here.").waitFor();

  await reins.restart();
  await shop.write("setListOverride", { list: "inbox", model: "opus" });
  await page.getByText("Connection lost.").waitFor({ state: "detached" });
  await expectChosen(menu(page, "Model"), "(inherit: opus)");
  await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "Typed offline" });
});
