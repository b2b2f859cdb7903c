import { expect } from "vitest";
import { TAGS_ONE_BY_ONE, test, usable } from "../every-element.ts";
import { menu, setAttribute } from "../page-helpers.ts";
import { mintToken } from "../tokens.ts";

// These two write nothing themselves, so their token makes no difference.
const FORM_CONTROLS = ["reins-agent-picker", "reins-schema-form"];

test.for(TAGS_ONE_BY_ONE.filter((tag) => !FORM_CONTROLS.includes(tag)))(
  "with a viewer's token, <%s> is as with an editor's and readonly",
  async (tag, { page, embed, reins, shop, scene }) => {
    const mint = async (role: string) => (await mintToken(reins, { role, projects: [shop.key] })).secret;
    await embed(scene.markupFor(tag).replace(">", ` readonly token="${await mint("EDITOR")}">`));
    const element = await usable(page, tag);
    const controls = async () =>
      (await element.ariaSnapshot()).match(/- (button|combobox|textbox|switch).*/g);
    const readonly = await controls();

    await embed(scene.markupFor(tag).replace(">", ` token="${await mint("VIEWER")}">`));
    await usable(page, tag);
    await expect.poll(controls).toEqual(readonly);
    expect(await element.locator("textarea:read-write, [role=switch]:enabled").count()).toBe(0);
  },
);

test("a token for one project edits that project's defaults, and only reads the global ones", async ({
  page,
  embed,
  reins,
  shop,
}) => {
  const { secret } = await mintToken(reins, { projects: [shop.key] });
  await embed(`<reins-defaults token="${secret}"></reins-defaults>`);
  expect(await menu(page, "Model").isEnabled()).toBe(false);
  await setAttribute(page.locator("reins-defaults"), "project", shop.key);
  await expect.poll(() => menu(page, "Model").isEnabled()).toBe(true);
});
