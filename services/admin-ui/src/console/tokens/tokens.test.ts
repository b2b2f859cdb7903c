import { expect } from "vitest";
import { clipboard, dialog, row, test } from "../../../test/console.ts";
import { box, press } from "../../../test/editors.ts";
import { expectText, menu } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";
import { mintToken, viewerOf } from "../../../test/tokens.ts";

const DAY_MS = 86_400_000;

test("creates a limited token, shows its secret once, and revokes it", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  await visit("tokens");
  await press(page, "Create token");
  await box(page, "Name").fill("<b>Support</b> page");
  await box(page, "Person (optional)").fill("u-7");
  await menu(page, "Role").selectOption("Viewer");
  await menu(page, "Projects").selectOption("Chosen projects");
  await press(dialog(page), "Create token");
  await expectText(page.getByRole("alert"), "Tick at least one project");
  await page.getByRole("checkbox", { name: "Shop" }).check();
  await page.getByRole("switch", { name: "Hide prompts" }).check();
  await menu(page, "Expires after").selectOption("7 days");
  await press(dialog(page), "Create token");

  await press(page, "Copy");
  await expectText(dialog(page).getByRole("status"), "Copied");
  const secret = await clipboard(page);
  expect(await box(page, "Token").inputValue()).toBe(secret);
  const { expiresAt, ...viewer } = await viewerOf(reins, secret);
  expect(viewer).toEqual({
    name: "<b>Support</b> page",
    role: "VIEWER",
    projects: [shop.key],
    hidePrompts: true,
  });
  expect(Math.round((Date.parse(expiresAt) - Date.now()) / DAY_MS)).toBe(7);

  await page.keyboard.press("Escape");
  await page.locator("textarea").waitFor({ state: "detached" });
  const itsRow = row(page, "<b>Support</b> page");
  await expectText(itsRow, `Person: u-7 · Only ${shop.key}`);
  await press(itsRow, "Revoke…");
  await press(dialog(page), "Revoke");
  await expectText(itsRow, "Revoked");
  expect(await viewerOf(reins, secret)).toBeUndefined();
});

test("an admin token takes no limits, whatever was chosen before", async ({ page, reins, visit }) => {
  await visit("tokens");
  await press(page, "Create token");
  await box(page, "Name").fill("Deploys");
  await page.getByRole("switch", { name: "Hide prompts" }).check();
  await menu(page, "Projects").selectOption("Chosen projects");
  await menu(page, "Role").selectOption("Admin");
  await menu(page, "Expires after").selectOption("Never");
  await press(dialog(page), "Create token");
  expect(await viewerOf(reins, await box(page, "Token").inputValue())).toEqual({
    name: "Deploys",
    role: "ADMIN",
    projects: null,
    hidePrompts: false,
    expiresAt: null,
  });
});

test("shows a token that was made elsewhere at once", async ({ page, reins, visit }) => {
  await mintToken(reins, { name: "Earlier" });
  await visit("tokens");
  await row(page, "Earlier").waitFor();
  await mintToken(reins, { name: "Nightly worker", role: "RUNNER" });
  await expectText(row(page, "Nightly worker"), "Never expires");
});

test("searches and filters the tokens, and a reload keeps that", async ({ page, reins, shop, visit }) => {
  await mintToken(reins, { name: "Zoë's page", person: "staff-1", projects: [shop.key] });
  await mintToken(reins, { name: "Zoë's worker", person: "staff-1", role: "RUNNER" });
  await (await mintToken(reins, { name: "Max", person: "staff-2" })).revoke();
  const expectRows = (...names: string[]) =>
    expect.poll(() => page.locator(".row .label").allInnerTexts()).toEqual(names);
  await visit("tokens");
  await page.getByRole("searchbox").fill("staff");
  await expectRows("Max", "Zoë's worker", "Zoë's page");
  await menu(page, "Filter by state").selectOption("Active");
  await expectRows("Zoë's worker", "Zoë's page");
  await menu(page, "Filter by project").selectOption(shop.key);
  await page.reload();
  await expectRows("Zoë's page");
  await menu(page, "Filter by role").selectOption("Runner");
  await page.getByText("Nothing matches").waitFor();
});

test("the copied embed edits that project alone, in another site's page", async ({
  page,
  reins,
  host,
  visit,
}) => {
  const project = `"><b>&amp; café 😀`;
  await write(reins, "saveProject", { key: project });
  await visit(`projects/${encodeURIComponent(project)}`);
  await press(page, "Copy embed…");
  await press(page, "Create and copy");
  await expectText(dialog(page).getByRole("status"), "Copied");
  const lines = await clipboard(page);
  expect(lines.split("\n")).toHaveLength(2);
  expect(await viewerOf(reins, /token="(.+)"/.exec(lines)?.[1] ?? "")).toMatchObject({
    role: "EDITOR",
    projects: [project],
  });

  await page.goto(host.pageWith(lines));
  await page.getByRole("switch", { name: "Coder" }).uncheck();
  const query = `query($project: ID!) { effectiveConfig(project: $project, blueprint: "coder") { enabled } }`;
  await expect.poll(() => reins.query(query, { project })).toEqual({ effectiveConfig: { enabled: false } });
});

test("without a clipboard, as over plain HTTP, the embed can be copied by hand", async ({
  page,
  shop,
  visit,
}) => {
  await page.addInitScript("delete Navigator.prototype.clipboard");
  await visit(`projects/${shop.key}`);
  await press(page, "Copy embed…");
  await menu(page, "Shows").selectOption("Runs");
  await press(page, "Create and copy");
  await expectText(dialog(page).getByRole("status"), "copy it yourself");
  expect(await box(page, "HTML").inputValue()).toContain(`<reins-runs project="${shop.key}" token="`);
});

test("shows a field's error at that field, in view, until it is mended", async ({ page, visit }) => {
  await page.setViewportSize({ width: 360, height: 420 });
  await visit("tokens");
  await press(page, "Create token");
  await menu(page, "Expires after").selectOption("Never");
  await press(dialog(page), "Create token");
  await box(page, "Name").and(page.locator(":focus[aria-invalid=true]")).waitFor();
  const error = dialog(page).getByRole("alert");
  await expectText(error, "Fill in this field.");
  const shareInView = await error.evaluate(
    (text) =>
      new Promise((resolve) =>
        new IntersectionObserver(([seen]) => resolve(seen?.intersectionRatio)).observe(text),
      ),
  );
  expect(shareInView).toBeCloseTo(1);
  await page.keyboard.type("A");
  await error.waitFor({ state: "detached" });
});
