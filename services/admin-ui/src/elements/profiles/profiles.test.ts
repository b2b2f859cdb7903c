import type { Page } from "playwright-core";
import { expect } from "vitest";
import { holdPushes } from "../../../test/console.ts";
import { box, press } from "../../../test/editors.ts";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { test } from "../../../test/fixtures.ts";
import { expectText, instructions, menu } from "../../../test/page-helpers.ts";
import { loseNextAnswer } from "../../../test/requests.ts";
import { write } from "../../../test/shop.ts";
import { registerSupport } from "../../../test/support-agent.ts";

const profiles = (project: string, blueprint: string) =>
  `<reins-profiles project="${project}" blueprint="${blueprint}"></reins-profiles>`;

async function choose(page: Page, profile: string, action: string): Promise<void> {
  await press(page, `Actions for ${profile}`);
  await page.getByRole("menuitem", { name: action }).click();
}

test("a duplicate has everything but the secrets, and never replaces another profile", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await registerSupport(reins);
  const set = { greeting: "Hello", apiKey: "hunter2" };
  await shop.write("saveProfile", {
    blueprint: "support",
    key: "kind",
    name: "Kind",
    model: "opus",
    values: { set },
  });
  await embed(profiles(shop.key, "support"), BOTH_SCHEMES);
  await choose(page, "Support · Kind", "Duplicate…");
  await expectText(page.getByRole("alert"), "enter any secret again: Settings › apiKey.");
  await box(page, "Key").fill("kind");
  await press(page, "Create");
  await page.getByText("already has a profile with the key “kind”").waitFor();
  await expectAccessible(page);

  await box(page, "Key").clear();
  await press(page, "Create");
  await page.getByRole("dialog", { name: "Edit profile" }).waitFor();
  const query = `{ profile(project: "${shop.key}", blueprint: "support", key: "kind-copy") { name model values } }`;
  expect((await reins.query(query)).profile).toEqual({
    name: "Kind (copy)",
    model: "opus",
    values: { greeting: "Hello" },
  });
});

test("deleting asks, and asks again while something chooses the profile", async ({ page, embed, shop }) => {
  await shop.write("saveProfile", { blueprint: "coder", key: "quick", name: "<img src=x>", model: "haiku" });
  await shop.write("setListOverride", { list: "inbox", agent: { blueprint: "coder", profile: "quick" } });
  await embed(profiles(shop.key, "coder"), BOTH_SCHEMES);
  await page.getByRole("button", { name: "Actions for Coder · <img src=x>" }).press("Enter");
  await page.getByRole("menu").waitFor();
  await expectAccessible(page);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").getByText("changes 2 tasks").waitFor();
  await press(page, "Delete");
  await expectText(page.getByRole("alert"), "still choose this profile");
  expect(await page.locator("img").count()).toBe(0);

  await press(page, "Delete anyway");
  await page.getByText("There are no profiles yet.").waitFor();
});

test("in a project, a global profile is adapted and made the default there, and stays as it is", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await write(reins, "saveProfile", {
    blueprint: "critic",
    key: "harsh",
    name: "Harsh",
    instructions: "Be harsh.",
  });
  await shop.write("setListOverride", { list: "inbox", agent: { blueprint: "critic" } });
  await embed(profiles(shop.key, "critic"));
  await press(page, "Actions for Critic · Harsh");
  expect(await page.getByRole("menuitem").allInnerTexts()).toEqual([
    "Adapt for this project…",
    "Duplicate…",
    "Make default…",
  ]);
  await page.getByRole("menuitem", { name: "Make default" }).click();
  await page.getByRole("dialog").getByText("changes 2 tasks").waitFor();
  expect((await shop.agent("critic")).profile).toBeNull();
  await press(page, "Make default");

  await expect
    .poll(() => shop.agent("critic"))
    .toMatchObject({ profile: { key: "harsh", instructions: null } });
  expect(
    (await reins.query(`{ profile(blueprint: "critic", key: "harsh") { isDefault } }`)).profile.isDefault,
  ).toBe(false);
});

