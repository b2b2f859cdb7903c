import { expect } from "vitest";
import { expectAccessible } from "../../../test/expect-accessible.ts";
import { test } from "../../../test/fixtures.ts";
import { expectText, instructions } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";

test("instructions list the snippets that they include, with the text in force, and a key that names none", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await write(reins, "saveSnippet", { key: "tone", text: "Be <b>plain</b>.", overridable: true });
  await embed(`<reins-defaults project="${shop.key}"></reins-defaults>`);
  await page.getByText("{{> key}} includes a snippet.").waitFor();
  await instructions(page).fill("{{> tone}} {{> tnoe}} {{\\> literal}}");
  const entries = page.getByRole("list", { name: "Included snippets" }).getByRole("listitem");
  await expect
    .poll(() => entries.allInnerTexts())
    .toEqual(["{{> tone}} The global text", "{{> tnoe}} No snippet has this key."]);
  await page.getByText("The global text").click();
  await expectText(entries.first(), "Be <b>plain</b>.");

  await shop.write("saveSnippet", { key: "tone", text: "Be warm." });
  await expectText(entries.first(), "This project's own text\n\nBe warm.");
  await expectAccessible(page);
});
