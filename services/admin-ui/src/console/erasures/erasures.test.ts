import type { Reins } from "@reins/testkit";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { act, dialog, row, test, title } from "../../../test/console.ts";
import { box, press } from "../../../test/editors.ts";
import { expectAccessible } from "../../../test/expect-accessible.ts";
import { expectText, instructions, menu } from "../../../test/page-helpers.ts";
import { recordRuns, runNames } from "../../../test/recorded-runs.ts";

const confirmation = (page: Page) => page.getByRole("textbox", { name: /^To confirm/ });

async function projectsWithRunsOf(reins: Reins, subject: string): Promise<(string | null)[]> {
  const query = "query($subject: String) { runs(subject: $subject) { nodes { projectKey } } }";
  const { runs } = await reins.query(query, { subject });
  return runs.nodes.map(({ projectKey }: { projectKey: string | null }) => projectKey);
}

async function confirm(page: Page, name: string): Promise<void> {
  await confirmation(page).fill(name);
  await press(page, "Erase for good");
  await dialog(page).waitFor({ state: "hidden" });
}

test("erases a person in one project and then in all, and keeps the subject nowhere", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  const subject = "ann-4711";
  await recordRuns(reins, { project: shop.key }, [
    { subject },
    { subject },
    { subject: "bob", title: "Bob's" },
  ]);
  await recordRuns(reins, {}, [{ subject }]);
  await visit(`runs?subject=${subject}`);
  await page.goto(`${reins.url}/#/projects/${shop.key}/runs?subject=${subject}`);
  await title(page, "Shop").waitFor();
  await press(page, "Erase this person…");
  await press(page, "Count what would go");
  await expectText(dialog(page), "Runs\n2");
  await expectText(dialog(page), "Earlier backups");
  await expectAccessible(page);

  for (const typed of ["", "ANN-4711"]) {
    await confirmation(page).fill(typed);
    await page.keyboard.press("Enter");
    await dialog(page).getByRole("button", { name: "Erase for good", disabled: true }).waitFor();
  }
  expect(await projectsWithRunsOf(reins, subject)).toHaveLength(3);
  await confirm(page, subject);
  await expect.poll(() => runNames(page)).toEqual(["Bob's"]);
  expect(await projectsWithRunsOf(reins, subject)).toEqual([null]);
  expect(await page.getByRole("searchbox").inputValue()).toBe("");
  expect(await page.getByText(subject).count()).toBe(0);
  expect(await page.evaluate("JSON.stringify([location.href, localStorage, sessionStorage])")).not.toContain(
    subject,
  );
  await page.goBack();
  await page.waitForURL(`${reins.url}/#/runs`);

  await page.getByRole("link", { name: "Erasures" }).click();
  await expectText(row(page, `A person, in ${shop.key}`), "2 runs");
  await press(page, "Erase a person…");
  await box(page, "Subject").fill(` ${subject} `);
  await page.keyboard.press("Enter");
  await expectText(dialog(page), `Erase “${subject}” in all projects?`);
  await confirm(page, subject);
  await expectText(row(page, "A person, in all projects"), "Done");
  await page.getByText("Runs are kept until they are erased.").waitFor();
  expect(await projectsWithRunsOf(reins, subject)).toEqual([]);
  await expectAccessible(page);
});

test("erases a deleted project, whose commit can't be reverted", async ({ page, reins, shop, visit }) => {
  await recordRuns(reins, { project: shop.key }, [{}, {}, {}]);
  await shop.remove();
  await visit("erasures");
  await press(page, "Erase a project…");
  await box(page, "Project key").fill("never-was");
  await page.keyboard.press("Enter");
  await expectText(dialog(page).getByRole("alert"), "No project has or had this key");
  await box(page, "Project key").fill(shop.key);
  await page.keyboard.press("Enter");
  await expectText(dialog(page), "Runs\n3");
  await confirm(page, shop.key);
  await expectText(row(page, `Project ${shop.key}`), "Done");

  await page.getByRole("link", { name: `Project ${shop.key}` }).click();
  const newest = page.getByRole("listitem", { name: /^Change #/ }).first();
  async function expectErasureOnTop(): Promise<void> {
    await expectText(newest, `Project erased\n${shop.key} · Runs: 3`);
    expect(await newest.getByRole("button", { name: "Revert" }).count()).toBe(0);
  }
  await expectErasureOnTop();
  await press(page, "Show all changes");
  const ofAgents = page.getByRole("listitem", { name: "Change #1", exact: true });
  await ofAgents.waitFor();
  await expectErasureOnTop();
  await page.getByRole("button", { name: "Filters" }).click();
  await menu(page, "Kind").selectOption("Project");
  await ofAgents.waitFor({ state: "detached" });
  await expectErasureOnTop();
});

test("erasing a project from its page drops what was typed there", async ({ page, shop, visit }) => {
  await visit(`projects/${shop.key}/defaults`);
  await instructions(page).fill("Her address is…");
  await act(page, "Shop", "Erase…");
  await press(page, "Count what would go");
  await confirm(page, shop.key);
  await title(page, "Erasures").waitFor();
  await row(page, `Project ${shop.key}`).waitFor();
  expect(await page.getByText("aren't saved").count()).toBe(0);
  await page.locator(`nav [href$="${shop.key}"]`).waitFor({ state: "detached" });
});
