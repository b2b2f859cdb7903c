import type { Page } from "playwright-core";
import { expect } from "vitest";
import { box, press } from "../../../test/editors.ts";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { test } from "../../../test/fixtures.ts";
import { expectChosen, expectText, instructions, menu } from "../../../test/page-helpers.ts";
import { recordRequests } from "../../../test/requests.ts";
import type { Shop } from "../../../test/shop.ts";
import { registerSupport } from "../../../test/support-agent.ts";
import type { ReinsListSettings } from "./list-settings.ts";

const element = (shop: Shop, attributes = "open") =>
  `<reins-list-settings project="${shop.key}" list="inbox" ${attributes}></reins-list-settings>`;
const show = (page: Page) =>
  page.locator("reins-list-settings").evaluate((it: ReinsListSettings) => it.show());
const closed = (page: Page) => page.getByRole("dialog").waitFor({ state: "hidden" });
const inbox = async (shop: Shop) =>
  (await shop.read(`list(key: "inbox") { name workingDir defaultCommitType override { model values } }`))
    .list;

test("asks nothing of the server until it is shown, and Save writes both parts and closes", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await registerSupport(reins);
  await shop.write("saveProfile", {
    blueprint: "support",
    model: "haiku",
    values: { set: { greeting: "Hello" } },
  });
  const requests = recordRequests(page);
  await embed(element(shop, ""), BOTH_SCHEMES);
  await page.locator("dialog").waitFor({ state: "attached" });
  expect(requests).toEqual([]);

  await show(page);
  await box(page, "Name").fill("Tickets");
  await box(page, "Working directory").fill("/srv/tickets");
  await menu(page, "Default commit type").selectOption("fix");
  await menu(page, "Agent").selectOption({ label: "Support – Answers customers." });
  await expectChosen(menu(page, "Model"), "(inherit: haiku)");
  expect(await box(page, "Greeting").inputValue()).toBe("Hello");
  await box(page, "Team").fill("Sales");
  await expectAccessible(page);
  await press(page, "Save");
  await closed(page);

  expect(await inbox(shop)).toEqual({
    name: "Tickets",
    workingDir: "/srv/tickets",
    defaultCommitType: "fix",
    override: { model: null, values: { support: { handover: { team: "Sales" } } } },
  });
});

test("Cancel writes nothing, also after a reset, and forgets the edits", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await registerSupport(reins);
  const values = [{ blueprint: "support", set: { greeting: "Hello" } }];
  await shop.write("setListOverride", {
    list: "inbox",
    agent: { blueprint: "support" },
    model: "opus",
    values,
  });
  const before = await inbox(shop);
  await embed(element(shop));
  await box(page, "Name").fill("Other");
  await press(page, "Reset agent settings");
  await expectChosen(menu(page, "Agent"), "(not set)");
  await press(page, "Cancel");
  await closed(page);

  await show(page);
  await expectChosen(menu(page, "Model"), "opus");
  expect(await box(page, "Name").inputValue()).toBe("Inbox");
  expect(await inbox(shop)).toEqual(before);

  await press(page, "Reset agent settings");
  await press(page, "Save");
  await closed(page);
  expect((await inbox(shop)).override).toBeNull();
});

test("a reset that clashes with someone else's setting is put to the person", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await registerSupport(reins);
  const greet = (greeting: string) =>
    shop.write("setListOverride", { list: "inbox", values: [{ blueprint: "support", set: { greeting } }] });
  await greet("Old");
  await embed(element(shop));
  await press(page, "Reset agent settings");
  await greet("Theirs");
  await expectText(page.getByRole("alert"), "Theirs");
  await press(page, "Keep mine");
  await press(page, "Save");
  await closed(page);
  expect(await shop.listOverride()).toBeNull();
});

test("a blank name stops the whole save", async ({ page, embed, shop }) => {
  await embed(element(shop));
  await box(page, "Name").fill("  ");
  await menu(page, "Model").selectOption("opus");
  await press(page, "Save");
  await page.getByText("Enter a name.").waitFor();
  await page.keyboard.type("x");
  await press(page, "Cancel");
  await closed(page);
  expect(await inbox(shop)).toMatchObject({ name: "Inbox", override: null });
});

test("Escape closes it, but asks first when that would drop edits", async ({ page, embed, shop }) => {
  await embed(element(shop));
  await instructions(page).waitFor();
  await page.keyboard.press("Escape");
  await closed(page);

  await show(page);
  await instructions(page).click();
  await page.keyboard.type("Precious");
  await page.keyboard.press("Escape");
  await expectText(page.getByRole("alert"), "You have unsaved changes.");
  await press(page, "Keep editing");
  expect(await instructions(page).inputValue()).toBe("Precious");
  await press(page, "Close");
  await press(page, "Discard changes");
  await closed(page);
  expect(await shop.listOverride()).toBeNull();
});

test("Browse… appears with pickDirectory, and takes its answer", async ({ page, embed, shop }) => {
  await embed(element(shop));
  await box(page, "Name").waitFor();
  expect(await page.getByRole("button", { name: "Browse…" }).count()).toBe(0);

  await page.locator("reins-list-settings").evaluate((it: ReinsListSettings) => {
    it.pickDirectory = ({ list, workingDir }) =>
      workingDir ? Promise.reject(new Error("The worker is offline.")) : Promise.resolve(`/srv/${list}`);
  });
  await press(page, "Browse…");
  await expect.poll(() => box(page, "Working directory").inputValue()).toBe("/srv/inbox");
  await press(page, "Browse…");
  await expectText(page.getByRole("alert"), "The worker is offline.");
});

test("saving doesn't bring back a list that was deleted meanwhile", async ({ page, embed, shop }) => {
  await embed(element(shop));
  await box(page, "Name").fill("Tickets");
  await shop.write("deleteList", { key: "inbox", force: true });
  await press(page, "Save");
  await page.getByText("Not saved.").waitFor();
  expect(await inbox(shop)).toBeNull();
});

test("a Save without a connection stores the list and its defaults once it is back", async ({
  page,
  embed,
  shop,
}) => {
  await embed(`<reins-list-settings project="${shop.key}" list="inbox" open></reins-list-settings>`);
  await box(page, "Name").fill("Renamed");
  await instructions(page).fill("Mine");
  await page.route("**/graphql", (route) => route.abort());
  await press(page, "Save");
  await page.getByText("Your changes are kept here.").waitFor();
  await page.unrouteAll();
  await expect
    .poll(async () => (await shop.read(`list(key: "inbox") { name override { instructions } }`)).list)
    .toEqual({ name: "Renamed", override: { instructions: "Mine" } });
});

test("an edit of a field that was locked meanwhile can be left out, and a deleted list is named", async ({
  page,
  embed,
  shop,
}) => {
  await embed(`<reins-list-settings project="${shop.key}" list="inbox" open></reins-list-settings>`);
  await menu(page, "Model").selectOption("opus");
  await instructions(page).fill("Mine");
  await shop.write("setProjectOverride", { model: "haiku", locks: ["/model"] });
  await press(page, "Save");
  await press(page, "Leave it out");
  expect(await instructions(page).inputValue()).toBe("Mine");

  await shop.write("deleteList", { key: "inbox", force: true });
  await press(page, "Save");
  await page.getByText("Not saved. There is no list “inbox” in this project.").waitFor();
  await shop.write("saveList", { key: "inbox" });
  await press(page, "Save");
  await expect
    .poll(async () => (await shop.read(`list(key: "inbox") { override { model instructions } }`)).list)
    .toEqual({ override: { model: null, instructions: "Mine" } });
});
