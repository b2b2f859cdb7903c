import type { Page } from "playwright-core";
import { expect } from "vitest";
import { box, press } from "../../test/editors.ts";
import { scriptTag, test } from "../../test/fixtures.ts";
import { expectText, instructions, setAttribute } from "../../test/page-helpers.ts";
import { write } from "../../test/shop.ts";
import { mintToken } from "../../test/tokens.ts";

const useToken = (page: Page, token: string) => setAttribute(page.locator("reins-provider"), "token", token);

test("a draft stays with its person, through a new token and past someone else's", async ({
  page,
  host,
  reins,
}) => {
  await write(reins, "setGlobalOverride", { instructions: "Hidden." });
  const mint = async (input: Record<string, unknown>) => (await mintToken(reins, input)).secret;
  const markup = `<reins-provider token="${await mint({ person: "1" })}"><reins-defaults></reins-defaults></reins-provider>`;
  await page.goto(host.pageWith(scriptTag(reins) + markup));
  await instructions(page).press("End");
  await page.keyboard.type(" Mine.");

  await useToken(page, await mint({ person: "2", hidePrompts: true }));
  await expect.poll(() => instructions(page).getAttribute("placeholder")).toContain("idden");
  expect(await instructions(page).inputValue()).toBe("");
  expect(await page.getByText("Unsaved").count()).toBe(0);

  await useToken(page, await mint({ person: "1", name: "Renamed" }));
  await expect.poll(() => instructions(page).inputValue()).toBe("Hidden. Mine.");
  await press(page, "Save");
  const last = "{ history(first: 1) { nodes { actor } } globalOverride { instructions } }";
  await expect
    .poll(() => reins.query(last))
    .toEqual({
      history: { nodes: [{ actor: "Renamed" }] },
      globalOverride: { instructions: "Hidden. Mine." },
    });
});

test("a save whose token was refused isn't sent again with someone else's", async ({
  page,
  host,
  reins,
  shop,
}) => {
  // With a socket that never connects, only the save can notice the change of token.
  await page.routeWebSocket(/graphql/, () => undefined);
  const first = await mintToken(reins, { name: "First" });
  await page.exposeFunction("askBackend", async () => (await mintToken(reins, { name: "Second" })).secret);
  const editor = `<reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`;
  await page.goto(host.pageWith(`<reins-provider token="${first.secret}">${editor}</reins-provider>`));
  await page.evaluate(`void (document.querySelector("reins-provider").getToken = askBackend)`);
  await page.evaluate(`import("${reins.url}/elements/reins.js")`);
  await instructions(page).waitFor();

  await first.revoke();
  await instructions(page).fill("First's");
  await expect.poll(() => instructions(page).inputValue()).toBe("");
  await page.getByRole("combobox", { name: "Model" }).selectOption("opus");
  await expect.poll(() => shop.taskOverride()).toMatchObject({ model: "opus", instructions: null });

  await useToken(page, (await mintToken(reins, { name: "First" })).secret);
  await expectText(page.getByRole("alert"), "Changes that you made here earlier aren't saved.");
  expect(await instructions(page).inputValue()).toBe("First's");
  expect(await shop.taskOverride()).toMatchObject({ instructions: null });
});

test("a dialog stays open for a refreshed token, and closes for another person", async ({
  page,
  host,
  reins,
}) => {
  const mint = async (person: string) => (await mintToken(reins, { person })).secret;
  const markup = `<reins-provider token="${await mint("1")}"><reins-profiles></reins-profiles></reins-provider>`;
  await page.goto(host.pageWith(scriptTag(reins) + markup));
  await press(page, "New profile");
  await box(page, "Name").fill("Private");

  const refreshed = await mint("1");
  // The rows are read once the token's holder is known.
  const checked = page.waitForRequest(
    (it) => !!it.postData()?.includes("ProfileRows") && it.headers().authorization === `Bearer ${refreshed}`,
  );
  await useToken(page, refreshed);
  await checked;
  expect(await box(page, "Name").inputValue()).toBe("Private");

  await useToken(page, await mint("2"));
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await press(page, "New profile");
  expect(await box(page, "Name").inputValue()).toBe("");
});

test("a token that can't be checked isn't shown the last person's draft", async ({ page, embed, reins }) => {
  await embed("<reins-defaults></reins-defaults>");
  await instructions(page).fill("Private");
  await useToken(page, "someone-elses");
  await instructions(page).waitFor({ state: "detached" });
  await useToken(page, reins.token);
  await expect.poll(() => instructions(page).inputValue()).toBe("Private");
});

test("a dialog that is first opened after a change of person stays open", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await shop.write("setListOverride", { list: "inbox", model: "opus" });
  await embed(`<reins-history project="${shop.key}"></reins-history>`);
  const revert = page.getByRole("button", { name: /^Revert/ }).first();
  const before = await revert.elementHandle();
  await useToken(page, (await mintToken(reins, { person: "2" })).secret);
  await before?.waitForElementState("hidden");
  await revert.click();
  await expectText(page.getByRole("dialog"), "opus");
});
