import { expect } from "vitest";
import { box, embedAs, openEditor, openParameters, press, sampleEditors } from "../../test/editors.ts";
import { test } from "../../test/fixtures.ts";
import { instructions, menu } from "../../test/page-helpers.ts";
import { write } from "../../test/shop.ts";
import { registerSupport } from "../../test/support-agent.ts";

const HIDDEN = "(This text is hidden from you.)";

test.for(sampleEditors("reins-agent-profiles"))(
  "for a viewer, $tag has nothing to edit or to save",
  async (editor, { page, host, shop, reins }) => {
    await registerSupport(reins);
    await editor.write(shop, {
      model: "opus",
      fallbackModels: ["haiku"],
      parameters: { topK: 5 },
      values: { greeting: "Hello" },
    });
    await openEditor(editor, { page, shop, embed: await embedAs({ role: "VIEWER" }, { page, host, reins }) });
    expect(await box(page, "Greeting").inputValue()).toBe("Hello");
    await openParameters(page);
    expect(await box(page, "Top K").inputValue()).toBe("5");
    expect(
      await page
        .locator(":is(input, textarea):read-write, :is(select, [type=checkbox], [type=range]):enabled")
        .count(),
    ).toBe(0);
    expect(await page.getByRole("button", { name: /^(Save|Reset|Lock|Clear|Move|Remove)/ }).count()).toBe(0);
  },
);

test("a token that is limited to a project edits it, and nothing global", async ({
  page,
  host,
  shop,
  reins,
}) => {
  await write(reins, "saveProfile", { blueprint: "critic", key: "harsh" });
  const embed = await embedAs({ role: "EDITOR", projects: [shop.key] }, { page, host, reins });
  await embed(`<reins-defaults></reins-defaults><reins-defaults project="${shop.key}"></reins-defaults>
    <reins-profile-editor blueprint="critic"></reins-profile-editor><reins-profiles></reins-profiles>`);
  const mayEdit = (name: string) => menu(page.getByRole("group", { name }), "Model").isEditable();
  expect(await Promise.all(["Project defaults", "Global defaults", "Edit profile"].map(mayEdit))).toEqual([
    true,
    false,
    false,
  ]);
  await page.getByRole("listitem").waitFor();
  expect(await page.locator("reins-profiles").getByRole("button").allInnerTexts()).toEqual([
    "Critic · harsh",
  ]);
});

test("with hidePrompts, hidden texts are said to be hidden, and can be added to", async ({
  page,
  host,
  shop,
  reins,
}) => {
  await write(reins, "setGlobalOverride", { instructions: "Confidential." });
  const embed = await embedAs({ role: "EDITOR", hidePrompts: true }, { page, host, reins });
  await embed(`<reins-agent-profiles project="${shop.key}" agents="coder"></reins-agent-profiles>
    <reins-defaults></reins-defaults><reins-defaults project="${shop.key}"></reins-defaults>`);
  await press(page, "Coder");
  await page.getByRole("listitem").getByText(HIDDEN).waitFor();
  const global = instructions(page.getByRole("group", { name: "Global defaults" }));
  expect([await global.getAttribute("placeholder"), await global.isEditable()]).toEqual([HIDDEN, false]);

  const project = page.getByRole("group", { name: "Project defaults" });
  expect(await instructions(project).getAttribute("placeholder")).toBe(HIDDEN);
  await instructions(project).fill("Mine.");
  await project.getByLabel("Add to them").check();
  await press(project, "Save");
  await expect
    .poll(() => shop.projectOverride())
    .toMatchObject({ instructions: "Mine.", keepInherited: true });
});
