import type { Page } from "playwright-core";
import { describe, expect, onTestFinished } from "vitest";
import { box, embedAs, openEditor, press, sampleEditors, submit } from "../../test/editors.ts";
import { BOTH_SCHEMES, expectAccessible } from "../../test/expect-accessible.ts";
import { test } from "../../test/fixtures.ts";
import { expectChosen, instructions, menu } from "../../test/page-helpers.ts";
import { write } from "../../test/shop.ts";
import { registerSupport } from "../../test/support-agent.ts";

const model = (page: Page) => page.getByRole("combobox", { name: /^Model/ });

test.beforeEach(async ({ reins }) => {
  await registerSupport(reins);
  await write(reins, "deleteProfile", { blueprint: "support", key: "default" });
  await write(reins, "setGlobalOverride", { locks: [] });
});

describe.for(sampleEditors("reins-task-settings"))("$tag", (editor) => {
  test("a locked field shows the value in force and who locks it, and other edits keep what lies under it", async ({
    page,
    embed,
    shop,
    reins,
  }) => {
    await editor.write(shop, { model: "haiku", values: { greeting: "Earlier" } });
    await openEditor(editor, { page, embed, shop }, BOTH_SCHEMES);
    await shop.write("setProjectOverride", { model: "opus", locks: ["/model"] });
    await write(reins, "saveProfile", {
      blueprint: "support",
      values: { set: { greeting: "Fixed" } },
      locks: ["/values/greeting"],
    });

    await page.getByText("Locked by the project defaults").waitFor();
    await page.getByText("Locked by the global profile").waitFor();
    await expectChosen(model(page), "(inherit: opus)");
    expect(await box(page, "Greeting").inputValue()).toBe("Fixed");
    expect([await model(page).isEditable(), await box(page, "Greeting").isEditable()]).toEqual([
      false,
      false,
    ]);
    await expectAccessible(page);

    await box(page, "Team").fill("Sales");
    await submit(editor, page);
    await expect
      .poll(() => editor.read(shop))
      .toMatchObject({ model: "haiku", values: { greeting: "Earlier", handover: { team: "Sales" } } });
  });
});

describe.for(sampleEditors("reins-profile-editor"))("$tag", (editor) => {
  test("locked instructions can be added to, and not replaced", async ({ page, embed, shop, reins }) => {
    const locked = { instructions: "Stay polite.", locks: ["/instructions"] };
    if (editor.tag.includes("profile"))
      await write(reins, "saveProfile", { blueprint: "support", ...locked });
    else await write(reins, "setGlobalOverride", locked);
    await openEditor(editor, { page, embed, shop });
    await page.getByText("Locked by the global").waitFor();
    expect(await page.getByRole("radio", { name: "Replace them" }).count()).toBe(0);

    await instructions(page).fill("Be quick.");
    await submit(editor, page);
    const prompt = async () =>
      (await shop.read(`task(key: "one") { effectiveConfig { instructions } }`)).task.effectiveConfig
        .instructions;
    await expect.poll(prompt).toBe("Stay polite.\n\nBe quick.");
  });
});

test("a model and a parameter that lie unused under a lock can be cleared", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await shop.write("setProjectOverride", {
    model: "haiku",
    parameters: { set: { temperature: 0.9, seed: 1 } },
  });
  const locks = ["/model", "/parameters/temperature"];
  await write(reins, "setGlobalOverride", { model: "opus", parameters: { set: { temperature: 0 } }, locks });
  onTestFinished(() => write(reins, "setGlobalOverride", { model: null, parameters: null }));
  await embed(`<reins-defaults project="${shop.key}"></reins-defaults>`);
  await page.getByRole("button", { name: "Clear your unused “haiku”" }).click();
  await page.getByText("Fallback models and parameters").click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Clear your unused “0.9”" }).click();
  await press(page, "Save");
  await expect
    .poll(() => shop.read("override { model parameters }"))
    .toEqual({ override: { model: null, parameters: { seed: 1 } } });
});

