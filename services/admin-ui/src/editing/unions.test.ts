import { sized } from "@reins/testkit";
import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { box, openEditor, press, sampleEditors, SOME_EDITORS, submit } from "../../test/editors.ts";
import { test } from "../../test/fixtures.ts";
import { objectOf, SECRET, TEXT } from "../../test/form-fixture.ts";
import { expectChosen, expectText, menu } from "../../test/page-helpers.ts";
import { write } from "../../test/shop.ts";

const store = {
  oneOf: [
    objectOf({ kind: { const: "disk" }, path: TEXT }),
    objectOf({ kind: { const: "cloud" }, bucket: TEXT, pass: SECRET }, { required: ["bucket"] }),
  ],
};
const conflict = (page: Page) => page.getByRole("group", { name: "Store" }).getByRole("alert");

test.beforeEach(({ reins }) =>
  write(reins, "registerBlueprint", {
    key: "support",
    name: "Support",
    settingsSchema: objectOf({ greeting: TEXT, store }),
  }),
);

describe.for(SOME_EDITORS)("$tag", (editor) => {
  test.for(sized([editor.hasSaveButton ? "Use theirs" : "Keep mine"], ["Keep mine", "Use theirs"]))(
    "a branch that someone switches under an edit clashes as a whole, until %s",
    async (choice, { page, embed, shop }) => {
      const theirs = { kind: "disk", path: "/theirs" };
      const stored = async () => (await editor.read(shop))?.values;
      await editor.write(shop, { values: { store: { kind: "cloud", bucket: "old", pass: "hush" } } });
      await openEditor(editor, { page, embed, shop });
      await box(page, "Bucket").fill("min");
      await editor.write(shop, { values: { store: theirs } });
      await expectText(conflict(page), "kind: disk, path: /theirs");
      await page.keyboard.type("e");
      await submit(editor, page);
      expect([await stored(), await box(page, "Bucket").inputValue()]).toEqual([{ store: theirs }, "mine"]);

      await press(conflict(page), choice);
      await box(page, "Greeting").fill("Hello");
      await submit(editor, page);
      await expect.poll(stored).toEqual({
        greeting: "Hello",
        store:
          choice === "Keep mine"
            ? { kind: "cloud", bucket: "mine", pass: { $secret: expect.any(String) } }
            : theirs,
      });
    },
  );
});

describe.for(sampleEditors("reins-task-settings"))("$tag", (editor) => {
  test("arrow keys store no branch that they only pass", async ({ page, embed, shop }) => {
    await openEditor(editor, { page, embed, shop });
    await menu(page, "Store").press("ArrowDown");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Tab");
    await press(page, "Discard Store");
    await expectChosen(menu(page, "Store"), "(not set)");
    expect(await editor.read(shop)).toBeUndefined();

    await menu(page, "Store").press("ArrowDown");
    await submit(editor, page);
    await expect.poll(() => editor.read(shop)).toMatchObject({ values: { store: { kind: "disk" } } });
  });
});
