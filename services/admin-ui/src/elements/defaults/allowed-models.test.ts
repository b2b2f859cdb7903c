import type { Locator, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { holdPushes } from "../../../test/console.ts";
import {
  box,
  embedAs,
  openEditor,
  openParameters,
  press,
  sampleEditors,
  submit,
} from "../../../test/editors.ts";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { test } from "../../../test/fixtures.ts";
import { expectChosen, expectText, instructions, menu } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";

const settingsSchema = {
  type: "object",
  properties: {
    greeting: { type: "string", title: "Greeting" },
    judge: { type: "string", title: "Judge", "x-ui": { widget: "model" } },
  },
};

/** Without the first entry, which inherits or names the menu. */
async function expectOffer(select: Locator, labels: string[]): Promise<void> {
  const offer = () =>
    select.evaluate(({ options }: HTMLSelectElement) => [...options].map(({ text }) => text));
  await expect.poll(async () => (await offer()).slice(1)).toEqual(labels);
}

const modelMenu = (page: Page): Locator => page.getByRole("combobox", { name: /^Model( for Support)?$/ });

test("an administrator sets both lists, and sees what they leave and what they leave out", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  onTestFinished(() => write(reins, "setGlobalOverride", { allowedModels: null }));
  await shop.write("setTaskOverride", { task: "one", model: "opus" });
  await embed("<reins-defaults></reins-defaults>");
  for (const model of ["haiku", "sonnet"]) await menu(page, "Allow a model").selectOption(model);
  const warning = page.getByText("1 stored value names a model that isn't in this list.");
  await warning.waitFor();
  await press(page, "Save");
  await page.getByText("Saved", { exact: true }).waitFor();
  await warning.waitFor();
  await expectOffer(menu(page, "Model"), ["opus", "sonnet", "haiku"]);

  await embed(`<reins-defaults project="${shop.key}"></reins-defaults>`, BOTH_SCHEMES);
  await page.getByText("The global list leaves: haiku, sonnet").waitFor();
  await expectOffer(menu(page, "Allow a model"), ["haiku", "sonnet"]);
  await menu(page, "Allow a model").selectOption("sonnet");
  await press(page, "Save");
  await expectOffer(menu(page, "Model"), ["sonnet"]);
  await openParameters(page);
  expect(await box(page, "Provider options").isEditable()).toBe(true);
  await write(reins, "setGlobalOverride", { allowedModels: ["haiku"] });
  await page.getByText("sonnet (not in the global list)").waitFor();
  await page.getByText("The global list leaves: no model").waitFor();
  // Halfway through its fading, "Saved" has too little contrast.
  await page
    .locator(".saved")
    .evaluateAll((all) => all.flatMap((it) => it.getAnimations()).forEach((it) => it.finish()));
  await expectAccessible(page);

  await press(page, "Remove sonnet");
  await press(page, "Save");
  await expect.poll(() => shop.read("override { allowedModels }")).toEqual({ override: null });
  await embed(`<reins-history project="${shop.key}"></reins-history>`);
  await expectText(page.getByRole("listitem", { name: /^Change #/ }).first(), "Allowed models\nsonnet");
});

test("a retired model in a list stands for its replacement", async ({ page, embed, shop, reins }) => {
  onTestFinished(() => write(reins, "setGlobalOverride", { allowedModels: null }));
  await write(reins, "setGlobalOverride", { allowedModels: ["old-sonnet", "haiku"] });
  await shop.write("setProjectOverride", { allowedModels: ["older-sonnet"] });
  for (const from of ["old-sonnet", "older-sonnet"])
    await write(reins, "replaceModel", { from, to: "sonnet" });
  await embed(`<reins-defaults project="${shop.key}"></reins-defaults>`);
  await page.getByText("The global list leaves: sonnet", { exact: true }).waitFor();
  await page.getByText(/^older-sonnet.*retired/).waitFor();
  expect(await page.getByText("not in the global list").count()).toBe(0);
  await expectOffer(menu(page, "Allow a model"), ["sonnet", "haiku"]);
  await expectOffer(menu(page, "Model"), ["sonnet"]);
});

test.for(sampleEditors("reins-list-settings"))(
  "$tag follows a new list in every menu, and keeps what was stored before it",
  async (editor, { page, host, shop, reins }) => {
    await write(reins, "registerBlueprint", { key: "support", name: "Support", settingsSchema });
    const stored = { model: "opus", fallbackModels: ["sonnet"], values: { judge: "unlisted" } };
    await editor.write(shop, stored);
    const embed = await embedAs({ role: "EDITOR", projects: [shop.key] }, { page, host, reins });
    await openEditor(editor, { page, shop, embed });
    await openParameters(page);
    expect(await box(page, "Provider options").isEditable()).toBe(true);

    await shop.write("setProjectOverride", { allowedModels: ["own-model", "haiku"] });
    await expectOffer(modelMenu(page), ["opus (not allowed)", "own-model", "haiku"]);
    await expectOffer(menu(page, "Add a fallback model"), ["own-model", "haiku"]);
    await expectOffer(menu(page, "Judge"), ["own-model", "haiku", "unlisted (not allowed)"]);
    await expectText(page.getByRole("list", { name: "Fallback models" }), "sonnet (not allowed)");
    await page.getByText("This project allows only some models.").first().waitFor();
    expect(await box(page, "Provider options").isEditable()).toBe(false);

    await instructions(page).fill("Be brief.");
    await submit(editor, page);
    await expect.poll(() => editor.read(shop)).toMatchObject({ ...stored, instructions: "Be brief." });
  },
);

test("an editor sees the limit, copies no inherited model past it, and gets a refusal at its field", async ({
  page,
  host,
  shop,
  reins,
}) => {
  await shop.write("setProjectOverride", { allowedModels: ["haiku", "sonnet"], fallbackModels: ["opus"] });
  const embed = await embedAs({ role: "EDITOR", projects: [shop.key] }, { page, host, reins });
  await embed(`<reins-defaults project="${shop.key}"></reins-defaults>`);
  await page.getByText("haiku, sonnet", { exact: true }).waitFor();
  expect(await menu(page, "Allow a model").count()).toBe(0);

  await holdPushes(page);
  await embed(`<reins-defaults project="${shop.key}" list="inbox"></reins-defaults>`);
  await openParameters(page);
  await menu(page, "Add a fallback model").selectOption("haiku");
  await menu(page, "Model").selectOption("sonnet");
  await shop.write("setProjectOverride", { allowedModels: ["haiku"] });
  await press(page, "Save");
  await expectText(page.locator("#model-fault"), `Model "sonnet" isn't allowed in this project.`);
  await expectChosen(menu(page, "Model").and(page.locator("[aria-invalid=true]")), "sonnet (not allowed)");

  await menu(page, "Model").selectOption("haiku");
  await press(page, "Save");
  await expect
    .poll(() => shop.read(`list(key: "inbox") { override { model fallbackModels } }`))
    .toEqual({ list: { override: { model: "haiku", fallbackModels: ["haiku"] } } });
});

test("provider options that were typed before a list came can be left out, and rows mark their models", async ({
  page,
  host,
  shop,
  reins,
}) => {
  const embed = await embedAs({ role: "EDITOR" }, { page, host, reins });
  const attributes = `project="${shop.key}"`;
  await shop.write("setListOverride", { list: "inbox", model: "opus" });
  await embed(
    `<reins-lists ${attributes}></reins-lists><reins-defaults ${attributes} list="inbox"></reins-defaults>`,
  );
  await openParameters(page);
  await box(page, "Provider options").fill(`{ "openai": { "tier": "priority" } }`);
  await box(page, "Top K").fill("5");
  await shop.write("setProjectOverride", { allowedModels: ["haiku"] });
  await expectText(page.getByRole("listitem", { name: "Inbox" }), "opus (not allowed)");
  await press(page, "Save");
  await press(page, "Leave it out");
  await press(page, "Save");
  await expect
    .poll(() => shop.read(`list(key: "inbox") { override { parameters } }`))
    .toEqual({ list: { override: { parameters: { topK: 5 } } } });
  expect(await box(page, "Provider options").inputValue()).toBe("");
});
