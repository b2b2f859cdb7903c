import { describe, expect } from "vitest";
import { press } from "../../test/editors.ts";
import { scriptTag, test } from "../../test/fixtures.ts";
import { expectChosen, expectText, instructions, menu, setAttribute } from "../../test/page-helpers.ts";
import { loseNextAnswer, recordRequests } from "../../test/requests.ts";
import type { Shop } from "../../test/shop.ts";
import { mintToken } from "../../test/tokens.ts";

const taskSettings = (shop: Shop) =>
  `<reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`;

test("a box that only has the focus shows another's save, and one that was typed in shows it beside the text", async ({
  page,
  embed,
  shop,
}) => {
  await embed(taskSettings(shop));
  await instructions(page).focus();
  await shop.write("setTaskOverride", { task: "one", instructions: "Theirs" });
  await expect.poll(() => instructions(page).inputValue()).toBe("Theirs");

  await page.keyboard.type(", mine");
  await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "Theirs, mine" });
  await page.getByText("Saved", { exact: true }).waitFor();
  await shop.write("setTaskOverride", { task: "one", instructions: "Theirs again" });
  await expectText(page.getByRole("alert"), "Theirs again");

  await press(page, "Keep mine");
  await page.keyboard.type(", more");
  await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "Theirs, mine, more" });
});

test("a save whose answer was lost is no conflict with what was typed next", async ({
  page,
  embed,
  shop,
}) => {
  await embed(taskSettings(shop));
  await instructions(page).waitFor();
  await loseNextAnswer(page, () => page.keyboard.type(" two"));
  await instructions(page).fill("One");
  await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "One two" });
  await expect.poll(() => page.getByRole("alert").count()).toBe(0);
});

test("arrow keys on a closed menu store only the entry that the person stays on", async ({
  page,
  embed,
  shop,
  clock,
}) => {
  await clock.install();
  const requests = recordRequests(page);
  await embed(`${taskSettings(shop)}<reins-agent-profiles project="${shop.key}"></reins-agent-profiles>`);
  const stayOn = { Model: "Enter", "Model for Coder": "Tab" };
  const chosen = [];
  for (const [name, key] of Object.entries(stayOn)) {
    await menu(page, name).focus();
    for (let step = 0; step < 2; step++) {
      await page.keyboard.press("ArrowDown");
      await clock.runFor(1000);
    }
    await page.getByText("Unsaved").waitFor();
    chosen.push(await menu(page, name).inputValue());
    await page.keyboard.press(key);
    await page.getByText("Unsaved").waitFor({ state: "detached" });
    await page.keyboard.press("Escape");
  }
  await expect.poll(() => shop.agent("coder")).toMatchObject({ profile: { model: chosen[1] } });
  expect(await shop.taskOverride()).toMatchObject({ model: chosen[0] });
  expect(requests.filter((body) => body.includes("expectedRevision"))).toHaveLength(2);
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

  test("is still there after a visit to another task, and then waits to be saved", async ({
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
    await page.unrouteAll();
    await setAttribute(page.locator("reins-task-settings"), "task", "one");
    await expect.poll(() => instructions(page).inputValue()).toBe("Precious");
    await expectText(page.getByRole("alert"), "Changes that you made here earlier aren't saved.");

    await menu(page, "Model").selectOption("opus");
    await expect.poll(() => shop.taskOverride()).toMatchObject({ model: "opus", instructions: null });
    await press(page, "Save changes");
    await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "Precious" });
  });
});

test("text that a refused token couldn't save is saved with the next one", async ({
  page,
  host,
  shop,
  reins,
}) => {
  const [first, next] = [await mintToken(reins, { person: "1" }), await mintToken(reins, { person: "1" })];
  await page.goto(
    host.pageWith(
      `${scriptTag(reins)}<reins-provider token="${first.secret}">${taskSettings(shop)}</reins-provider>`,
    ),
  );
  await instructions(page).waitFor();
  await page.route("**/graphql", (route) =>
    route.request().postData()?.includes("Precious") ? route.abort() : route.continue(),
  );
  await instructions(page).fill("Precious");
  await first.revoke();
  await page.getByText("Your access to these settings has ended.").waitFor();
  await page.unrouteAll();
  await instructions(page).blur();
  await page.getByRole("button", { name: "Try again" }).waitFor();

  await setAttribute(page.locator("reins-provider"), "token", next.secret);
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

test("an element gets well by itself after a drop in the network that its socket survives", async ({
  page,
  embed,
  shop,
}) => {
  await embed(`<div lang="de">${taskSettings(shop)}</div>`);
  await page.getByRole("textbox").waitFor();
  await page.route("**/graphql", (route) => route.abort());
  await shop.write("setListOverride", { list: "inbox", model: "opus" });
  await page.getByText("Verbindung unterbrochen.").waitFor();
  await page.getByRole("textbox").fill("Typed meanwhile");
  await page.getByText("Reins ist nicht erreichbar.").waitFor();

  await page.unrouteAll();
  await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "Typed meanwhile" });
  await expectChosen(menu(page, "Modell"), "(erben: opus)");
  await expect.poll(() => page.getByRole("alert").count()).toBe(0);
});