test.for(sampleEditors("reins-defaults").filter(({ tag }) => tag !== "reins-task-settings"))(
  "in $tag, an administrator locks what the layer sets, and an editor then can't change it",
  async (editor, { page, embed, host, shop, reins }) => {
    await editor.write(shop, { model: "opus", values: { greeting: "Fixed" } });
    await openEditor(editor, { page, embed, shop });
    await press(page, "Lock Model");
    await press(page, "Lock Greeting");
    expect(await page.getByRole("button", { name: /^Lock / }).count()).toBe(2);
    await submit(editor, page);
    const origins = async () =>
      JSON.stringify(
        await shop.read(`task(key: "one") { effectiveConfig { origins { candidates { locked } } } }`),
      );
    await expect.poll(async () => (await origins()).match(/true/g)).toHaveLength(2);

    await openEditor(editor, { page, shop, embed: await embedAs({ role: "EDITOR" }, { page, host, reins }) });
    await expect.poll(() => page.getByText("Locked by an administrator").count()).toBe(2);
    expect([await model(page).isEditable(), await box(page, "Greeting").isEditable()]).toEqual([
      false,
      false,
    ]);
    expect(await page.getByRole("button", { name: /^Lock / }).count()).toBe(0);
  },
);

test("a value that is cleared after it was locked takes its lock with it", async ({ page, embed, shop }) => {
  await embed(`<reins-defaults project="${shop.key}"></reins-defaults>`);
  await menu(page, "Agent").selectOption({ label: "Coder" });
  await model(page).selectOption("opus");
  await press(page, "Lock Agent");
  await press(page, "Lock Model");
  await model(page).selectOption({ label: "(not set)" });
  await press(page, "Save");
  await expect.poll(() => shop.read("override { locks }")).toEqual({ override: { locks: ["/agent"] } });
});

test("a locked agent binds a task, which gets that agent's settings and has nothing to lock", async ({
  page,
  embed,
  shop,
}) => {
  await shop.write("setTaskOverride", { task: "one", agent: { blueprint: "coder" }, model: "opus" });
  await shop.write("setListOverride", { list: "inbox", agent: { blueprint: "support" }, locks: ["/agent"] });
  await embed(`<reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`);
  await box(page, "Greeting").waitFor();
  await page.getByText("Locked by the list").waitFor();
  await expectChosen(menu(page, "Agent"), "(inherit: Support)");
  expect(await menu(page, "Agent").isEditable()).toBe(false);
  expect(await page.getByRole("button", { name: /^Lock / }).count()).toBe(0);
});

test("switches and working directories can be left to administrators, and an editor's reset spares locks", async ({
  page,
  embed,
  host,
  shop,
  reins,
}) => {
  await shop.write("setListOverride", {
    list: "inbox",
    model: "opus",
    instructions: "Old",
    locks: ["/model"],
  });
  await embed(`<reins-defaults project="${shop.key}"></reins-defaults>`, BOTH_SCHEMES);
  await page.getByRole("switch", { name: "Only administrators switch agents" }).check();
  await page.getByRole("switch", { name: "working directory" }).check();
  await expectAccessible(page);
  await press(page, "Save");
  await expect
    .poll(() => shop.read("override { locks }"))
    .toEqual({ override: { locks: ["/enabled", "/workingDir"] } });

  const asEditor = await embedAs({ role: "EDITOR", projects: [shop.key] }, { page, host, reins });
  await asEditor(
    `<reins-agent-profiles project="${shop.key}"></reins-agent-profiles><reins-lists project="${shop.key}"></reins-lists>`,
  );
  await page.getByText("On and off: Locked by the project defaults").waitFor();
  expect(await page.getByRole("switch", { name: "Enable Coder" }).isEditable()).toBe(false);
  await press(page, "Settings for Inbox");
  await page.getByRole("dialog").getByText("Locked by the project defaults").waitFor();
  expect(await box(page, "Working directory").isEditable()).toBe(false);

  await press(page, "Reset agent settings");
  await press(page, "Save");
  await expect.poll(() => shop.listOverride()).toMatchObject({ model: "opus", instructions: null });
});
