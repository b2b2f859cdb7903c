import { expect } from "vitest";
import { scriptTag, test } from "../../../test/fixtures.ts";
import { expectText, menu, setAttribute } from "../../../test/page-helpers.ts";

test.for([
  ["de-CH", "Globale Vorgaben"],
  ["fr", "Réglages globaux"],
  ["it", "Impostazioni globali"],
  ["ja", "Global defaults"],
] as const)("with the locale %s, the title is %s", async ([locale, title], { page, embed }) => {
  await embed("<reins-defaults></reins-defaults>");
  await menu(page, "Model").waitFor();
  await setAttribute(page.locator("reins-provider"), "locale", locale);
  await expectText(page.getByRole("heading", { level: 2 }), title);
});

test("an element's own token beats the provider's", async ({ page, embed }) => {
  await embed(`<reins-defaults token="wrong"></reins-defaults>`);
  await expectText(page.getByRole("alert"), "Reins didn't accept the token.");
  expect(await page.getByRole("combobox").count()).toBe(0);
});

test("says that a token is missing, and loads once there is one", async ({ page, host, reins }) => {
  await page.goto(
    host.pageWith(`${scriptTag(reins)}<reins-provider><reins-defaults></reins-defaults></reins-provider>`),
  );
  await expectText(page.getByRole("alert"), "No token was given.");

  await setAttribute(page.locator("reins-provider"), "token", reins.token);
  await menu(page, "Model").waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("names an endpoint that doesn't answer", async ({ page, embed, reins }) => {
  await embed("<reins-defaults></reins-defaults>");
  await setAttribute(page.locator("reins-provider"), "endpoint", `${reins.url}/elsewhere`);
  await expectText(page.getByRole("alert"), `Can't reach Reins at ${reins.url}/elsewhere.`);
});
