import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { test } from "../../test/fixtures.ts";
import { expectChosen, expectText, instructions, menu, setAttribute } from "../../test/page-helpers.ts";
import type { Shop } from "../../test/shop.ts";

const taskSettings = (shop: Shop) =>
  `<reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`;
const projectDefaults = (shop: Shop) => `<reins-defaults project="${shop.key}"></reins-defaults>`;
const caret = (page: Page) => instructions(page).evaluate((box: HTMLTextAreaElement) => box.selectionStart);

/** Lets the socket connect but holds back every push, so that the page's revision goes stale. */
async function withholdPushes(page: Page): Promise<void> {
  await page.routeWebSocket(/graphql/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (!String(message).includes(`"next"`)) socket.send(message);
    });
  });
}

describe("a push", () => {
  test("changes neither the text being typed nor its caret", async ({ page, embed, shop }) => {
    await embed(projectDefaults(shop));
    await instructions(page).fill("Be brief");
    await page.keyboard.press("Home");

    await shop.write("setProjectOverride", { model: "opus", instructions: "Be thorough" });
    await expectChosen(menu(page, "Model"), "opus");
    expect(await instructions(page).inputValue()).toBe("Be brief");
    expect(await caret(page)).toBe(0);
  });

  test("reaches a box that only has the focus once it loses it", async ({ page, embed, shop }) => {
    await shop.write("setProjectOverride", { instructions: "Old" });
    await embed(projectDefaults(shop));
    await instructions(page).focus();

    await shop.write("setProjectOverride", { model: "opus", instructions: "New" });
    await expectChosen(menu(page, "Model"), "opus");
    expect(await instructions(page).inputValue()).toBe("Old");
    await instructions(page).blur();
    await expect.poll(() => instructions(page).inputValue()).toBe("New");
  });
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

describe("a pending save is sent", () => {
  /** With the page's clock stopped, the delay before saving never runs out. */
  async function typeWithoutSaving(page: Page): Promise<void> {
    await instructions(page).waitFor();
    await page.clock.pauseAt(Date.now() + 60_000);
    await instructions(page).fill("Unsaved");
  }

  test("when the element is removed", async ({ page, embed, shop }) => {
    await embed(taskSettings(shop));
    await typeWithoutSaving(page);
    await page.locator("reins-task-settings").evaluate((element) => element.remove());
    await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "Unsaved" });
  });

  test.for([
    ["task", "two"],
    ["project", "another"],
  ] as const)("to the old target when %s changes", async ([name, value], { page, embed, shop }) => {
    await embed(taskSettings(shop));
    await typeWithoutSaving(page);
    await setAttribute(page.locator("reins-task-settings"), name, value);
    await expect.poll(() => shop.taskOverride("one")).toMatchObject({ instructions: "Unsaved" });
    expect(await shop.taskOverride("two")).toBeNull();
  });

  test("when the page is left", async ({ page, embed, shop }) => {
    await embed(taskSettings(shop));
    await typeWithoutSaving(page);
    await page.goto("about:blank");
    await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "Unsaved" });
  });
});

describe("when someone else saved first", () => {
  test("another field, both edits are kept without a word", async ({ page, embed, shop }) => {
    await withholdPushes(page);
    await embed(projectDefaults(shop));
    await instructions(page).fill("Mine");
    await shop.write("setProjectOverride", { model: "opus" });
    await instructions(page).blur();

    await expectText(page.getByRole("status"), "Saved");
    expect(await shop.projectOverride()).toMatchObject({ model: "opus", instructions: "Mine" });
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test.for([
    ["Keep mine", "Mine"],
    ["Use theirs", "Theirs"],
  ] as const)(
    "the same field, both are shown, and %s decides",
    async ([choice, kept], { page, embed, shop }) => {
      await withholdPushes(page);
      await embed(projectDefaults(shop));
      await instructions(page).fill("Mine");
      await shop.write("setProjectOverride", { instructions: "Theirs" });
      await instructions(page).blur();

      await expectText(page.getByRole("alert"), "Theirs");
      expect(await instructions(page).inputValue()).toBe("Mine");
      expect(await shop.projectOverride()).toMatchObject({ instructions: "Theirs" });

      await page.getByRole("button", { name: choice }).click();
      await page.getByRole("alert").waitFor({ state: "detached" });
      await expect.poll(() => shop.projectOverride()).toMatchObject({ instructions: kept });
      expect(await instructions(page).inputValue()).toBe(kept);
    },
  );
});

describe("a failed save", () => {
  test("keeps the text and gives the server's reason", async ({ page, embed, shop }) => {
    const tooLong = "word ".repeat(60_000);
    await embed(projectDefaults(shop));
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
  await embed(projectDefaults(shop));
  await instructions(page).fill("Precious");
  await setAttribute(page.locator("reins-provider"), "token", "expired");
  await page.getByText("Reins didn't accept the token.").waitFor();
  await instructions(page).blur();
  await page.getByRole("button", { name: "Try again" }).waitFor();

  await setAttribute(page.locator("reins-provider"), "token", reins.token);
  await expect.poll(() => shop.projectOverride()).toMatchObject({ instructions: "Precious" });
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
