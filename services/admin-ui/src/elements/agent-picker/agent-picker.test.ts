import type { Page } from "playwright-core";
import { expect } from "vitest";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { test } from "../../../test/fixtures.ts";
import { expectText, menu } from "../../../test/page-helpers.ts";
import { recordRequests } from "../../../test/requests.ts";
import { write } from "../../../test/shop.ts";

const form = (attributes: string) =>
  `<form><fieldset><label for="who">Assignee</label>
  <reins-agent-picker id="who" name="agent" ${attributes}></reins-agent-picker></fieldset>
  <button type="reset">Reset</button></form>`;
const trigger = (page: Page) => menu(page, "Assignee");
const search = (page: Page) => menu(page, "Search agents");
const option = (page: Page, name: string) =>
  page.getByRole("listbox").getByRole("option", { name, exact: true });
const listed = (page: Page) =>
  page
    .getByRole("listbox")
    .getByRole("option")
    .evaluateAll((options) => options.map((it) => it.ariaLabel));
const submitted = (page: Page) => page.evaluate(() => new FormData(document.forms[0]).get("agent"));
const isValid = (page: Page) => page.evaluate(() => document.forms[0]?.checkValidity());

test("is a form control: labelled, required, submitted, reset and disabled", async ({ page, embed }) => {
  await embed(form("required"));
  await trigger(page).waitFor();
  expect(await isValid(page)).toBe(false);
  await page.evaluate(`window.heard = [];
    for (const type of ["input", "change"]) document.forms[0].addEventListener(type, (e) => heard.push(type + " " + e.target.value))`);

  await page.getByText("Assignee").click();
  await page.keyboard.press("Enter");
  await search(page).fill("flaws");
  await option(page, "Critic").click();
  await expectText(trigger(page), "Critic");
  expect([await submitted(page), await isValid(page)]).toEqual(["critic", true]);
  expect(await page.evaluate("heard")).toEqual(["input critic", "change critic"]);

  await page.getByRole("button", { name: "Reset" }).click();
  expect([await submitted(page), await isValid(page)]).toEqual(["", false]);
  expect(await page.evaluate(`who.value = "coder"; new FormData(document.forms[0]).get("agent")`)).toBe(
    "coder",
  );

  for (const target of ["who", "who.parentElement"]) {
    for (const disabled of [true, false]) {
      await page.evaluate(`${target}.disabled = ${disabled}`);
      await expect.poll(() => trigger(page).isDisabled()).toBe(disabled);
      expect(await submitted(page)).toBe(disabled ? null : "coder");
    }
  }
});

test("clears, resets to its attribute, and stays shut when read-only", async ({ page, embed }) => {
  await embed(
    `<form><label>Assignee <reins-agent-picker id="who" name="agent" value="coder"></reins-agent-picker></label></form>`,
  );
  await trigger(page).click();
  await option(page, "Critic").click();
  await trigger(page).click();
  await page.getByRole("button", { name: "Clear" }).click();
  expect(await submitted(page)).toBe("");
  await page.evaluate("document.forms[0].reset(); who.readonly = true");
  await expectText(trigger(page), "Coder");
  await trigger(page).click();
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("lists profiles under their agent, by keyboard alone", async ({ page, embed, shop }) => {
  await shop.write("saveProfile", { blueprint: "coder", key: "quick#1", name: "Quick fixes" });
  await shop.write("saveProfile", { blueprint: "coder", model: "haiku" });
  await embed(form(`project="${shop.key}"`));
  await trigger(page).waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => listed(page)).toEqual(["Coder", "Coder · Quick fixes", "Critic"]);
  await page.keyboard.press("ArrowDown");
  expect(await search(page).getAttribute("aria-activedescendant")).toBe(
    await option(page, "Coder · Quick fixes").getAttribute("id"),
  );
  await page.keyboard.press("Enter");
  expect(await page.evaluate("[who.value, who.blueprint, who.profile]")).toEqual([
    "coder#quick#1",
    "coder",
    "quick#1",
  ]);

  await page.keyboard.type("quick");
  await expect.poll(() => listed(page)).toEqual(["Coder", "Coder · Quick fixes"]);
  await page.keyboard.press("Escape");
  await page.keyboard.type("crit");
  await page.keyboard.press("Enter");
  expect(await submitted(page)).toBe("critic");

  await page.keyboard.press("Space");
  await page.getByRole("dialog").waitFor();
  await page.getByRole("button", { name: "Reset" }).focus();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
});

test("follows the project's switch, and refuses a choice that is off", async ({ page, embed, shop }) => {
  await embed(`${form(`project="${shop.key}" value="critic"`)}
    <reins-agent-profiles project="${shop.key}"></reins-agent-profiles>`);
  await page.getByRole("switch", { name: "Enable Critic" }).uncheck();
  await expectText(trigger(page), "Critic (off)");
  expect(await isValid(page)).toBe(false);
  await trigger(page).click();
  await expect.poll(() => listed(page)).toEqual(["Coder"]);

  await shop.write("setAgentEnabled", { blueprint: "critic", enabled: true });
  await expect.poll(() => listed(page)).toEqual(["Coder", "Critic"]);
  expect(await isValid(page)).toBe(true);
});

test("says why it has nothing to offer", async ({ page, embed }) => {
  await embed(form(`project="nowhere"`));
  await trigger(page).click();
  await expectText(page.getByRole("alert"), "There is no project “nowhere”.");
});

test("filters, shows markup as text, escapes a clipping host and passes axe", async ({
  page,
  embed,
  reins,
}) => {
  const name = "<b>Poète</b>";
  await write(reins, "registerBlueprint", {
    key: "a#b%",
    name,
    description: "<img src=x>",
    category: "creative",
    tags: ["verse"],
  });
  await page.setViewportSize({ width: 360, height: 640 });
  await embed(form(""), `${BOTH_SCHEMES} form { overflow: hidden; translate: 0 1px }`);
  await trigger(page).click();
  await expectText(option(page, name), "<img src=x>");
  await expectAccessible(page);

  await menu(page, "Category").selectOption({ label: "Development" });
  await expect.poll(() => listed(page)).toEqual(["Coder", "Critic"]);
  await menu(page, "Tag").selectOption("verse");
  await page.getByText("No agent matches.").waitFor();
  await menu(page, "Category").selectOption({ label: "All categories" });
  await search(page).fill("poete");
  await option(page, name).click();
  expect(await page.evaluate("[who.value, who.blueprint, who.profile]")).toEqual(["a%23b%25", "a#b%", null]);
});

test("searches 500 agents without a request, and loads no prompt", async ({ page, embed, reins, shop }) => {
  for (let number = 100; number < 620; number++)
    await reins.writeAgent(
      `helper-${number}.md`,
      `---\nname: Helper ${number}\ndescription: Helps.\n---\nYou help.`,
    );
  await reins.restart();
  const bodies = recordRequests(page);
  await embed(form(`project="${shop.key}"`));
  await trigger(page).click();
  await option(page, "Coder").locator("path").first().waitFor();
  const requests = bodies.length;
  expect(requests).toBeLessThan(10);
  expect((await listed(page)).length).toBeLessThan(100);

  await page.getByRole("listbox").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await option(page, "Helper 160").waitFor();
  await search(page).pressSequentially("helper 619");
  await page.keyboard.press("Enter");
  expect(await submitted(page)).toBe("helper-619");
  expect(bodies.length).toBe(requests);
  expect(bodies.join()).not.toMatch(/\bprompt|systemPrompt/);
});
