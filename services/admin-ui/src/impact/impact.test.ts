import { expect } from "vitest";
import { box, openEditor, press, sampleEditors, submit } from "../../test/editors.ts";
import { BOTH_SCHEMES, expectAccessible } from "../../test/expect-accessible.ts";
import { test } from "../../test/fixtures.ts";
import { expectText, menu } from "../../test/page-helpers.ts";
import { registerSupport } from "../../test/support-agent.ts";

test.for([
  ["global", ""],
  ["project", `project="SHOP"`],
] as const)(
  "the %s defaults count what an edit would change, open to the differences, and store nothing",
  async ([, attributes], { page, embed, shop, reins, onTestFinished }) => {
    onTestFinished(() => shop.remove());
    await shop.write("saveTask", { key: "three", list: "inbox" });
    await shop.write("setTaskOverride", { task: "two", model: "haiku" });
    const before = await reins.query("{ revision }");
    await embed(`<reins-defaults ${attributes.replace("SHOP", shop.key)}></reins-defaults>`, BOTH_SCHEMES);
    await menu(page, "Model").selectOption("opus");

    await page.getByText("Changes 2 tasks; 1 keeps its own value").press("Enter");
    await page.getByText("List inbox, Task one, Task three").waitFor();
    await expectText(page.getByRole("insertion"), "opus");
    await expectAccessible(page);
    expect(await reins.query("{ revision }")).toEqual(before);

    await press(page, "Discard changes");
    await page.getByText("Changes 2 tasks").waitFor({ state: "detached" });
  },
);

test.for(
  sampleEditors("reins-defaults", "reins-profile-editor").filter(({ tag }) => tag !== "reins-task-settings"),
)(
  "$tag previews a setting while it is typed, and says why there is no preview of a wrong one",
  async (editor, { page, embed, shop, reins }) => {
    await registerSupport(reins);
    await shop.write("setTaskOverride", {
      task: "two",
      values: [{ blueprint: "support", set: { greeting: "Own" } }],
    });
    await openEditor(editor, { page, embed, shop });
    await box(page, "Greeting").fill("Hi!");
    await page.getByText(/No preview: .*greeting/).waitFor();
    await box(page, "Greeting").fill("Hi");
    await page.getByText("Changes 1 task; 1 keeps its own value").waitFor();
    expect(await editor.read(shop)).toBeUndefined();

    await submit(editor, page);
    await expect.poll(() => editor.read(shop)).toMatchObject({ values: { greeting: "Hi" } });
  },
);

test("an agent's model menu, which saves at once, says what it changed", async ({ page, embed, shop }) => {
  await shop.write("setListOverride", { list: "inbox", agent: { blueprint: "coder" } });
  await embed(`<reins-agent-profiles project="${shop.key}"></reins-agent-profiles>`);
  await menu(page, "Model for Coder").selectOption("opus");
  await expectText(page.getByRole("listitem", { name: "Coder" }), "Changed 2 tasks");
});
