import { expect } from "vitest";
import { box, press } from "../../../test/editors.ts";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { test } from "../../../test/fixtures.ts";
import { expectChosen, expectText, instructions, menu } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";
import { registerSupport } from "../../../test/support-agent.ts";

test("creates a global profile with a name in two languages and an icon, and stores no default", async ({
  page,
  embed,
  reins,
}) => {
  await registerSupport(reins);
  await embed(
    `<reins-profile-editor blueprint="support" profile="kind"></reins-profile-editor>`,
    BOTH_SCHEMES,
  );
  await box(page, "Name").fill("Kind");
  await menu(page, "Add a language").selectOption({ label: "German" });
  await box(page, "Name (German)").fill("Nett");
  await press(page, "Icon: headset");
  await page.getByRole("searchbox").fill("anchor");
  await page.getByRole("radio", { name: "anchor", exact: true }).check();
  await expectAccessible(page);
  await press(page, "Save");

  const query = `{ profile(blueprint: "support", key: "kind") { name icon values translations { locale name } } }`;
  await expect
    .poll(async () => (await reins.query(query)).profile)
    .toEqual({
      name: "Kind",
      icon: "anchor",
      values: {},
      translations: [{ locale: "de", name: "Nett" }],
    });

  await press(page, "Reset icon");
  await page.getByRole("button", { name: "Icon: headset" }).and(page.locator(":focus")).waitFor();
  await press(page, "Save");
  await expect.poll(async () => (await reins.query(query)).profile.icon).toBeNull();
});

test("two people's edits of different languages are both kept", async ({ page, embed, shop, reins }) => {
  const [de, fr] = [
    { locale: "de", name: "Schnell" },
    { locale: "fr", name: "Vite" },
  ];
  await shop.write("saveProfile", { blueprint: "coder", translations: [de] });
  await embed(`<reins-profile-editor project="${shop.key}" blueprint="coder"></reins-profile-editor>`);
  await press(page, "Remove German");
  await shop.write("saveProfile", { blueprint: "coder", translations: [de, fr] });
  await press(page, "Save");

  const query = `{ profile(project: "${shop.key}", blueprint: "coder") { translations { locale name } } }`;
  await expect.poll(async () => (await reins.query(query)).profile.translations).toEqual([fr]);
});

test("a project's profile shows what it inherits from the global one of its key", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await write(reins, "saveProfile", {
    blueprint: "critic",
    key: "harsh",
    name: "Harsh",
    model: "haiku",
    instructions: "Be harsh.",
  });
  await embed(
    `<reins-profile-editor project="${shop.key}" blueprint="critic" profile="harsh"></reins-profile-editor>`,
  );
  await expectChosen(menu(page, "Model"), "(inherit: haiku)");
  expect(await box(page, "Name").getAttribute("placeholder")).toBe("Harsh");
  expect(await instructions(page).getAttribute("placeholder")).toBe("Be harsh.");
});

test.for([
  ["", "Set the blueprint attribute"],
  [`blueprint="coder" project=""`, "Set the project attribute"],
  [`blueprint="coder" project="gone"`, "There is no project “gone”."],
  [`blueprint="nobody"`, `There is no agent “nobody”.`],
] as const)("with %s, it says what is wrong", async ([attributes, message], { page, embed }) => {
  await embed(`<reins-profile-editor ${attributes}></reins-profile-editor>`);
  await expectText(page.getByRole("alert"), message);
});

test("pins an earlier version, whose settings the profile and its tasks then show", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  const register = (title: string) =>
    write(reins, "registerBlueprint", {
      key: "evolving",
      name: "Evolving",
      prompt: `${title} prompt`,
      makeCurrent: true,
      settingsSchema: { type: "object", properties: { [title]: { type: "string", title } } },
    });
  await register("Old");
  await register("New");
  await shop.write("setProjectOverride", { agent: { blueprint: "evolving" } });
  await embed(`<reins-profile-editor project="${shop.key}" blueprint="evolving"></reins-profile-editor>
    <reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`);
  const [editor, task] = [page.locator("reins-profile-editor"), page.locator("reins-task-settings")];
  await box(task, "New").waitFor();
  await expectChosen(menu(page, "Version"), "(inherit: current)");

  const [, newest, oldest] = await menu(page, "Version").getByRole("option").allInnerTexts();
  expect([newest, oldest]).toEqual([
    expect.stringMatching(/^v2 · .* · current$/),
    expect.stringMatching(/^v1 · /),
  ]);
  await menu(page, "Version").selectOption({ label: oldest });
  await box(editor, "Old").fill("Kept");
  await press(page, "Save");
  await expect.poll(() => box(task, "Old").inputValue()).toBe("Kept");
  const { task: stored } = await shop.read(`task(key: "one") { effectiveConfig { basePrompt } }`);
  expect(stored.effectiveConfig.basePrompt).toBe("Old prompt");
});
