import { expect } from "vitest";
import { openTab, test, title } from "../../../test/console.ts";
import { press } from "../../../test/editors.ts";
import { expectText, menu } from "../../../test/page-helpers.ts";
import { mintToken } from "../../../test/tokens.ts";

test("takes the token out of the address, remembers it, and forgets it at sign-out", async ({
  page,
  reins,
}) => {
  await page.goto(`${reins.url}/#token=${reins.token}`);
  await page.getByRole("button", { name: "Sign out" }).waitFor();
  expect(page.url()).toBe(`${reins.url}/#/`);

  await page.reload();
  await press(page, "Sign out");
  await page.reload();
  await title(page, "Sign in to Reins").waitFor();
});

test("says that a token is wrong, and opens the bookmarked page with the right one", async ({
  page,
  reins,
  shop,
}) => {
  await page.goto(`${reins.url}/#/projects/${shop.key}/lists/inbox/defaults`);
  await page.getByLabel("Token").fill("wrong");
  await page.keyboard.press("Enter");
  await expectText(page.getByRole("alert"), "Reins didn't accept the token.");
  await page.evaluate(() => (document.documentElement.lang = "de"));
  await expectText(page.getByRole("alert"), "Reins hat das Token abgelehnt.");
  await page.evaluate(() => (document.documentElement.lang = "en"));

  await page.getByLabel("Token").fill(` ${reins.token} `);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "List defaults" }).waitFor();
  expect(await page.title()).toBe("Defaults · Inbox · Reins");
});

test("a link with a wrong token keeps the session and its page, and one with a good token replaces it", async ({
  page,
  reins,
  visit,
}) => {
  await visit("catalog");
  await title(page, "Catalog").waitFor();
  await page.goto(`${reins.url}/#token=wrong`);
  await page.getByText("Reins refused the token in that link.").waitFor();
  expect(page.url()).toBe(`${reins.url}/#/catalog`);

  await page.goto("about:blank");
  await page.goto(`${reins.url}/#token=wrong`);
  await page.getByText("Reins refused the token in that link.").waitFor();
  await page.getByRole("link", { name: "Tokens" }).waitFor();

  await visit("", (await mintToken(reins, { name: "Somebody else" })).secret);
  await page.getByText("Somebody else").waitFor();
});

test("follows a change of the page's language", async ({ page, visit }) => {
  await visit("defaults");
  await menu(page, "Model").waitFor();
  await page.evaluate(() => (document.documentElement.lang = "de"));
  await title(page, "Globale Vorgaben").waitFor();
  await menu(page, "Modell").waitFor();
  await press(page, "Abmelden");
  await press(page, "Anmelden");
  await expectText(page.getByRole("alert"), "Fügen Sie ein Token ein.");
});

test("signs out whoever's token is revoked, and says so", async ({ page, reins, visit }) => {
  const token = await mintToken(reins);
  await visit("catalog", token.secret);
  await page.getByText("Writes the code.").waitFor();
  await token.revoke();
  await title(page, "Sign in to Reins").waitFor();
  await expectText(page.getByRole("alert"), "ended");
});

test("follows the system's theme until one is chosen, which other tabs and later visits keep", async ({
  page,
  visit,
}) => {
  const isDark = (tab = page) =>
    tab.getByRole("heading", { name: "Effective config" }).evaluate((heading) => {
      const [red] = getComputedStyle(heading).color.match(/\d+/g) ?? [];
      return Number(red) > 128;
    });
  await visit("defaults");
  expect(await isDark()).toBe(false);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await isDark()).toBe(true);
  await page.getByRole("radio", { name: "Light" }).check();
  expect(await isDark()).toBe(false);

  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await otherTab.getByRole("radio", { name: "Light", checked: true }).press("ArrowRight");
  await page.getByRole("radio", { name: "Dark", checked: true }).waitFor();
  await otherTab.reload();
  expect([await isDark(), await isDark(otherTab)]).toEqual([true, true]);
});

test("speaks the browser's language", async ({ browser, reins, shop }) => {
  const page = await browser.newPage({ locale: "de-CH" });
  await page.goto(`${reins.url}/#token=${reins.token}`);
  await page.getByRole("link", { name: "Projekte", exact: true }).click();
  await expectText(page.getByRole("listitem").filter({ hasText: shop.key }), "1 Liste · 2 Aufgaben");
  await page.getByRole("link", { name: "Globale Vorgaben" }).click();
  await menu(page, "Modell").waitFor();
  await page.close();
});

test("works in a browser that denies storage", async ({ page, reins }) => {
  await page.addInitScript(
    `Object.defineProperty(window, "localStorage", { get() { throw new Error("Denied"); } })`,
  );
  await page.goto(`${reins.url}/#token=${reins.token}`);
  await page.waitForURL(`${reins.url}/#/`);
  await page.goto(`${reins.url}/#/catalog`);
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByText("Writes the code.").waitFor();
});

test("the keyboard skips the navigation, stays on a tab, and starts a new page at its title", async ({
  page,
  shop,
  visit,
}) => {
  const focused = page.locator(":is(h1, a, button):focus");
  await visit(`projects/${shop.key}`);
  await page.reload();
  await title(page, "Shop").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await focused.innerText()).toBe("Shop");

  await openTab(page, "Tasks");
  await page.getByRole("link", { name: "one", exact: true }).waitFor();
  expect(await focused.innerText()).toBe("Tasks");
  await page.getByRole("link", { name: "one", exact: true }).press("Enter");
  await title(page, "one").and(focused).waitFor();
});

test("folds the navigation away on a phone", async ({ page, visit }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await visit("runs");
  await press(page, "Menu");
  await page.getByRole("link", { name: "Catalog" }).click();
  await title(page, "Catalog").waitFor();
  expect(await page.getByRole("link", { name: "Catalog" }).count()).toBe(0);
});

test("points at agent files that don't load", async ({ page, reins, visit }) => {
  await visit("");
  await reins.writeAgent("broken.md", "---\nname: Broken\ncontract: [\n");
  await page.getByRole("link", { name: "Catalog Problems:" }).click();
  await page.getByText("broken.md").first().waitFor();
});

test("works behind a path prefix", async ({ page, reins, shop }) => {
  const paths: string[] = [];
  await page.route("**/*", async (route) => {
    const { pathname } = new URL(route.request().url());
    paths.push(pathname);
    await route.fulfill({
      response: await route.fetch({ url: reins.url + pathname.replace("/tools/reins", "") }),
    });
  });
  await page.goto(`${reins.url}/tools/reins/#token=${reins.token}`);
  await page.getByRole("link", { name: "Projects", exact: true }).click();
  await page.getByRole("listitem").filter({ hasText: shop.key }).getByRole("link").click();
  await page.getByRole("link", { name: "Inbox" }).waitFor();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  expect(paths.filter((path) => !path.startsWith("/tools/reins/"))).toEqual([]);
});
