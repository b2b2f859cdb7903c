import { sized } from "@reins/testkit";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { act, dialog, row, test } from "../../test/console.ts";
import { box, embedAs, press } from "../../test/editors.ts";
import { menu } from "../../test/page-helpers.ts";
import { makeProposal, proposalsIn, proposeAs, proposeDialog } from "../../test/proposing.ts";
import { write } from "../../test/shop.ts";

const ACTIONS = [
  { action: "Delete…", change: "PROFILE DELETED" },
  { action: "Duplicate…", change: "PROFILE CREATED" },
  { action: "Make default…", change: "PROFILE UPDATED" },
];

const profilesOf = (project: string): string => `<reins-profiles project="${project}"></reins-profiles>`;

/** Waits for the dialog to know of the rule, and proposes. */
async function proposeUnderRule(page: Page, title: string): Promise<number> {
  await page.getByText("This needs a review.").waitFor();
  await press(dialog(page), "Propose");
  const number = await proposeAs(page, title);
  await dialog(page).waitFor({ state: "detached" });
  return number;
}

test.for(sized(ACTIONS.slice(0, 1), ACTIONS))(
  "under a rule, a profile's $action is proposed",
  async ({ action, change }, { page, embed, shop, reins }) => {
    await shop.write("saveProfile", { blueprint: "coder", key: "fast", name: "Fast", isDefault: false });
    await shop.write("setReviewRule", { approvals: 1 });
    const { revision } = await reins.query("{ revision }");
    await embed(profilesOf(shop.key));
    await act(page, "Coder · Fast", action);
    await proposeUnderRule(page, "Tidy up");
    expect(await proposalsIn(reins, shop.key)).toMatchObject([{ title: "Tidy up", changes: [change] }]);
    const { profiles } = await reins.query(`{ profiles(project: "${shop.key}") { nodes { key revision } } }`);
    expect(profiles.nodes).toEqual([{ key: "fast", revision: revision - 1 }]);
  },
);

test("a write that only the proposal refuses comes back to its own dialog", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  const project = shop.key;
  const open = await makeProposal(reins, { project, title: "Profiles" }, [
    "saveProfile",
    { project, blueprint: "coder", key: "fast" },
  ]);
  await embed(`<reins-profiles project="${project}" blueprint="coder"></reins-profiles>`);
  await press(page, "New profile");
  await box(page, "Name").fill("Fast");
  await press(page, "Propose");
  await menu(proposeDialog(page), "Proposal").selectOption(String(open));
  await press(proposeDialog(page), "Propose");
  await page.getByText("already has a profile with the key “fast”").waitFor();
  expect(await box(page, "Name").inputValue()).toBe("Fast");
});

test("a dialog says beforehand that its write ends a trial", async ({ page, embed, shop, reins }) => {
  const fast = { project: shop.key, blueprint: "coder", key: "fast" };
  await write(reins, "saveProfile", { ...fast, name: "Fast" });
  const proposal = await makeProposal(reins, { title: "Cheaper" }, [
    "saveProfile",
    { ...fast, model: "haiku" },
  ]);
  await write(reins, "setTrial", { proposal, percent: 10 });
  await embed(profilesOf(shop.key));
  await row(page, "Coder · Fast").getByText(`Change on trial in #${proposal}`).waitFor();
  await act(page, "Coder · Fast", "Delete…");
  await dialog(page).getByText("ends a trial here").waitFor();
  await write(reins, "closeProposal", { proposal });
});

test("under a rule, a limited token previews a revert and proposes it", async ({
  page,
  host,
  shop,
  reins,
}) => {
  await shop.write("setProjectOverride", { agent: { blueprint: "coder" }, model: "haiku" });
  await shop.write("setProjectOverride", { model: "opus" });
  const { revision } = await reins.query("{ revision }");
  await shop.write("setReviewRule", { approvals: 1 });
  const embed = await embedAs({ role: "EDITOR", projects: [shop.key] }, { page, host, reins });
  await embed(`<reins-history project="${shop.key}" revision="${revision}"></reins-history>`);
  await press(page, "Revert");
  await dialog(page).getByText("Changes 2 tasks").waitFor();
  await proposeUnderRule(page, "Back to Haiku");
  expect(await proposalsIn(reins, shop.key)).toMatchObject([{ values: { "/model": "haiku" } }]);
  expect(await shop.projectOverride()).toMatchObject({ model: "opus" });
});

test("the console proposes deleting a list, a snippet and a model, and links to the proposal", async ({
  page,
  visit,
  shop,
  reins,
  onTestFinished,
}) => {
  await shop.write("setListOverride", { list: "inbox", model: "haiku" });
  await write(reins, "saveSnippet", { key: "tone", text: "Plain." });
  await write(reins, "setReviewRule", { approvals: 1, includeProjects: true });
  onTestFinished(() => write(reins, "setReviewRule", { approvals: 0 }));
  const newest = async () => (await proposalsIn(reins))[0]?.changes;

  await visit(`projects/${shop.key}/lists/inbox`);
  await act(page, "Inbox", "Delete…");
  await proposeUnderRule(page, "No inbox");
  expect(await newest()).toContain("LIST DELETED");

  await page.goto(`${reins.url}/#/models`);
  await press(row(page, "haiku"), "Retire…");
  await dialog(page).getByRole("combobox").selectOption("sonnet");
  await proposeUnderRule(page, "No Haiku");
  expect(await newest()).toEqual(["MODEL_REPLACEMENT CREATED"]);

  await page.goto(`${reins.url}/#/snippets/tone`);
  await act(page, "tone", "Delete…");
  const number = await proposeUnderRule(page, "No tone");
  expect(await newest()).toEqual(["SNIPPET DELETED"]);
  const mark = page.getByRole("link", { name: `Change proposed in #${number}` }).first();
  expect(await mark.getAttribute("href")).toBe(`#/proposals/${number}`);
});
