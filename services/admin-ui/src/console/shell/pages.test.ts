import { isLong } from "@reins/testkit";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { act, add, dialog, row, test, title } from "../../../test/console.ts";
import { press } from "../../../test/editors.ts";
import { expectAccessible } from "../../../test/expect-accessible.ts";
import { expectText, menu } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";
import { mintToken } from "../../../test/tokens.ts";

const SLOW = { timeout: 300_000 };
const LONG = "Unbreakable".repeat(15);

/** Every page, with a text that shows once it has loaded. */
const everyPageOf = (project: string): [address: string, lastToLoad: string][] => [
  ["", "No finished run"],
  ["projects", "2 tasks"],
  [`projects/${project}`, "critic"],
  [`projects/${project}/tasks`, "Running"],
  [`projects/${project}/agents`, "Writes the code."],
  [`projects/${project}/profiles`, "Writes the code."],
  [`projects/${project}/defaults`, "Project defaults"],
  [`projects/${project}/runs`, "Critic"],
  [`projects/${project}/lists/inbox`, "Running"],
  [`projects/${project}/lists/inbox/defaults`, "You review."],
  [`projects/${project}/tasks/one`, "You review."],
  [`projects/${project}/lists/inbox/history`, "admin"],
  [`projects/${project}/proposals`, "No proposal is open"],
  ["proposals", "No proposal is open"],
  ["review-rules", "No review"],
  ["runs", "Critic"],
  ["history", "admin"],
  ["catalog", "Finds the flaws."],
  ["defaults", "Effective config"],
  ["profiles", "Global profiles"],
  ["snippets", "Not used"],
  ["snippets/tone", "Not used"],
  [`projects/${project}/snippets`, "Inherited"],
  ["models", "Named in"],
];

/** The short form leaves out those that only frame an element which another page, or its own test, shows too. */
const pagesOf = (project: string) =>
  everyPageOf(project).filter(
    ([address]) =>
      isLong || !/(runs|proposals|rules|profiles|defaults|\/history|agents|\/snippets|tone)$/.test(address),
  );

const ADMIN_PAGES = [
  ["tokens", "Only an admin token"],
  ["webhooks", "Only an admin token can see"],
  ["erasures", "Only an admin token can erase"],
] as const;

const scene = test.extend<{ project: string }>({
  async project({ reins, shop }, use) {
    await write(reins, "saveSnippet", { key: "tone", text: LONG, overridable: true });
    await shop.write("setListOverride", { list: "inbox", agent: { blueprint: "critic" }, model: LONG });
    await shop.write("saveTask", { key: "one", title: LONG });
    await shop.write("saveProfile", { blueprint: "coder" });
    await shop.write("startRun", { task: "two" });
    await use(shop.key);
  },
});

async function settled(page: Page, text: string): Promise<void> {
  await page.getByRole("main").getByText(text).filter({ visible: true }).first().waitFor();
  await expect.poll(() => page.getByRole("progressbar").count()).toBe(0);
}

scene("every page passes axe, and fits 360 px", SLOW, async ({ page, reins, project, visit }) => {
  await mintToken(reins, { name: LONG, projects: [project], hidePrompts: true, expiresInSeconds: 3600 });
  await (await mintToken(reins)).revoke();
  await page.goto(reins.url);
  await title(page, "Sign in to Reins").waitFor();
  await expectAccessible(page);

  await visit("");
  const more = [
    ["tokens", "Revoked"],
    ["webhooks", "Get an address"],
    ["erasures", "Nothing has been erased"],
    ["projects/nowhere", "There is no project"],
    ["nowhere", "Check the address"],
  ] as const;
  for (const [address, lastToLoad] of [...pagesOf(project), ...more]) {
    await page.goto(`${reins.url}/#/${address}`);
    await settled(page, lastToLoad);
    await expectAccessible(page);
  }
});

scene("every dialog passes axe, and fits 360 px", SLOW, async ({ page, project, visit }) => {
  const check = async (text: string): Promise<void> => {
    await expectText(dialog(page), text);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
  };
  await visit(`projects/${project}`);
  await add(page, "list", "Inbox");
  await check("is taken");
  await act(page, "Shop", "Delete…");
  await check("These go with it");
  await press(page, "Copy embed…");
  await press(page, "Create and copy");
  await check("Copied");

  await visit("tokens");
  await press(page, "Create token");
  await menu(page, "Projects").selectOption("Chosen projects");
  await check("Shop");

  await visit("models");
  await press(page, LONG);
  await press(row(page, LONG), "Retire…");
  await menu(page, "Replace with").selectOption("opus");
  await check("Changes");
  await expectAccessible(page);
});

scene(
  "a viewer of one project reads every page, and is offered no change",
  SLOW,
  async ({ page, reins, project, visit }) => {
    await write(reins, "saveProject", { key: "another", name: "Someone else's" });
    await visit(
      "",
      (await mintToken(reins, { role: "VIEWER", projects: [project], hidePrompts: false })).secret,
    );
    const main = page.getByRole("main");
    for (const [address, lastToLoad] of [...pagesOf(project), ...ADMIN_PAGES]) {
      await page.goto(`${reins.url}/#/${address}`);
      await settled(page, lastToLoad);
      const offers = main.getByRole("button", {
        name: /^(Add|New|Create|Copy embed|Erase|Price|Retire|Revert|Save)/,
      });
      expect(await offers.allInnerTexts(), address).toEqual([]);
      expect(
        await main
          .getByRole("alert")
          .filter({ hasText: /token|ADMIN/ })
          .allInnerTexts(),
        address,
      ).toEqual([]);
      expect(await page.getByText("Someone else's").count(), address).toBe(0);
    }
    expect(await page.getByRole("link", { name: /^(Tokens|Webhooks|Erasures)$/ }).count()).toBe(0);

    await page.goto(`${reins.url}/#/projects/${project}/lists/inbox`);
    await page.getByRole("button", { name: "Actions for two" }).click();
    expect(await page.getByRole("menuitem").allInnerTexts()).toEqual(["Ask for it from your code…"]);
  },
);

test("a page hides its element's title, but not that of the element's dialog", async ({ page, visit }) => {
  const clipOf = (name: string) =>
    page.getByRole("heading", { level: 2, name }).evaluate((it) => getComputedStyle(it).clipPath);
  await visit("profiles");
  await press(page, "New profile");
  expect([await clipOf("New profile"), await clipOf("Profiles")]).toEqual(["none", "inset(50%)"]);
});

test("an editor of one project changes its lists, but neither the project nor anything global", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  await visit(`projects/${shop.key}`, (await mintToken(reins, { projects: [shop.key] })).secret);
  await page.getByRole("button", { name: "Actions for Shop" }).click();
  expect(await page.getByRole("menuitem").allInnerTexts()).toEqual(["Ask for it from your code…"]);
  expect(await page.getByRole("button", { name: "Copy embed…" }).count()).toBe(0);
  await add(page, "list", "Ideas");
  await title(page, "Ideas").waitFor();

  await page.getByRole("link", { name: "Global defaults" }).click();
  await expectText(page.getByRole("main"), "Your token can read these, but not change them.");
  expect(await menu(page, "Model").isDisabled()).toBe(true);
});
