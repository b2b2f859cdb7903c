import type { Page } from "playwright-core";
import { expect } from "vitest";
import { test } from "../../test/console.ts";
import { box, press } from "../../test/editors.ts";
import { expectText, menu } from "../../test/page-helpers.ts";
import { closeConfirmation, makeProposal, proposalsIn, proposeDialog } from "../../test/proposing.ts";
import { write } from "../../test/shop.ts";

const ADDS = "If this proposal has approvals";
const REPLACES = "already changes the same thing";

async function proposeInto(page: Page, proposal: number, warning: string): Promise<void> {
  await press(page, "Propose");
  await menu(proposeDialog(page), "Proposal").selectOption(String(proposal));
  await expectText(proposeDialog(page), warning);
  await press(proposeDialog(page), "Propose");
  await closeConfirmation(page);
}

test("a snippet's switch leaves the proposal's text, and takes a deletion's place with the live text", async ({
  page,
  visit,
  reins,
  onTestFinished,
}) => {
  const key = "farewell";
  await write(reins, "saveSnippet", { key, text: "Bye." });
  const deletion = await makeProposal(reins, { title: "None" }, ["deleteSnippet", { key }]);
  const rewrite = await makeProposal(reins, { title: "Warm" }, ["saveSnippet", { key, text: "Take care." }]);
  for (const proposal of [deletion, rewrite])
    onTestFinished(() => write(reins, "closeProposal", { proposal }));
  await visit(`snippets/${key}`);
  await page.getByRole("switch", { name: "Overridable" }).check();
  await proposeInto(page, rewrite, ADDS);
  await page.getByRole("switch", { name: "Overridable" }).check();
  await proposeInto(page, deletion, REPLACES);

  expect((await proposalsIn(reins)).slice(0, 2).map(({ values }) => values)).toEqual([
    { "/text": "Take care.", "/overridable": true },
    { "/overridable": true },
  ]);
});

test("a translation joins those of the proposal, and replaces only the same text", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  const profile = { project: shop.key, blueprint: "coder" };
  const de = { locale: "de", name: "Schnell", description: null };
  await write(reins, "saveProfile", { ...profile, translations: [de, { locale: "it", name: "Veloce" }] });
  const proposal = await makeProposal(reins, { project: shop.key, title: "Names" }, [
    "saveProfile",
    { ...profile, translations: [{ ...de, name: "Flink" }] },
  ]);
  const proposed = async () => (await proposalsIn(reins, shop.key))[0]?.values["/translations"];
  await embed(`<reins-profile-editor project="${shop.key}" blueprint="coder"></reins-profile-editor>`);
  await menu(page, "Add a language").selectOption({ label: "French" });
  await box(page, "Name (French)").fill("Vite");
  await proposeInto(page, proposal, ADDS);
  const fr = { locale: "fr", name: "Vite", description: null };
  expect(await proposed()).toEqual([{ ...de, name: "Flink" }, fr]);

  await box(page, "Description (German)").fill("Eilt.");
  await proposeInto(page, proposal, ADDS);
  expect(await proposed()).toEqual([{ ...de, name: "Flink", description: "Eilt." }, fr]);
  await box(page, "Name (German)").fill("Rasch");
  await proposeInto(page, proposal, REPLACES);
  expect(await proposed()).toEqual([{ ...de, name: "Rasch", description: "Eilt." }, fr]);
});

test("a lock joins the proposal's, also one on a value that only the proposal sets", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  const project = shop.key;
  await shop.write("setProjectOverride", { locks: ["/workingDir"] });
  const proposal = await makeProposal(reins, { project, title: "Strict" }, [
    "setProjectOverride",
    { project, model: "haiku", locks: ["/model"] },
  ]);
  await embed(`<reins-defaults project="${project}"></reins-defaults>`);
  await page.getByRole("switch", { name: "Only administrators switch agents" }).check();
  await proposeInto(page, proposal, ADDS);
  expect((await proposalsIn(reins, project))[0]?.values).toEqual({
    "/model": "haiku",
    "/locks": ["/enabled", "/model"],
  });
});

test("clearing a layer's last setting leaves the proposal's other settings", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  const settings = { topic: { type: "string", title: "Topic" }, mood: { type: "string", title: "Mood" } };
  await write(reins, "registerBlueprint", {
    key: "poet",
    name: "Poet",
    settingsSchema: { type: "object", properties: settings },
  });
  const inbox = { project: shop.key, list: "inbox" };
  const values = (set: object) => [{ blueprint: "poet", set }];
  await write(reins, "setListOverride", {
    ...inbox,
    agent: { blueprint: "poet" },
    values: values({ topic: "Rain" }),
  });
  const proposal = await makeProposal(reins, { project: shop.key, title: "Moody" }, [
    "setListOverride",
    { ...inbox, values: values({ mood: "Dark" }) },
  ]);
  await embed(`<reins-defaults project="${shop.key}" list="inbox"></reins-defaults>`);
  await page.getByRole("button", { name: /^Reset.*Topic/ }).click();
  await proposeInto(page, proposal, ADDS);
  expect((await proposalsIn(reins, shop.key))[0]?.values).toEqual({
    "/values/poet/topic": null,
    "/values/poet/mood": "Dark",
  });
});

test("an edit that takes the place of a profile's deletion keeps the rest of the profile", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  const profile = { project: shop.key, blueprint: "coder", key: "quick" };
  await write(reins, "saveProfile", { ...profile, model: "haiku", parameters: { set: { seed: 7 } } });
  const proposal = await makeProposal(reins, { project: shop.key, title: "Gone" }, [
    "deleteProfile",
    profile,
  ]);
  await embed(
    `<reins-profile-editor project="${shop.key}" blueprint="coder" profile="quick"></reins-profile-editor>`,
  );
  await box(page, "Name").fill("Quick");
  await proposeInto(page, proposal, REPLACES);
  expect((await proposalsIn(reins, shop.key))[0]?.values).toEqual({ "/name": "Quick" });
});
