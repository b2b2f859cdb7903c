import type { Page } from "playwright-core";
import { expect } from "vitest";
import { isThorough } from "../browser.ts";
import { TAGS, test, usable } from "../every-element.ts";
import { menu, setAttribute } from "../page-helpers.ts";
import { write } from "../shop.ts";

const setLang = (page: Page, lang: string) => setAttribute(page.locator("html"), "lang", lang);

const settingsSchema = {
  type: "object",
  properties: { pace: { type: "string", "x-ui": { label: { en: "Pace", de: "Tempo", fr: "Rythme" } } } },
};

if (isThorough)
  test("after a change of <html lang>, every element reads as on a page that began in that language", async ({
    page,
    embed,
    reins,
    shop,
    scene,
  }) => {
    await write(reins, "registerBlueprint", { key: "writer", name: "Writer", settingsSchema });
    await shop.write("setListOverride", { list: "inbox", agent: { blueprint: "writer" } });
    // Behind this one's modal dialog, the others would have no snapshot.
    const tags = TAGS.filter((tag) => tag !== "reins-list-settings");
    const markup = tags.map(scene.markupFor).join("");
    const snapshot = () => page.locator("reins-provider").ariaSnapshot();

    await embed(markup);
    await page.getByRole("textbox", { name: "Pace" }).first().waitFor();
    for (const tag of tags) await usable(page, tag);
    await setLang(page, "fr");
    await page.getByRole("textbox", { name: "Rythme" }).first().waitFor();

    const french = await page.context().newPage();
    await french.addInitScript(
      `addEventListener("DOMContentLoaded", () => (document.documentElement.lang = "fr"))`,
    );
    await french.goto(page.url());
    await french.getByRole("textbox", { name: "Rythme" }).first().waitFor();
    await expect
      .poll(async () => {
        const changed = (await snapshot()).split("\n");
        const fresh = (await french.locator("reins-provider").ariaSnapshot()).split("\n");
        return changed.filter((line, index) => line !== fresh[index]);
      })
      .toEqual([]);
  });

if (isThorough)
  test("the nearest lang counts, across shadow roots, and an editor's own locale reaches its form", async ({
    page,
    embed,
    reins,
    shop,
  }) => {
    await write(reins, "registerBlueprint", { key: "writer", name: "Writer", settingsSchema });
    await shop.write("setListOverride", { list: "inbox", agent: { blueprint: "writer" } });
    await embed(`<div lang="de"><template shadowrootmode="open">
    <section><reins-defaults project="${shop.key}" list="inbox"></reins-defaults></section></template></div>`);
    await page.getByRole("textbox", { name: "Tempo" }).waitFor();
    await setAttribute(page.locator("reins-provider > div").first(), "lang", "it");
    await menu(page, "Modello").waitFor();
    await setAttribute(page.locator("section:has(> reins-defaults)"), "lang", "fr");
    await page.getByRole("textbox", { name: "Rythme" }).waitFor();

    await setAttribute(page.locator("reins-provider"), "locale", "de");
    await menu(page, "Modell").waitFor();
    await setAttribute(page.locator("reins-defaults"), "locale", "it");
    await expect.poll(() => page.locator("reins-schema-form .root").getAttribute("lang")).toBe("it");
  });

test("dates follow the page's region, and a malformed lang breaks nothing", async ({
  page,
  embed,
  scene,
}) => {
  await embed(scene.markupFor("reins-history"));
  const time = page.locator("time").first();
  for (const [lang, form] of [
    ["en-GB", /^\d+ \w+.* \d+:\d\d$/],
    ["de_CH", /^\d+\. /],
    ["en-?", /^\w+ \d+.*[AP]M$/],
  ] as const) {
    await setLang(page, lang);
    await expect.poll(() => time.innerText()).toMatch(form);
  }
});
