import { expect } from "vitest";
import { cascadeRow } from "../../../test/cascade-table.ts";
import { act, add, openTab, row, test, title } from "../../../test/console.ts";
import { press } from "../../../test/editors.ts";
import { expectAccessible } from "../../../test/expect-accessible.ts";
import { expectChosen, expectText, menu } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";
import { mintToken } from "../../../test/tokens.ts";

// These need a server with no project, so each deletes what it adds.

test("someone who can't add a project is told who can", async ({ page, reins, visit }) => {
  await visit("", (await mintToken(reins)).secret);
  await expectText(page.getByRole("main"), "An administrator can add one");
  expect(await page.getByRole("main").getByRole("button").count()).toBe(0);
});

test("the sample project shows the cascade with this server's agents, and goes without a trace", async ({
  page,
  reins,
  visit,
}) => {
  await visit("");
  await title(page, "Welcome to Reins").waitFor();
  await expectAccessible(page);
  await press(page, "Try a sample project");
  await title(page, "Fix the typo in the receipt").waitFor();
  await expectChosen(menu(page, "Agent"), "(inherit: Coder)");
  await expect
    .poll(() => cascadeRow(page, "Model"))
    .toEqual(["Project: sonnet (Overridden)", "List: opus (Overridden)", "Task: haiku (Used)"]);

  await page.getByRole("link", { name: "Projects" }).first().click();
  await act(page, "Sample shop", "Delete…");
  await press(page, "Delete project");
  await title(page, "Welcome to Reins").waitFor();
  expect(await reins.query("{ globalOverride { model } profiles { totalCount } }")).toEqual({
    globalOverride: null,
    profiles: { totalCount: 0 },
  });
});

test("a newcomer sets a model on a list, and the task follows in a subscription and another tab", async ({
  page,
  reins,
  visit,
  onTestFinished,
}) => {
  onTestFinished(() => write(reins, "deleteProject", { key: "web-shop", force: true }));
  await visit("");
  await add(page, "project", "Web shop");
  await add(page, "list", "Bug fixes");
  await add(page, "task", "Fix the cart");
  await title(page, "Fix the cart").waitFor();

  const subscription = reins.subscribe(
    `subscription { effectiveConfig(project: "web-shop", task: "fix-the-cart") { model } }`,
  );
  expect(await subscription.next()).toEqual({ effectiveConfig: { model: null } });
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await expectChosen(menu(otherTab, "Model"), "(not set)");

  await page.getByRole("link", { name: "Bug fixes" }).click();
  await openTab(page, "Defaults");
  await menu(page, "Model").selectOption("opus");
  await press(page, "Save");

  expect(await subscription.next()).toEqual({ effectiveConfig: { model: "opus" } });
  await expectChosen(menu(otherTab, "Model"), "(inherit: opus)");
  await expect.poll(() => cascadeRow(otherTab, "Model")).toEqual(["List: opus (Used)"]);
  await openTab(page, "Tasks");
  await expectText(row(page, "Fix the cart"), "opus");
});
