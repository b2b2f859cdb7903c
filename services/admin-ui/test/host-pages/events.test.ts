import { expect } from "vitest";
import { isThorough } from "../browser.ts";
import { attributesOf, TAGS, test } from "../every-element.ts";
import { menu, recordEvents } from "../page-helpers.ts";

if (isThorough)
  test("events tell the host what changed, what was saved and what failed", async ({
    page,
    embed,
    shop,
    reins,
  }) => {
    const changes = await recordEvents(page, "reins-change");
    const saves = await recordEvents(page, "reins-saved");
    const errors = await recordEvents(page, "reins-error");
    await embed(`<reins-defaults project="${shop.key}" list="inbox"></reins-defaults>
    <reins-agent-profiles project="nowhere"></reins-agent-profiles>`);
    await menu(page, "Model").selectOption("opus");
    await page.getByRole("button", { name: "Save" }).click();
    await expect.poll(() => saves).toHaveLength(1);

    const subject = { kind: "override", project: shop.key, list: "inbox" };
    const { revision } = await reins.query("{ revision }");
    expect(changes).toEqual([{ ...subject, field: "model", value: "opus" }]);
    expect(saves).toEqual([{ ...subject, fields: ["model"], revision }]);
    await expect
      .poll(() => errors)
      .toEqual([{ code: "NOT_FOUND", message: "There is no project “nowhere”." }]);
  });

if (isThorough)
  test("every element that can't load tells the host", async ({ page, embed, scene }) => {
    const tags = TAGS.filter((tag) => attributesOf(tag).includes("token"));
    await page.addInitScript(`window.failed = {};
    addEventListener("reins-error", ({ target, detail }) => (failed[target.localName] = detail.code))`);
    await embed(`<reins-provider token="wrong">${tags.map(scene.markupFor).join("")}</reins-provider>`);
    await page.evaluate(`customElements.whenDefined("reins-provider").then(() =>
    document.querySelectorAll("reins-provider > *").forEach((element) => element.show?.()))`);
    await expect
      .poll(() => page.evaluate("failed"))
      .toEqual(Object.fromEntries(tags.map((tag) => [tag, "UNAUTHENTICATED"])));
  });

test("form controls send a standard change, and their form has the value by then", async ({
  page,
  embed,
  scene,
}) => {
  await embed(
    `<form>${["reins-agent-picker", "reins-schema-form"].map(scene.markupFor).join("").replaceAll("></", " name='field'></")}</form>`,
  );
  await page.evaluate(`window.changes = [];
    document.addEventListener("change", () => changes.push(new FormData(document.forms[0]).getAll("field")))`);
  await page.getByRole("combobox").click();
  await page.getByRole("option", { name: "Critic" }).click();
  await page.getByRole("textbox", { name: "Topic" }).fill("Tea");
  await page.keyboard.press("Tab");
  expect(await page.evaluate("changes")).toEqual([
    ["critic", "{}"],
    ["critic", `{"topic":"Tea"}`],
  ]);
});
