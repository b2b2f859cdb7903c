import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { dialog, holdPushes, row } from "../../../test/console.ts";
import { box, press } from "../../../test/editors.ts";
import { expectAccessible } from "../../../test/expect-accessible.ts";
import { expectText, menu, recordEvents, setAttribute } from "../../../test/page-helpers.ts";
import { test, TestProposal } from "../../../test/proposal-scene.ts";
import { Shop } from "../../../test/shop.ts";

const panel = (page: Page, name: string): Locator => page.getByRole("group", { name, exact: true });
const action = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
const titles = (page: Page): Promise<(string | null)[]> =>
  page.locator("[part=row]").evaluateAll((rows) => rows.map((it) => it.ariaLabel));

test("a customer's reviewer finds what waits, reads it, approves it and releases it", async ({
  page,
  embed,
  reins,
  shop,
  proposal,
}) => {
  await shop.write("setReviewRule", { approvals: 1 });
  await (await new TestProposal(reins, shop).create("<b>Approved</b>")).approve();
  const other = new Shop(reins);
  await other.create();
  const foreign = await new TestProposal(reins, other).create("Another customer's");
  const saves = await recordEvents(page, "reins-saved");
  const commits = await recordEvents(page, "reins-open-commit");
  await embed(`<reins-proposals token="${proposal.reviewer}"></reins-proposals>`);
  await expect.poll(() => titles(page)).toEqual(["<b>Approved</b>", "Warmer answers"]);
  await menu(page, "Status").selectOption("Waiting for review");
  await expect.poll(() => titles(page)).toEqual(["Warmer answers"]);
  await expectText(row(page, "Warmer answers"), "Needs 1 approval");

  await press(page, "Warmer answers");
  const changes = panel(page, "Changes");
  await expect
    .poll(() => changes.locator("del, ins").filter({ visible: true }).allInnerTexts())
    .toEqual(["plain", "warm"]);
  await expectText(changes, "Changes 2 tasks");
  expect(await page.locator(".proposal-title:focus").count()).toBe(1);
  expect(await action(page, "Release…").isDisabled()).toBe(true);
  await box(page, "Your comment").fill("<i>Fine</i>");
  await expectAccessible(page);
  await press(page, "Approve");
  await expectText(page.locator("[part=review]"), "<i>Fine</i>");
  await expect.poll(() => box(page, "Your comment").inputValue()).toBe("");

  await press(page, "Release…");
  await expectText(dialog(page), "It hasn't been on trial");
  await press(dialog(page), "Release");
  await page.getByRole("button", { name: /^Show change/ }).click();
  expect((await shop.projectOverride()).instructions).toBe("Answer in a warm and short way.");
  const { revision } = (await proposal.read("releasedIn { revision }")).releasedIn;
  const subject = { kind: "proposal", proposal: proposal.number, project: shop.key };
  await expect.poll(() => commits).toEqual([{ revision }]);
  expect(saves).toMatchObject([
    { ...subject, fields: ["reviews"] },
    { ...subject, fields: ["status"], revision },
  ]);

  await press(page, "Undo the release…");
  await expectText(dialog(page), "Changes 2 tasks");
  await action(page, "Propose").waitFor();
  expect(await action(page, "Revert").count()).toBe(0);
  await page.keyboard.press("Escape");
  await press(page, "All proposals");
  await page.getByText("No proposal matches.").waitFor();
  await setAttribute(page.locator("reins-proposals"), "proposal", String(foreign.number));
  await page.getByText(`There is no proposal ${foreign.number} here`).waitFor();
});

test("an edit while the page is open holds an approval back until it is read, and outdates earlier ones", async ({
  page,
  proposal,
  showAs,
}) => {
  await proposal.approve();
  await showAs(proposal.reviewer);
  await box(page, "Your comment").fill("Half a thought");
  await proposal.write("saveProposal", { title: "A new title is no edit" });
  await page.getByRole("heading", { name: "A new title is no edit" }).waitFor();
  expect(await action(page, "Approve").isDisabled()).toBe(false);

  await proposal.edit({ model: "opus" });
  await expectText(page.getByRole("alert").first(), "The changes were edited while this page was open");
  await expectText(panel(page, "Changes"), "opus");
  await expectText(page.locator("[part=review]"), "Outdated");
  for (const name of ["Approve", "Release…", "Start a trial…"])
    expect(await action(page, name).isDisabled(), name).toBe(true);

  await action(page, "Read the changes").first().click();
  await press(page, "Approve");
  await expect
    .poll(async () => (await proposal.read("reviews { comment counts }")).reviews.at(-1))
    .toEqual({ comment: "Half a thought", counts: true });
});

