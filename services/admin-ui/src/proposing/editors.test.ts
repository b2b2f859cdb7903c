import { isLong, sized } from "@reins/testkit";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { holdPushes } from "../../test/console.ts";
import { box, embedAs, openEditor, press, sampleEditors, submit } from "../../test/editors.ts";
import { expectAccessible } from "../../test/expect-accessible.ts";
import { test } from "../../test/fixtures.ts";
import {
  expectChosen,
  expectText,
  instructions,
  menu,
  recordEvents,
  setAttribute,
} from "../../test/page-helpers.ts";
import {
  closeConfirmation,
  makeProposal,
  proposalsIn,
  proposeAs,
  proposeDialog,
} from "../../test/proposing.ts";
import { write } from "../../test/shop.ts";
import { registerSupport } from "../../test/support-agent.ts";

const COVERED = sampleEditors("reins-agent-profiles", "reins-list-settings").filter(
  ({ tag }) => tag !== "reins-task-settings",
);

const button = (area: Page | Locator, name: string): Locator =>
  area.getByRole("button", { name, exact: true });
const defaultsOf = (project: string): string => `<reins-defaults project="${project}"></reins-defaults>`;

test.beforeEach(({ reins }) => registerSupport(reins));

test.for(
  sized(
    COVERED.filter((editor) => editor.hasSaveButton),
    COVERED,
  ),
)(
  "a rule that arrives while someone types in <$tag> turns saving into proposing",
  async (editor, { page, embed, shop, reins }) => {
    const [proposed, saved] = [
      await recordEvents(page, "reins-proposed"),
      await recordEvents(page, "reins-saved"),
    ];
    await editor.write(shop, { instructions: "Live." });
    await openEditor(editor, { page, embed, shop });
    await box(page, "Greeting").waitFor();
    await instructions(page).fill("Be brief.");
    await shop.write("setReviewRule", { approvals: 1 });
    await page.getByText("This needs a review.").waitFor();
    await box(page, "Greeting").fill("Hello");
    expect(await button(page, "Save").count()).toBe(0);
    await page.getByText(/^Changes \d tasks/).waitFor();

    await press(page, "Propose");
    await box(proposeDialog(page), "Title").fill("Brevity");
    await press(proposeDialog(page), "Cancel");
    expect(await instructions(page).inputValue()).toBe("Be brief.");
    expect(await proposalsIn(reins, shop.key)).toEqual([]);

    await press(page, "Propose");
    expect(await box(proposeDialog(page), "Title").inputValue()).toBe("Brevity");
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    const number = await closeConfirmation(page);
    const [proposal] = await proposalsIn(reins, shop.key);
    expect(proposal).toMatchObject({ number, title: "Brevity", values: { "/instructions": "Be brief." } });
    expect(Object.values(proposal?.values ?? {})).toContain("Hello");
    expect(await editor.read(shop)).toMatchObject({ instructions: "Live." });
    expect(proposed).toMatchObject([
      { project: shop.key, proposal: number, fields: ["instructions", expect.stringMatching(/greeting$/)] },
    ]);
    expect(saved).toEqual([]);

    // A list's dialog has closed, as it does after a save.
    if (editor.tag === "reins-list-settings") await setAttribute(page.locator(editor.tag), "open", "");
    await expect.poll(() => page.getByText(`Change proposed in #${number}`).count()).toBe(2);
    expect(await instructions(page).inputValue()).toBe("Live.");
    await write(reins, "closeProposal", { proposal: number });
    await expect.poll(() => page.getByText("Change proposed").count()).toBe(0);
  },
);

test.for(
  sized(
    COVERED.filter((editor) => !editor.hasSaveButton),
    COVERED,
  ),
)(
  "<$tag> keeps an edit that a rule refuses before the page knows of it",
  async (editor, { page, embed, shop }) => {
    await holdPushes(page);
    await openEditor(editor, { page, embed, shop });
    await instructions(page).fill("Be brief.");
    await shop.write("setReviewRule", { approvals: 1 });
    await submit(editor, page);
    await page.getByText("This needs a review.").waitFor();
    expect(await instructions(page).inputValue()).toBe("Be brief.");
    await press(page, "Propose");
    await proposeAs(page, "Brevity");
  },
);

