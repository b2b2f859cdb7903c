import { expect } from "vitest";
import { clipboard, test, title } from "../../../test/console.ts";
import { press } from "../../../test/editors.ts";
import { expectAccessible } from "../../../test/expect-accessible.ts";
import { expectText } from "../../../test/page-helpers.ts";
import { recordPastRuns } from "../../../test/past-runs.ts";
import { write } from "../../../test/shop.ts";

// This one needs a server with no run, so it comes first.
test("a site without runs says how to start one, and shows it once it is there", async ({
  page,
  clock,
  reins,
  visit,
}) => {
  const project = "Ann's shop";
  await write(reins, "saveProject", { key: project });
  await clock.install();
  await visit("");
  await press(page, "Copy");
  expect(await clipboard(page)).toBe(
    `export REINS_URL=${reins.url} REINS_TOKEN=…\nreins run --project 'Ann'\\''s shop' -- echo "My first run"`,
  );
  await expectAccessible(page);

  await recordPastRuns(reins, project, [{ at: Date.now() - 86_400_000 }]);
  await clock.fastForward(10_000);
  await page.getByRole("link", { name: "Coder: Runs 1" }).waitFor();
  await page.getByRole("link", { name: "See the prices" }).click();
  await title(page, "Models").waitFor();
});

test("a spike leads to its runs and to the change, and Back to the same view", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  await shop.write("saveProfile", {
    blueprint: "critic",
    instructions: "Be harsh.",
    note: "Harsher reviews",
  });
  const at = Date.now() - 5_000;
  await recordPastRuns(reins, shop.key, [
    { at, blueprint: "critic", outcome: "FAILED" },
    { at, blueprint: "critic" },
    { at, outcome: "FAILED" },
    { at: at - 2 * 86_400_000, blueprint: "critic", outcome: "FAILED" },
  ]);
  await visit(`?project=${shop.key}`);
  await page.getByRole("radio", { name: "7 days" }).check();
  await page.getByRole("button", { name: "Critic", exact: true }).click();
  const address = `${reins.url}/#/?project=${shop.key}&range=7d&blueprint=critic&by=version`;
  await page.waitForURL(address);
  await page.getByRole("link", { name: "Critic v1: Runs 3" }).waitFor();

  const failures = page.locator("[part=chart]").nth(1);
  await failures.getByRole("link", { name: "Total 1 (50%)" }).click();
  await title(page, "Runs").waitFor();
  await expect.poll(() => page.locator("reins-runs [part~=row]").count()).toBe(1);

  await page.goBack();
  expect(page.url()).toBe(address);
  await failures.getByLabel("Harsher reviews").hover();
  await failures.getByRole("listitem").getByText("Harsher reviews").click();
  await title(page, "History").waitFor();
  await expectText(page.locator("reins-history [part~=row]"), "Be harsh.");
});