test("an approval is refused, and its comment kept, when the page hasn't heard of an edit yet", async ({
  page,
  proposal,
  showAs,
}) => {
  await holdPushes(page);
  await showAs(proposal.reviewer);
  await box(page, "Your comment").fill("Looks good");
  // The page's own reading mustn't bring the edit first.
  await page.route("**/graphql", async (route) => {
    if (route.request().postData()?.includes("reviewProposal")) await proposal.edit({ model: "opus" });
    await route.continue();
  });
  await press(page, "Approve");
  await expectText(panel(page, "Reviews"), "Your review wasn't sent");
  await expectText(panel(page, "Changes"), "opus");
  expect(await box(page, "Your comment").inputValue()).toBe("Looks good");
  expect((await proposal.read("reviews { verdict }")).reviews).toEqual([]);
});

test("its author is told why they can't approve, and edits it, settles its conflicts and closes it", async ({
  page,
  shop,
  proposal,
  showAs,
}) => {
  await proposal.edit({ model: "opus" });
  await proposal.write("setListOverride", { project: shop.key, list: "inbox", model: "haiku" });
  await showAs(proposal.author);
  await expectText(panel(page, "Reviews"), "You are an author");
  expect(await action(page, "Approve").count()).toBe(0);

  await press(page, "Edit…");
  await box(page, "Description").fill("Mine");
  await proposal.write("saveProposal", { title: "Their title", description: "Theirs" }, proposal.reviewer);
  await expectText(dialog(page).getByRole("alert"), "Theirs");
  await press(page, "Save");
  await expect
    .poll(() => proposal.read("title description"))
    .toEqual({ title: "Their title", description: "Mine" });

  await shop.write("setProjectOverride", {
    model: "sonnet",
    instructions: "Answer in a plain and long way.",
  });
  const conflict = (field: string) => page.locator("[part=conflict]", { hasText: `› ${field}` });
  await expect.poll(() => conflict("Model").locator("ins").allInnerTexts()).toEqual(["sonnet", "opus"]);
  expect(await action(page, "Release…").isDisabled()).toBe(true);
  await expectAccessible(page);
  await press(conflict("Model"), "Keep the live value");
  await conflict("Model").waitFor({ state: "detached" });
  await press(conflict("Instructions"), "Keep the proposed value");
  await panel(page, "Conflicts").waitFor({ state: "detached" });
  await page.getByRole("button", { name: /^Withdraw… List settings/ }).click();
  await press(dialog(page), "Withdraw");
  await dialog(page).waitFor({ state: "hidden" });
  expect((await proposal.read("changes { nodes { differences { path after } } }")).changes.nodes).toEqual([
    { differences: [{ path: "/instructions", after: "Answer in a warm and short way." }] },
  ]);
  await expect.poll(() => page.getByRole("button", { name: /^Withdraw…/ }).count()).toBe(1);
  expect(await page.getByRole("alert").allInnerTexts()).toEqual([]);

  await press(page, "Close the proposal…");
  await press(dialog(page), "Close the proposal");
  await page.getByText("Closed", { exact: true }).waitFor();
  await expect.poll(() => page.getByRole("button").allInnerTexts()).toEqual([]);
});

test("before and after compares any task with the control, also while that task is on trial", async ({
  page,
  embed,
  shop,
  proposal,
}) => {
  await shop.write("setTaskOverride", { task: "two", instructions: "Its own." });
  await proposal.write("setTrial", { percent: 100 });
  await embed(`<reins-proposals proposal="${proposal.number}" readonly></reins-proposals>`);
  await expectText(page.locator("[part=verdict]"), "At 100% nobody is left to compare with");
  expect(await page.getByRole("button").allInnerTexts()).toEqual(["Compare"]);

  await press(page, "Compare");
  const comparison = panel(page, "Before and after");
  await expect.poll(() => comparison.locator("del, ins").allInnerTexts()).toEqual(["plain", "warm"]);
  await comparison.getByText("Both configs in full").click();
  await expectAccessible(page);
  await menu(page, "Task key").fill("two");
  await page.keyboard.press("Enter");
  await expectText(comparison, "The proposal changes nothing here.");
  await menu(page, "List key").fill("nowhere");
  await page.keyboard.press("Enter");
  await expectText(comparison, "There is no list “nowhere”");
});