test("a switch waits to be proposed, and doesn't go live when the rule is lifted", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await shop.write("setReviewRule", { approvals: 1 });
  await embed(`<reins-agent-profiles project="${shop.key}" agents="coder"></reins-agent-profiles>`);
  const enabled = page.getByRole("switch");
  await enabled.uncheck();
  await press(page, "Propose");
  const number = await proposeAs(page, "No coder");
  await page.getByText(`Change proposed in #${number}`).waitFor();
  expect(await enabled.isChecked()).toBe(true);
  await enabled.and(page.locator(":focus")).waitFor();
  expect(await proposalsIn(reins, shop.key)).toMatchObject([{ changes: ["AGENT_TOGGLE CREATED"] }]);

  await enabled.uncheck();
  await button(page, "Propose").waitFor();
  await shop.write("setReviewRule", { approvals: 0 });
  await button(page, "Save changes").waitFor();
  expect((await shop.agent("coder")).enabled).toBe(true);
  await press(page, "Save changes");
  await expect.poll(async () => (await shop.agent("coder")).enabled).toBe(false);
});

test("without a rule, an editor that saves by itself proposes when asked to", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await embed(`<reins-agent-profiles project="${shop.key}" agents="coder"></reins-agent-profiles>`);
  await press(page, "Coder");
  await page.getByRole("checkbox", { name: "Propose my changes" }).check();
  await instructions(page).fill("Be brief.");
  await press(page, "Propose");
  await proposeAs(page, "Brevity");
  expect(await proposalsIn(reins, shop.key)).toMatchObject([{ changes: ["PROFILE CREATED"] }]);
  expect((await shop.agent("coder")).profile).toBeNull();
});

test("the choice to propose comes back with the edits that were left", async ({ page, embed, shop }) => {
  await embed(`<reins-agent-profiles project="${shop.key}" agents="coder"></reins-agent-profiles>`);
  const choice = page.getByRole("checkbox", { name: "Propose my changes" });
  await press(page, "Coder");
  await choice.check();
  await instructions(page).fill("Be brief");
  const element = page.locator("reins-agent-profiles");
  const copy = await element.evaluateHandle((it) => {
    const place = { parent: it.parentElement, element: it.cloneNode() };
    it.remove();
    return place;
  });
  await copy.evaluate((place) => place.parent?.append(place.element));

  await press(page, "Coder");
  expect(await instructions(page).inputValue()).toBe("Be brief");
  expect(await choice.isChecked()).toBe(true);
  await instructions(page).fill("Be brief.");
  await page.getByRole("switch").uncheck();
  await expect.poll(() => button(page, "Propose").count()).toBe(2);
  expect(await shop.agent("coder")).toMatchObject({ profile: null, enabled: true });

  await choice.uncheck();
  await expect.poll(() => button(page, "Save changes").count()).toBe(2);
});

test("a limited token adds to an open proposal, and loses nothing when that goes on trial", async ({
  page,
  host,
  shop,
  reins,
}) => {
  const project = shop.key;
  const [tried, open] = [
    await makeProposal(reins, { project, title: "Cheaper" }, [
      "setProjectOverride",
      { project, model: "haiku" },
    ]),
    await makeProposal(reins, { project, title: "Terse" }, [
      "setProjectOverride",
      { project, instructions: "Old." },
    ]),
  ];
  const embed = await embedAs({ role: "EDITOR", projects: [project] }, { page, host, reins });
  await embed(defaultsOf(project));
  await setAttribute(page.locator("reins-provider"), "proposal-href", "/review/{number}");
  await instructions(page).fill("Be brief.");
  await button(page, "Save").waitFor();
  await press(page, "Propose");
  const dialog = proposeDialog(page);
  await menu(dialog, "Proposal").selectOption(String(tried));
  await write(reins, "setTrial", { proposal: tried, percent: 10 });
  await dialog.getByText("on trial or has ended").waitFor();

  await menu(dialog, "Proposal").selectOption(String(open));
  await dialog.getByText("already changes the same thing").waitFor();
  await press(dialog, "Propose");
  expect(await page.getByRole("link", { name: `Open proposal #${open}` }).getAttribute("href")).toBe(
    `/review/${open}`,
  );
  await closeConfirmation(page);
  expect((await proposalsIn(reins, project))[0]).toMatchObject({ values: { "/instructions": "Be brief." } });
  await page.getByRole("link", { name: `Change on trial in #${tried}` }).waitFor();

  await instructions(page).fill("Be kind.");
  await press(page, "Propose");
  await menu(dialog, "Proposal").waitFor();
  const made = await proposeAs(page, "Kindness");
  expect((await proposalsIn(reins, project))[0]).toMatchObject({ number: made, title: "Kindness" });
});

test("a refused write makes no proposal, and says why at its field", async ({ page, embed, shop, reins }) => {
  await shop.write("setReviewRule", { approvals: 1 });
  await embed(`<reins-profile-editor project="${shop.key}" blueprint="support"></reins-profile-editor>`);
  const greeting = box(page, "Greeting");
  await greeting.fill("Hello!");
  await press(page, "Propose");
  await page.getByText("Not proposed.").waitFor();
  expect(await greeting.getAttribute("aria-invalid")).toBe("true");
  expect(await greeting.inputValue()).toBe("Hello!");
  expect(await proposalsIn(reins, shop.key)).toEqual([]);
});

