import type { Page } from "playwright-core";
import { expect } from "vitest";
import { act, add, dialog, row, test, title } from "../../../test/console.ts";
import { box, press } from "../../../test/editors.ts";
import { expectText, menu, recordEvents } from "../../../test/page-helpers.ts";
import { mintToken, viewerOf } from "../../../test/tokens.ts";

async function takeSecret(page: Page): Promise<string> {
  const secret = await box(page, "Token").inputValue();
  await page.keyboard.press("Escape");
  await dialog(page).waitFor({ state: "hidden" });
  return secret;
}

test("makes a deployer and a provisioner, each with only the options that it takes", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  await visit("tokens");
  await press(page, "Create token");
  await box(page, "Name").fill("CI");
  await menu(page, "Projects").selectOption("Chosen projects");
  await page.getByRole("checkbox", { name: "Shop" }).check();
  await menu(page, "Role").selectOption("Deployer");
  await menu(page, "Projects").waitFor({ state: "detached" });
  await press(dialog(page), "Create token");
  const deployer = await viewerOf(reins, await takeSecret(page));
  expect(deployer).toMatchObject({ role: "DEPLOYER", projects: null, hidePrompts: false });

  await press(page, "Create token");
  await box(page, "Name").fill("Portal");
  await menu(page, "Role").selectOption("Provisioner");
  expect(await page.getByRole("switch", { name: "Hide prompts" }).isChecked()).toBe(true);
  await menu(page, "Projects").selectOption("Those, and chosen projects");
  await page.getByRole("checkbox", { name: "Shop" }).check();
  await press(dialog(page), "Create token");
  const provisioner = await viewerOf(reins, await takeSecret(page));
  expect(provisioner).toMatchObject({ role: "PROVISIONER", projects: [shop.key], hidePrompts: true });

  await menu(page, "Filter by role").selectOption("Provisioner");
  await row(page, "CI").waitFor({ state: "detached" });
  await expectText(row(page, "Portal"), `Projects that it creates, and ${shop.key}`);
  await press(row(page, "Portal"), "Revoke…");
  await expectText(dialog(page), "The tokens that it made are revoked too");
});

test("rotates a token, and keeps the old one if asked to, or if the console uses it", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  const own = await mintToken(reins, { name: "Mine", role: "ADMIN" });
  const { secret: first } = await mintToken(reins, { name: "Page", projects: [shop.key] });
  const rights = await viewerOf(reins, first);
  await visit("tokens?search=page", own.secret);
  await act(page, "Page", "Rotate…");
  await press(dialog(page), "Rotate");
  const second = await takeSecret(page);
  expect([await viewerOf(reins, first), await viewerOf(reins, second)]).toEqual([undefined, rights]);

  await menu(page, "Filter by state").selectOption("Active");
  await expect.poll(() => row(page, "Page").allInnerTexts()).toEqual([expect.stringContaining("Revoke…")]);
  await act(page, "Page", "Rotate…");
  await page.getByRole("switch", { name: "Keep the old token working" }).check();
  await press(dialog(page), "Rotate");
  const third = await takeSecret(page);
  expect([await viewerOf(reins, second), await viewerOf(reins, third)]).toEqual([rights, rights]);

  await page.getByRole("searchbox").fill("mine");
  await act(page, "Mine", "Rotate…");
  await press(dialog(page), "Rotate");
  expect(await viewerOf(reins, await takeSecret(page))).toMatchObject({ name: "Mine", role: "ADMIN" });
  expect(await viewerOf(reins, own.secret)).toMatchObject({ role: "ADMIN" });
});

test("a sign-in is marked as one, and can't be rotated", async ({ page, reins, visit }) => {
  await mintToken(reins, { name: "Ann" });
  // Only the actor's id sets a sign-in apart.
  await reins.sql("update reins.tokens set actor_id = 'oidc:ann' where name = 'Ann'");
  await visit("tokens");
  await expectText(row(page, "Ann"), "Signed in");
  await press(page, "Actions for Ann");
  await expect.poll(() => page.getByRole("menuitem").allInnerTexts()).toEqual(["Show their changes"]);
});

test("a deployer edits, and adds and renames projects, but is offered nothing of an administrator's", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  await shop.write("setProjectOverride", { locks: ["/enabled"] });
  await visit("projects", (await mintToken(reins, { role: "DEPLOYER" })).secret);
  await add(page, "project", "Bakery");
  await title(page, "Bakery").waitFor();
  await press(page, "Actions for Bakery");
  expect(await page.getByRole("menuitem").allInnerTexts()).toEqual(["Rename…", "Ask for it from your code…"]);
  await page.getByRole("menuitem", { name: "Rename" }).click();
  await dialog(page).getByRole("textbox").fill("Cakes");
  await page.keyboard.press("Enter");
  await title(page, "Cakes").waitFor();
  expect(await page.getByText(/^(Copy embed…|Tokens|Erasures)$/).count()).toBe(0);

  // It may take back the renaming, but not the creation.
  await page.goto(`${reins.url}/#/projects/bakery/history?kind=PROJECT`);
  const commits = page.getByRole("listitem", { name: /^Change #/ });
  await expect
    .poll(async () => (await commits.allInnerTexts()).map((text) => text.includes("Revert")))
    .toEqual([true, false]);

  await page.goto(`${reins.url}/#/projects/${shop.key}/agents`);
  await menu(page, "Model for Coder").selectOption("haiku");
  await expect.poll(async () => (await shop.agent("coder")).profile?.model).toBe("haiku");
  await expect.poll(() => page.getByRole("switch", { name: "Coder" }).isDisabled()).toBe(true);
});

test("a provisioner's token gets one sentence, in the console and in an element", async ({
  page,
  reins,
  shop,
  visit,
  embed,
}) => {
  const sentence = "A PROVISIONER token can't read settings.";
  const { secret } = await mintToken(reins, { role: "PROVISIONER", projects: [shop.key] });
  await page.goto(reins.url);
  await page.getByLabel("Token").fill(secret);
  await page.keyboard.press("Enter");
  await expectText(page.getByRole("alert"), sentence);
  await page.getByLabel("Token").waitFor();

  await visit("tokens");
  await title(page, "Tokens").waitFor();
  await page.goto(`${reins.url}/#token=${secret}`);
  await page.getByText(sentence).waitFor();
  await title(page, "Tokens").waitFor();

  const errors = await recordEvents(page, "reins-error");
  await embed(`<reins-agent-profiles project="${shop.key}" token="${secret}"></reins-agent-profiles>`);
  await expectText(page.getByRole("alert"), sentence);
  expect(await page.getByRole("button").count()).toBe(0);
  await expect
    .poll(() => errors)
    .toEqual([{ code: "FORBIDDEN", message: expect.stringContaining(sentence) }]);
});
