import { startReverseProxy } from "@reins/testkit";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { isThorough } from "../browser.ts";
import { test as base } from "../fixtures.ts";
import { expectChosen, expectText, menu, setAttribute } from "../page-helpers.ts";
import { recordRuns } from "../recorded-runs.ts";
import { write } from "../shop.ts";
import { mintToken } from "../tokens.ts";
import { startExample } from "./start-example.ts";

const test = base.extend<{ provisioner: string; portal: string }>({
  // One for all the tests, as the projects belong to the token that made them.
  provisioner: [
    async ({ reins }, use) => {
      await write(reins, "saveSnippet", { key: "tone-of-voice", text: "Write plainly.", overridable: true });
      await use((await mintToken(reins, { name: "Portal", role: "PROVISIONER" })).secret);
    },
    { scope: "file" },
  ],
  /** The address of a portal whose process has no token but the PROVISIONER. */
  async portal({ reins, provisioner }, use) {
    await use(
      await startExample("portal", ["--import", "tsx", "server.ts"], { url: reins.url, token: provisioner }),
    );
  },
});

const click = (page: Page, name: string) => page.getByRole("button", { name }).click();

test("each customer edits their own project, and sees neither the other's nor the prompts", async ({
  page,
  reins,
  portal,
  provisioner,
}) => {
  await page.goto(portal);
  await click(page, "Sign in as Bakery");
  await menu(page, "Model for Coder").selectOption("haiku");
  const modelIn = async (project: string) =>
    (await reins.query(`{ effectiveConfig(project: "${project}", blueprint: "coder") { model } }`))
      .effectiveConfig.model;
  await expect.poll(() => modelIn("bakery")).toBe("haiku");
  await page.getByRole("textbox", { name: "Tone of voice" }).pressSequentially("Warm");
  await page.locator("reins-snippets").getByRole("button", { name: "Save" }).click();
  await expect
    .poll(() => reins.query(`{ snippet(key: "tone-of-voice", project: "bakery") { text } }`))
    .toEqual({ snippet: { text: "Warm" } });
  expect(await page.content()).not.toContain(provisioner);
  const { history } = await reins.query(
    `{ history(project: "bakery", search: "bakery") { nodes { actor actorKind } } }`,
  );
  expect(history.nodes.toReversed()).toEqual([
    { actor: "Portal", actorKind: "TOKEN" },
    { actor: "Bakery", actorKind: "PERSON" },
    { actor: "Bakery", actorKind: "PERSON" },
  ]);

  await click(page, "Sign out");
  await click(page, "Sign in as Bike shop");
  await menu(page, "Model for Coder").selectOption("opus");
  await expect.poll(() => modelIn("bike-shop")).toBe("opus");
  await click(page, "Coder");
  await page.getByRole("listitem", { name: "Coder" }).getByRole("textbox").waitFor();
  expect(await page.getByText("You write").count()).toBe(0);

  await setAttribute(page.locator("reins-agent-profiles"), "project", "bakery");
  await expectText(page.getByRole("alert"), "There is no project “bakery”.");
});

if (isThorough)
  test("reaches a server behind a path prefix", async ({ page, reins, provisioner }) => {
    const proxy = await startReverseProxy({ prefix: "/reins" });
    onTestFinished(() => proxy.stop());
    proxy.target = reins.url;
    await page.goto(
      await startExample("portal", ["--import", "tsx", "server.ts"], { url: proxy.url, token: provisioner }),
    );
    await click(page, "Sign in as Bakery");
    await menu(page, "Model for Coder").waitFor();
  });

if (isThorough)
  test("a customer's statistics lead to their runs, and to the commit behind a marker", async ({
    page,
    reins,
    portal,
  }) => {
    await page.goto(portal);
    await click(page, "Sign in as Bakery");
    await page.getByText("No runs yet.").waitFor();
    const usage = [{ inputTokens: 1200, outputTokens: 300, cost: 0.01 }];
    await recordRuns(reins, { project: "bakery" }, [{ title: "A made-up run", usage }]);
    await page.reload();
    await page.getByRole("button", { name: /: Total \$0\.01$/ }).click();
    await page.locator("reins-runs").getByText("A made-up run").waitFor();
    expect(await page.evaluate(() => document.activeElement?.localName)).toBe("reins-runs");

    await write(reins, "setProjectOverride", { project: "bakery", model: "opus", note: "A dearer model" });
    await page.getByRole("button", { name: "A dearer model" }).first().focus();
    await page.getByText("A dearer model").first().click();
    const commits = page.getByRole("listitem", { name: /^Change #/ });
    await expectText(commits.first(), "A dearer model");
    expect(await commits.count()).toBe(1);
  });

if (isThorough)
  test("a revoked token is replaced while the customer is signed in, and signing out ends it in every tab", async ({
    page,
    reins,
    portal,
  }) => {
    await page.goto(portal);
    await click(page, "Sign in as Bakery");
    await menu(page, "Model for Critic").waitFor();
    for (const { id } of (await reins.query("{ tokens(role: EDITOR) { nodes { id } } }")).tokens.nodes)
      await reins.query(`mutation { revokeToken(input: { id: "${id}" }) { revision } }`);
    await menu(page, "Model for Critic").selectOption("haiku");

    const otherTab = await page.context().newPage();
    await otherTab.goto(page.url());
    await expectChosen(menu(otherTab, "Model for Critic"), "haiku");
    await click(page, "Sign out");
    await expectText(otherTab.getByRole("alert").first(), "Your access to these settings has ended.");
  });

// The last, as the project is gone afterwards.
test("a customer who is erased while signed in is told that their access has ended", async ({
  page,
  reins,
  portal,
}) => {
  await page.goto(portal);
  await click(page, "Sign in as Bike shop");
  await menu(page, "Model for Critic").waitFor();
  await write(reins, "eraseProject", { key: "bike-shop", confirm: "bike-shop" });
  await expectText(page.getByRole("alert").first(), "Your access to these settings has ended.");
});