test("a lost answer leads to no second proposal, and giving up to no empty one", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  let toLose = "CreateProposal";
  await page.route("**/graphql", async (route) => {
    const body = route.request().postData() ?? "";
    if (!toLose || !body.includes(toLose)) return route.continue();
    toLose = "";
    await route.fetch();
    await route.abort();
  });
  await embed(defaultsOf(shop.key));
  await instructions(page).fill("Be brief.");
  const dialog = proposeDialog(page);
  async function failToPropose(title: string): Promise<void> {
    toLose = "CreateProposal";
    await press(page, "Propose");
    await box(dialog, "Title").fill(title);
    await press(dialog, "Propose");
    await dialog.getByText("doesn't answer").waitFor();
  }

  await failToPropose("Given up");
  await press(dialog, "Cancel");
  await expect.poll(() => proposalsIn(reins, shop.key)).toMatchObject([{ status: "CLOSED" }]);
  await failToPropose("Brevity");
  await proposeAs(page, "Brevity");
  expect(await proposalsIn(reins, shop.key)).toMatchObject([
    { status: "OPEN", values: { "/instructions": "Be brief." } },
    { status: "CLOSED" },
  ]);
});

test("what someone saves while the dialog is open is shown as a clash", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await embed(defaultsOf(shop.key));
  await instructions(page).fill("Mine.");
  await press(page, "Propose");
  await box(proposeDialog(page), "Title").fill("Mine");
  await shop.write("setProjectOverride", { instructions: "Theirs." });
  await page.getByText("Someone else changed this").waitFor();
  await press(proposeDialog(page), "Propose");
  await press(page, "Keep mine");
  expect(await proposalsIn(reins, shop.key)).toEqual([]);
  await press(page, "Propose");
  await proposeAs(page, "Mine");
  expect(await instructions(page).inputValue()).toBe("Theirs.");
});

test("under a rule, a list's own fields and a task's override are still saved", async ({
  page,
  embed,
  shop,
}) => {
  await shop.write("setReviewRule", { approvals: 1 });
  await embed(`<reins-list-settings project="${shop.key}" list="inbox" open></reins-list-settings>
    <reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`);
  const list = page.getByRole("dialog", { name: "List settings" });
  await button(list, "Propose").waitFor();
  await box(list, "Name").fill("Mail");
  await button(list, "Save").waitFor();
  await instructions(list).fill("Be brief.");
  await press(list, "Propose");
  await proposeDialog(page).getByText("are saved at once").waitFor();
  await proposeAs(page, "Brevity");
  await list.waitFor({ state: "detached" });
  expect((await shop.read(`list(key: "inbox") { name override { model } }`)).list).toEqual({
    name: "Mail",
    override: null,
  });

  await instructions(page).fill("Hurry.");
  await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "Hurry." });
});

test("an editor shows the stored value under a trial, and warns that saving ends it", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  const project = shop.key;
  await shop.write("setProjectOverride", { agent: { blueprint: "coder" }, model: "sonnet" });
  const proposal = await makeProposal(reins, { project, title: "Cheaper" }, [
    "setProjectOverride",
    { project, model: "haiku" },
  ]);
  await write(reins, "setTrial", { proposal, percent: 100 });
  await embed(
    `${defaultsOf(project)}<reins-task-settings project="${project}" task="one" open></reins-task-settings>`,
  );
  const defaults = page.locator("reins-defaults");
  await defaults.getByText(`Change on trial in #${proposal}`).waitFor();
  await expectChosen(menu(defaults, "Model"), "sonnet");
  await expectChosen(menu(page.locator("reins-task-settings"), "Model"), "(inherit: sonnet)");

  await menu(defaults, "Model").selectOption("opus");
  await expectText(defaults.getByRole("alert"), `ends the trial of proposal ${proposal}`);
  await press(defaults, "Save");
  await defaults.getByText("has ended a trial").waitFor();
  await defaults.getByText(`Change proposed in #${proposal}`).waitFor();
});

if (isLong)
  test("a project's own text for a snippet is proposed", async ({ page, embed, shop, reins }) => {
    await write(reins, "saveSnippet", { key: "tone", text: "Plain.", overridable: true });
    await shop.write("setReviewRule", { approvals: 1 });
    await embed(`<reins-snippets project="${shop.key}"></reins-snippets>`);
    await box(page, "tone").fill("Warm.");
    await press(page, "Propose");
    await page.getByText(`Change proposed in #${await proposeAs(page, "Warmth")}`).waitFor();
    expect(await box(page, "tone").inputValue()).toBe("");
    expect(await proposalsIn(reins, shop.key)).toMatchObject([{ changes: ["SNIPPET CREATED"] }]);
  });
