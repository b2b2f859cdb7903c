import { expect } from "vitest";
import { press } from "../../../test/editors.ts";
import { test } from "../../../test/fixtures.ts";
import { expectChosen, expectText, instructions, menu } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";

test("edits the global, a project's and a list's defaults, each inheriting from the one before", async ({
  page,
  embed,
  shop,
}) => {
  await embed(`<reins-defaults></reins-defaults>
    <reins-defaults project="${shop.key}"></reins-defaults>
    <reins-defaults project="${shop.key}" list="inbox"></reins-defaults>`);
  const model = (name: string) => menu(page.getByRole("group", { name }), "Model");
  const save = async (name: string, value: string) => {
    await model(name).selectOption(value);
    await press(page.getByRole("group", { name }), "Save");
  };
  await expectChosen(model("List defaults"), "(not set)");

  await save("Global defaults", "haiku");
  await expectChosen(model("Project defaults"), "(inherit: haiku)");
  await save("Project defaults", "sonnet");
  await expectChosen(model("List defaults"), "(inherit: sonnet)");
  await save("List defaults", "opus");

  await expect.poll(() => shop.listOverride()).toMatchObject({ model: "opus" });
  expect(await shop.projectOverride()).toMatchObject({ model: "sonnet" });
});

test("a list inherits the model of the agent that it chooses", async ({ page, embed, shop }) => {
  await shop.write("setProjectOverride", { model: "haiku" });
  await embed(`<reins-defaults project="${shop.key}" list="inbox"></reins-defaults>`);
  await expectChosen(menu(page, "Model"), "(inherit: haiku)");

  await menu(page, "Agent").selectOption({ label: "Critic" });
  await expectChosen(menu(page, "Model"), "(inherit: opus)");
});

test("lists named profiles under their agent, and marks agents that are off", async ({
  page,
  embed,
  shop,
}) => {
  await shop.write("saveProfile", { blueprint: "coder", key: "quick", name: "Quick fixes" });
  await shop.write("saveProfile", { blueprint: "coder", model: "haiku" });
  await shop.write("setAgentEnabled", { blueprint: "critic", enabled: false });
  await embed(`<reins-defaults project="${shop.key}"></reins-defaults>`);

  const agent = menu(page, "Agent");
  await agent.selectOption({ label: "Coder · Quick fixes" });
  const grouped = agent.locator("optgroup[label=Coder]").getByRole("option");
  expect(await grouped.allInnerTexts()).toEqual(["Coder", "Coder · Quick fixes"]);
  expect(await agent.getByRole("option").allInnerTexts()).toContain("Critic (off)");
  await press(page, "Save");
  await expect
    .poll(() => shop.projectOverride())
    .toMatchObject({ agent: { blueprintKey: "coder", profileKey: "quick" } });
});

test("shows a stored model that is not on offer", async ({ page, embed, shop }) => {
  await shop.write("setProjectOverride", { model: "davinci" });
  await embed(`<reins-defaults project="${shop.key}"></reins-defaults>`);
  await expectChosen(menu(page, "Model"), "davinci (not on offer)");
});

test("adds to inherited instructions, though that was chosen before any were typed", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await write(reins, "setGlobalOverride", { instructions: "Be brief." });
  await embed(`<reins-defaults project="${shop.key}" list="inbox"></reins-defaults>`);
  const prompt = async () =>
    (await shop.read(`list(key: "inbox") { effectiveConfig { systemPrompt } }`)).list.effectiveConfig
      .systemPrompt;
  expect(await instructions(page).getAttribute("placeholder")).toBe("Be brief.");

  await page.getByRole("radio", { name: "Add to them" }).check();
  await instructions(page).fill("Use pnpm.");
  await press(page, "Save");
  await expect.poll(prompt).toBe("Be brief.\n\nUse pnpm.");

  await page.getByRole("radio", { name: "Replace them" }).check();
  await press(page, "Save");
  await expect.poll(prompt).toBe("Use pnpm.");
});

test.for([
  [`project=""`, "Set the project attribute"],
  [`list="inbox"`, "Set the project attribute"],
  [`project="nowhere"`, "There is no project “nowhere”."],
  [`project="SHOP" list="nowhere"`, "There is no list “nowhere” in this project."],
] as const)(
  "with %s, it says what is wrong and edits no wider scope",
  async ([attributes, message], { page, embed, shop }) => {
    await embed(`<reins-defaults ${attributes.replace("SHOP", shop.key)}></reins-defaults>`);
    await expectText(page.getByRole("alert"), message);
    expect(await page.getByRole("combobox").count()).toBe(0);
  },
);
