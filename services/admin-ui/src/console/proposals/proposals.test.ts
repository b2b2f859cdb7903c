import { isLong } from "@reins/testkit";
import { expect } from "vitest";
import { dialog, openTab, row, title } from "../../../test/console.ts";
import { box, press } from "../../../test/editors.ts";
import { expectAccessible } from "../../../test/expect-accessible.ts";
import { expectText, menu } from "../../../test/page-helpers.ts";
import { test } from "../../../test/proposal-scene.ts";
import { write } from "../../../test/shop.ts";

test("an admin sets a project's rule, forces a release with a note, and finds both in the history", async ({
  page,
  shop,
  proposal,
  visit,
}) => {
  await proposal.write("setTrial", { percent: 25 });
  await visit(`projects/${shop.key}`);
  await openTab(page, "Proposals");
  await press(page, "Review rule…");
  await menu(page, "A change takes").selectOption("2 approvals");
  await press(page, "Save");
  await expectText(row(page, "Warmer answers"), "Needs 2 approvals");

  await page.getByRole("link", { name: "Warmer answers" }).click();
  await title(page, `Proposal ${proposal.number}`).waitFor();
  await press(page, "Release without approval…");
  await expectText(dialog(page), "Too few people or tasks have had runs");
  await press(dialog(page), "Release anyway");
  await expect.poll(() => box(page, "Why can't it wait?").getAttribute("aria-invalid")).toBe("true");
  await box(page, "Why can't it wait?").fill("Customers are waiting");
  await press(dialog(page), "Release anyway");

  await page.getByRole("link", { name: /^Show change/ }).click();
  await expectText(page.locator("[part=row]"), "Release without approval");
  await expectText(page.locator("[part=row]"), "Customers are waiting");
  await press(page, "Show all changes");
  const started = page.locator("[part=row]", { hasText: "Trial started" }).first();
  await expectText(started, "25%");
  expect(await started.getByRole("button", { name: "Revert" }).count()).toBe(0);
  await expectText(page.locator("[part=row]", { hasText: "Review rule" }).first(), "Approvals");
  await press(page, "Filters");
  await menu(page, "Kind").selectOption("Proposal");
  const steps = page.locator(".subject > .label");
  await expect
    .poll(() => steps.allInnerTexts())
    .toEqual(["Released", "Put on trial", "Changes edited", "Opened"]);
  await page
    .getByRole("link", { name: `Proposal ${proposal.number}` })
    .first()
    .click();
  await page.getByText("Released without its approvals").waitFor();
});

if (isLong)
  test("a wider trial is served in the projects that are ticked, and stopped", async ({
    page,
    reins,
    shop,
    visit,
  }) => {
    await write(reins, "saveProject", { key: shop.key, name: "Pilot customer" });
    const { saveProposal } = await reins.query(
      `mutation { saveProposal(input: { title: "Opus for all" }) { proposal { number } } }`,
    );
    const { number } = saveProposal.proposal;
    const trial = async () =>
      (await reins.query(`{ proposal(number: ${number}) { trial { projects percent end } } }`)).proposal
        .trial;
    await write(reins, "setGlobalOverride", { proposal: number, model: "opus" });
    await visit(`proposals/${number}`);
    await press(page, "Start a trial…");
    await menu(page, "Projects").selectOption("Chosen projects");
    await page.getByRole("checkbox", { name: "Pilot customer" }).check();
    await press(dialog(page), "Start the trial");
    await expect.poll(trial).toEqual({ projects: [shop.key], percent: 10, end: null });

    await press(page, "Stop the trial…");
    await press(dialog(page), "Stop the trial");
    await page.getByRole("heading", { name: "Last trial" }).waitFor();
    expect((await trial()).end).toBe("STOPPED");
  });

test("an admin sets and removes the global rule, and others only read it", async ({
  page,
  proposal,
  visit,
}) => {
  await visit("review-rules");
  await press(page, "Add a project's rule");
  await box(page, "Project key").fill("nowhere");
  await press(page, "Save");
  await expectText(dialog(page).getByRole("alert"), "nowhere");
  await page.keyboard.press("Escape");

  const rule = row(page, "Global rule");
  await press(rule, "Edit…");
  await menu(page, "A change takes").selectOption("1 approval");
  await page.getByRole("switch", { name: "Cover every project too" }).check();
  await expectAccessible(page);
  await press(page, "Save");
  await expectText(rule, "It covers every project too.");
  expect((await proposal.read("approvalsNeeded")).approvalsNeeded).toBe(1);
  await press(rule, "Edit…");
  await menu(page, "A change takes").selectOption("No review");
  await press(page, "Save");
  await expectText(rule, "No review");

  await visit("review-rules", proposal.reviewer);
  await expectText(rule, "No review");
  expect(await page.getByRole("main").getByRole("button").count()).toBe(0);
});