test("an adapted profile is one row, which marks a retired model and can be duplicated again and again", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await write(reins, "registerBlueprint", { key: "greeter", name: "Greeter" });
  await write(reins, "saveProfile", { blueprint: "greeter", key: "warm", name: "Warm", model: "elder" });
  await write(reins, "replaceModel", { from: "elder", to: "opus" });
  await shop.write("saveProfile", { blueprint: "greeter", key: "warm", instructions: "Smile." });
  await embed(profiles(shop.key, "greeter"));
  await expectText(page.getByRole("listitem"), "elder (retired, now opus)");

  for (const key of ["warm-copy", "warm-copy-2"]) {
    await choose(page, "Greeter · Warm", "Duplicate…");
    await press(page, "Create");
    await page.getByRole("dialog", { name: "Edit profile" }).waitFor();
    await press(page, "Cancel");
    const query = `{ profile(project: "${shop.key}", blueprint: "greeter", key: "${key}") { model instructions } }`;
    expect((await reins.query(query)).profile).toEqual({ model: "elder", instructions: "Smile." });
  }
});

test("a dialog acts on no profile that was changed or deleted while it was open", async ({
  page,
  embed,
  shop,
}) => {
  const quick = { blueprint: "coder", key: "quick" };
  await shop.write("saveProfile", quick);
  await embed(profiles(shop.key, "coder"));
  await choose(page, "Coder · quick", "Delete…");
  await page.getByRole("button", { name: "Delete", disabled: false }).waitFor();
  await shop.write("saveProfile", { ...quick, instructions: "Hurry." });
  await press(page, "Delete");
  await expectText(page.getByRole("alert"), "Someone has changed this profile");
  await press(page, "Cancel");

  await choose(page, "Coder · quick", "Make default…");
  await shop.write("deleteProfile", quick);
  await expectText(page.getByRole("alert"), "This profile has been deleted.");
  expect(await page.getByRole("button", { name: "Make default" }).isDisabled()).toBe(true);
});

test("readonly offers no action, and an empty project edits nothing", async ({ page, embed, shop }) => {
  await shop.write("saveProfile", { blueprint: "coder", key: "quick" });
  await embed(`<reins-profiles project="${shop.key}" blueprint="coder" readonly></reins-profiles>
    <reins-profiles project=""></reins-profiles>`);
  await page.getByRole("listitem").waitFor();
  expect(await page.getByRole("button").allInnerTexts()).toEqual(["Coder · quick"]);
  await expectText(page.getByRole("alert"), "Set the project attribute");
  await press(page, "Coder · quick");
  expect(await box(page, "Name").isEditable()).toBe(false);
});

test("an adaptation is saved over a global profile that changed, and not over one that was deleted", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  const own = async (key: string) =>
    (
      await reins.query(
        `{ profile(project: "${shop.key}", blueprint: "support", key: "${key}") { instructions } }`,
      )
    ).profile;
  const adaptWhile = async (key: string, mutation: string, change = {}) => {
    await choose(page, `Support · ${key}`, "Adapt for this project…");
    await instructions(page).fill("Mine");
    await write(reins, mutation, { blueprint: "support", key, ...change });
    await press(page, "Save");
  };
  await registerSupport(reins);
  for (const key of ["changed", "deleted"]) await write(reins, "saveProfile", { blueprint: "support", key });
  await holdPushes(page);
  await embed(profiles(shop.key, "support"));

  await adaptWhile("changed", "saveProfile", { model: "opus" });
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  expect(await own("changed")).toEqual({ instructions: "Mine" });

  await adaptWhile("deleted", "deleteProfile");
  await expectText(page.getByRole("alert"), "was deleted");
  expect([await own("deleted"), await instructions(page).inputValue()]).toEqual([null, "Mine"]);
});

test("a new profile describes its agent, and doesn't take a global profile's key", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await registerSupport(reins);
  await write(reins, "saveProfile", { blueprint: "support", key: "shared" });
  await embed(`<reins-profiles project="${shop.key}"></reins-profiles>`);
  await press(page, "New profile");
  await menu(page, "Agent").selectOption({ label: "Support" });
  await expectText(page.getByRole("dialog"), "Answers customers.");
  await box(page, "Name").fill("Shared");
  await press(page, "Create");
  await page.getByText("already has a profile with the key “shared”").waitFor();
});

test("a duplicate whose answer was lost isn't made twice", async ({ page, embed, shop }) => {
  await shop.write("saveProfile", { blueprint: "coder", key: "once" });
  await embed(profiles(shop.key, "coder"));
  await choose(page, "Coder · once", "Duplicate…");
  await page.getByRole("button", { name: "Create", disabled: false }).waitFor();
  await loseNextAnswer(page);
  await press(page, "Create");
  await page.getByText("Coder · once (copy)").waitFor();
  await press(page, "Create");
  await page.getByText("already has a profile with the key “once-copy”").waitFor();
});
