import type { Page } from "playwright-core";
import { expect } from "vitest";
import { test } from "../../test/fixtures.ts";
import {
  accessibilityViolations,
  expectChosen,
  expectText,
  menu,
  overflowsSideways,
} from "../../test/page-helpers.ts";
import { write } from "../../test/shop.ts";

const title = (page: Page, name: string) => page.getByRole("heading", { level: 1, name, exact: true });

async function add(page: Page, label: string, name: string): Promise<void> {
  await page.getByRole("textbox", { name: label }).fill(name);
  await page.keyboard.press("Enter");
}

test("a newcomer sets a model on a list, and the task follows in a query, a subscription and another tab", async ({
  page,
  reins,
}) => {
  await page.goto(`${reins.url}/#token=${reins.token}`);
  await title(page, "Welcome to Reins").waitFor();
  await add(page, "Project name", "Web shop");
  await add(page, "List name", "Bug fixes");
  await add(page, "Task title", "Fix the cart");
  await page.getByRole("link", { name: "Fix the cart" }).waitFor();

  const config = `{ effectiveConfig(project: "web-shop", task: "fix-the-cart") { model } }`;
  const subscription = reins.subscribe(`subscription ${config}`);
  expect(await subscription.next()).toEqual({ effectiveConfig: { model: null } });
  const otherTab = await page.context().newPage();
  await otherTab.goto(`${reins.url}/#/projects/web-shop/tasks/fix-the-cart`);
  await expectText(otherTab.getByRole("status", { name: "Model" }), "No model set");

  await menu(page, "Model").selectOption("opus");

  expect(await subscription.next()).toEqual({ effectiveConfig: { model: "opus" } });
  expect(await reins.query(config)).toEqual({ effectiveConfig: { model: "opus" } });
  await expectText(page.getByRole("link", { name: "Fix the cart" }), "opus");
  await expectText(otherTab.getByRole("status", { name: "Model" }), "opus");
  await expectChosen(menu(otherTab, "Model"), "(inherit: opus)");
});

test("takes the token out of the address, remembers it, and forgets it at sign-out", async ({
  page,
  reins,
}) => {
  await page.goto(`${reins.url}/#token=${reins.token}`);
  await page.getByRole("button", { name: "Sign out" }).waitFor();
  expect(page.url()).toBe(`${reins.url}/#/`);

  await page.reload();
  await page.getByRole("button", { name: "Sign out" }).click();
  await page.reload();
  await title(page, "Sign in to Reins").waitFor();
});

test("says that a token is wrong, and opens the bookmarked page with the right one", async ({
  page,
  reins,
  shop,
}) => {
  await page.goto(`${reins.url}/#/projects/${shop.key}/lists/inbox`);
  await page.getByLabel("Token").fill("wrong");
  await page.keyboard.press("Enter");
  await expectText(page.getByRole("alert"), "Reins didn't accept the token.");

  await page.getByLabel("Token").fill(reins.token);
  await page.keyboard.press("Enter");
  await title(page, "Inbox").waitFor();
});

test("explains a task's config layer by layer, with a query that gives the same", async ({
  page,
  reins,
  shop,
}) => {
  await write(reins, "setGlobalOverride", { model: "sonnet" });
  await shop.write("setListOverride", {
    list: "inbox",
    agent: { blueprint: "critic" },
    instructions: "Be <b>kind</b>.",
  });
  await shop.write("setTaskOverride", { task: "one", model: "haiku" });
  await shop.write("setAgentEnabled", { blueprint: "critic", enabled: false });
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${reins.url}/#token=${reins.token}`);
  await page.goto(`${reins.url}/#/projects/${shop.key}/tasks/one`);
  const rows = async (name: string) =>
    (await page.getByRole("list", { name }).getByRole("listitem").allInnerTexts()).map((row) =>
      row.replace(/\s+/g, " "),
    );

  await expectText(page.getByRole("alert"), "switched off");
  expect(await rows("Model by layer")).toEqual([
    "Global sonnet Overridden",
    "Project –",
    "Agent opus Overridden",
    "List –",
    "Task haiku Used",
  ]);
  expect(await rows("Prompt")).toEqual(["Agent You review.", "List Be <b>kind</b>."]);

  await page.getByText("Ask for it from your code").click();
  await page.getByRole("button", { name: "Copy query" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(await reins.query(copied)).toMatchObject({ effectiveConfig: { model: "haiku" } });
});

test("shortens a long part of the prompt until all of it is asked for", async ({ page, reins, shop }) => {
  await shop.write("setListOverride", { list: "inbox", instructions: `${"Go on. ".repeat(100)}The end.` });
  await page.goto(`${reins.url}/#token=${reins.token}`);
  await page.goto(`${reins.url}/#/projects/${shop.key}/tasks/one`);
  const prompt = page.getByRole("list", { name: "Prompt" });
  await expectText(prompt, "…");

  await page.getByRole("button", { name: "Show all" }).click();
  await expectText(prompt, "The end.");
});

test("refuses a key that is taken, and reaches one with odd characters", async ({ page, reins, shop }) => {
  await page.goto(`${reins.url}/#token=${reins.token}`);
  await page.goto(`${reins.url}/#/projects/${shop.key}`);
  await add(page, "List name", "INBOX");
  await expectText(page.getByRole("alert"), "The key “inbox” is taken.");
  expect(await shop.read(`list(key: "inbox") { name }`)).toEqual({ list: { name: "Inbox" } });

  await add(page, "Key", "a/b #1?");
  await title(page, "INBOX").waitFor();
  await page.reload();
  await title(page, "INBOX").waitFor();
});

test("shows the catalog's problems", async ({ page, reins }) => {
  await page.goto(`${reins.url}/#token=${reins.token}`);
  await reins.writeAgent("broken.md", "---\nname: Broken\ncontract: [\n");
  await expect
    .poll(async () => (await reins.query("{ catalogProblems { path } }")).catalogProblems)
    .not.toEqual([]);

  await page.getByRole("link", { name: "Catalog problems" }).click();
  await expectText(page.getByRole("main"), "broken.md");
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
  await page.getByRole("link", { name: shop.key }).waitFor();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  expect(paths.filter((path) => !path.startsWith("/tools/reins/"))).toEqual([]);
});

test.for(["light", "dark"] as const)(
  "every page fits 360 px and passes axe, %s",
  { timeout: 180_000 },
  async (colorScheme, { page, reins, shop }) => {
    await shop.write("setListOverride", {
      list: "inbox",
      agent: { blueprint: "critic" },
      model: "haiku",
      instructions: "Be kind.",
    });
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 800 });
    const project = `/projects/${shop.key}`;
    const pages: [address: string, lastToLoad: string][] = [
      ["/", "Paste the admin token"],
      [`token=${reins.token}`, "Add project"],
      [project, "Add list"],
      [`${project}/agents`, "Writes the code."],
      [`${project}/lists/inbox`, "Add task"],
      [`${project}/tasks/one`, "Inherited instructions"],
      ["/defaults", "No prompt yet."],
      ["/projects/nowhere", "There is no project"],
    ];
    for (const [address, lastToLoad] of pages) {
      await page.goto(`${reins.url}/#${address}`);
      await page.getByText(lastToLoad).waitFor();
      expect(await overflowsSideways(page), address).toBe(false);
      expect(await accessibilityViolations(page), address).toEqual([]);
    }
  },
);
