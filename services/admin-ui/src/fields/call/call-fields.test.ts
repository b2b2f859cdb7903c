import type { Locator, Page } from "playwright-core";
import { describe, expect } from "vitest";
import { holdPushes, holdRequests } from "../../../test/console.ts";
import {
  asksBeforeLeaving,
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
import { expectChosen, expectText, menu, setAttribute } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";
import { registerSupport } from "../../../test/support-agent.ts";

const section = (page: Page) => page.locator(".call");
const rowOf = (control: Locator) => control.locator("xpath=ancestor::*[@part='field'][1]");
const fallbacks = (page: Page) => menu(page, "Fallback models");
const options = (page: Page) => box(page, "Provider options");

test.beforeEach(({ reins }) => registerSupport(reins));

describe.for(sampleEditors("reins-profile-editor"))("$tag", (editor) => {
  test("sums up what is inherited, and sets, drops and inherits each parameter", async ({
    page,
    embed,
    shop,
  }) => {
    const inherited = { topP: 0.9, topK: 40, providerOptions: { openai: { store: true } } };
    await shop.write("setProjectOverride", { parameters: { set: inherited }, fallbackModels: ["sonnet"] });
    await editor.write(shop, { parameters: { topK: 5 } });
    await openEditor(editor, { page, embed, shop }, BOTH_SCHEMES);
    await expectText(section(page), "Top K: 5");
    await expectText(
      section(page),
      "Inherited – Fallback models: sonnet · Top P: 0.9 · openai › store: true",
    );
    expect(await section(page).getByRole("textbox").count()).toBe(0);

    await openParameters(page);
    expect(await box(page, "Top P").getAttribute("placeholder")).toBe("(inherit: 0.9)");
    await expectText(rowOf(box(page, "Top P")), "From Project");
    await press(page, "Don't send: Top P");
    await press(page, "Inherit: Top K");
    await press(page, "Don't send: openai › store");
    await box(section(page), "Temperature").fill("0,7");
    await box(page, "Max output tokens").fill("4,096");
    await box(page, "Stop sequences").fill("END\n\\nUser: ");
    await menu(page, "Reasoning effort").selectOption("high");
    await menu(page, "Add a fallback model").selectOption("haiku");
    await press(page, "Move haiku up");
    expect(await box(page, "Top P").getAttribute("placeholder")).toBe("(not sent)");
    await expectAccessible(page);
    await submit(editor, page);

    const own = {
      temperature: 0.7,
      maxOutputTokens: 4096,
      stopSequences: ["END", "\nUser: "],
      reasoningEffort: "high",
    };
    const config = async () =>
      (await shop.read(`task(key: "one") { effectiveConfig { parameters fallbackModels } }`)).task
        .effectiveConfig;
    await expect
      .poll(config)
      .toEqual({ parameters: { ...own, topK: 40 }, fallbackModels: ["haiku", "sonnet"] });
    expect((await editor.read(shop))?.parameters).toEqual({
      ...own,
      topP: null,
      providerOptions: { openai: { store: null } },
    });
  });
});

describe.for(sampleEditors("reins-task-settings"))("$tag", (editor) => {
  test("text that is no value stores nothing, says what to enter, and outlives its editor", async ({
    page,
    embed,
    shop,
  }) => {
    await editor.write(shop, { parameters: { temperature: 1 } });
    await openEditor(editor, { page, embed, shop });
    await openParameters(page);
    const temperature = box(section(page), "Temperature");
    await temperature.selectText();
    await page.keyboard.type("25");
    await options(page).fill(`{ "openai": `);
    await box(page, "Seed").fill("7");
    await submit(editor, page);
    await expectText(rowOf(temperature), "Enter a number from 0 to 2.");
    await expectText(rowOf(options(page)), "Enter JSON with an object for each provider");
    const stored = async () => (await editor.read(shop))?.parameters;
    // Only a Save button stores everything or nothing.
    await expect
      .poll(stored)
      .toEqual(editor.hasSaveButton ? { temperature: 1 } : { temperature: 1, seed: 7 });
    expect(await asksBeforeLeaving(page)).toBe(true);

    await setAttribute(page.locator(editor.tag), "project", "another");
    await page.getByText("There is no project").waitFor();
    await setAttribute(page.locator(editor.tag), "project", shop.key);
    if (editor.opener) await press(page, editor.opener);
    expect([await temperature.inputValue(), await options(page).inputValue()]).toEqual([
      "25",
      `{ "openai": `,
    ]);
    await temperature.fill("0.25");
    await press(page, "Undo my typing: Provider options");
    await submit(editor, page);
    await expect.poll(stored).toEqual({ temperature: 0.25, seed: 7 });
    await expect.poll(() => asksBeforeLeaving(page)).toBe(false);
  });
});

describe.for(sampleEditors("reins-agent-profiles"))("$tag", (editor) => {
  test("other people's parameters and options are merged, and only the same one clashes", async ({
    page,
    embed,
    shop,
  }) => {
    await holdPushes(page);
    await openEditor(editor, { page, embed, shop });
    await openParameters(page);
    const letThrough = await holdRequests(page);
    await editor.write(shop, {
      parameters: { topK: 3, seed: 1, providerOptions: { openai: { user: "them" } } },
    });
    await options(page).fill(`{ "openai": { "store": false } }`);
    await box(page, "Seed").fill("2");
    await submit(editor, page);
    letThrough();
    const conflict = rowOf(box(page, "Seed")).getByRole("alert");
    await expectText(conflict, "Their version:\n\n1");
    expect(await page.getByRole("alert").count()).toBe(1);

    await press(conflict, "Keep mine");
    await submit(editor, page);
    await expect
      .poll(async () => (await editor.read(shop))?.parameters)
      .toEqual({ topK: 3, seed: 2, providerOptions: { openai: { store: false, user: "them" } } });
  });
});

test("an administrator locks a parameter, an option and the model, which hold for an editor and in a task", async ({
  page,
  embed,
  host,
  shop,
  reins,
}) => {
  await shop.write("setTaskOverride", {
    task: "one",
    fallbackModels: ["haiku"],
    parameters: { set: { topK: 1 } },
  });
  await shop.write("setListOverride", { list: "inbox", parameters: { set: { seed: 3 } } });
  await shop.write("setProjectOverride", { fallbackModels: ["sonnet"] });
  await embed(`<reins-defaults project="${shop.key}" list="inbox"></reins-defaults>`);
  await openParameters(page);
  await menu(page, "Model").selectOption("opus");
  await box(page, "Top K").fill("9");
  await options(page).fill(`{ "openai": { "store": false } }`);
  await page.getByText("Changes 2 tasks").waitFor();
  for (const name of ["Model", "Top K", "openai › store"]) await press(page, `Lock ${name}`);
  await press(page, "Save");
  await page.getByText("Saved").waitFor();

  const asEditor = await embedAs({ role: "EDITOR" }, { page, host, reins });
  await asEditor(`<reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`);
  await openParameters(page);
  for (const control of [fallbacks(page), box(page, "Top K")]) {
    await expectText(rowOf(control), "Locked by the list");
    expect(await control.isEditable()).toBe(false);
  }
  await expectChosen(fallbacks(page), "(inherit: sonnet)");
  expect([
    await box(page, "Top K").inputValue(),
    await box(page, "Top K").getAttribute("placeholder"),
  ]).toEqual(["", "(inherit: 9)"]);
  await options(page).fill(`{ "openai": { "store": true } }`);
  await options(page).blur();
  await page.getByText("openai › store is locked.").waitFor();
  await press(page, "Undo my typing: Provider options");
  await shop.write("setProjectOverride", {
    parameters: { set: { providerOptions: null } },
    locks: ["/parameters/providerOptions"],
  });
  await expectText(rowOf(options(page)), "Locked by the project defaults");
  expect(await options(page).isEditable()).toBe(false);

  await asEditor(`<reins-list-settings project="${shop.key}" list="inbox" open></reins-list-settings>`);
  await openParameters(page);
  await expectText(rowOf(fallbacks(page)), "Locked by an administrator");
  await press(page, "Reset agent settings");
  await press(page, "Save");
  await expect
    .poll(
      async () =>
        (await shop.read(`list(key: "inbox") { override { parameters } }`)).list.override.parameters,
    )
    .toEqual({ topK: 9, providerOptions: { openai: { store: false } } });
});

test("the global fallback models are chosen and ordered by keyboard, and numbers follow the language", async ({
  page,
  embed,
  reins,
  onTestFinished,
}) => {
  onTestFinished(() => write(reins, "setGlobalOverride", { fallbackModels: null, parameters: null }));
  await write(reins, "setGlobalOverride", {
    fallbackModels: ["unlisted"],
    parameters: { set: { topP: 0.5 } },
  });
  await embed(`<reins-defaults locale="de"></reins-defaults>`);
  await expectText(section(page), "Top P: 0,5");
  await page.getByRole("button", { name: "Ausweichmodelle und Parameter" }).press("Enter");
  const add = menu(page, "Ausweichmodell hinzufügen");
  await add.waitFor();
  const second = (await add.getByRole("option").nth(2).getAttribute("value")) as string;
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await add.press(key);
  await page.getByRole("button", { name: "unlisted nach unten" }).press("Enter");
  await expect
    .poll(() => page.locator("button:focus").getAttribute("aria-label"))
    .toBe("unlisted nach unten");
  await press(page, "Speichern");
  await expect
    .poll(
      async () => (await reins.query("{ globalOverride { fallbackModels } }")).globalOverride.fallbackModels,
    )
    .toEqual([second, "unlisted"]);
});

test("a push leaves typed options alone, and the server's refusal shows at their box", async ({
  page,
  embed,
  shop,
}) => {
  await embed(`<reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`);
  await openParameters(page);
  const typed = `{"a":{"key":{"$secret":"x"}}}`;
  await options(page).fill(typed);
  await expectText(rowOf(options(page)), "can't hold a secret");
  await shop.write("setTaskOverride", {
    task: "one",
    fallbackModels: [],
    parameters: { set: { providerOptions: { b: { on: 1 } } } },
  });
  await expectChosen(fallbacks(page), "None");
  expect(await options(page).inputValue()).toBe(typed);

  await options(page).fill(`{"a":{"key":2}}`);
  await expect
    .poll(
      async () => (await shop.read(`task(key: "one") { override { parameters } }`)).task.override.parameters,
    )
    .toEqual({ providerOptions: { a: { key: 2 }, b: { on: 1 } } });
  await page.getByText("3 overridden").waitFor();
});

test("no fallback models differ from the inherited ones, and a list is still there after both", async ({
  page,
  embed,
  shop,
}) => {
  await shop.write("setProjectOverride", { fallbackModels: ["sonnet"] });
  await shop.write("setTaskOverride", { task: "one", model: "opus", fallbackModels: ["haiku", "sonnet"] });
  await embed(`<reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`);
  await openParameters(page);
  const stored = async () =>
    (await shop.read(`task(key: "one") { override { fallbackModels } }`)).task.override.fallbackModels;
  await press(page, "Remove sonnet");
  await expect.poll(stored).toEqual(["haiku"]);
  for (const [label, models] of [
    ["None", []],
    ["(inherit: sonnet)", null],
    ["These, in this order", ["haiku"]],
  ] as const) {
    await fallbacks(page).selectOption({ label });
    await expect.poll(stored).toEqual(models);
  }
});
