import type { Reins } from "@reins/testkit";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { box, press } from "../../../test/editors.ts";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { test as base } from "../../../test/fixtures.ts";
import { expectText, recordEvents, setAttribute } from "../../../test/page-helpers.ts";
import { loseNextAnswer } from "../../../test/requests.ts";
import { write } from "../../../test/shop.ts";
import { mintToken } from "../../../test/tokens.ts";

const test = base.extend<{ project: string }>({
  async project({ reins, shop }, use) {
    await write(reins, "saveSnippet", { key: "tone", text: "Be plain.", overridable: true });
    await write(reins, "saveSnippet", { key: "sign-off", text: "Regards", overridable: true });
    await write(reins, "saveSnippet", { key: "policy", text: "No refunds." });
    await shop.write("setListOverride", { list: "inbox", instructions: "Tone: {{> tone}}" });
    await use(shop.key);
  },
});

const element = (project: string, more = `snippets="tone"`, children = "") =>
  `<reins-snippets project="${project}" ${more}>${children}</reins-snippets>`;
const row = (page: Page, name: string) => page.getByRole("listitem", { name, exact: true });
const promptIn = async (reins: Reins, project: string): Promise<string> =>
  (await reins.query(`{ effectiveConfig(project: "${project}", task: "one") { systemPrompt } }`))
    .effectiveConfig.systemPrompt;

test("a project adapts a text after seeing its impact, and goes back to the inherited one", async ({
  page,
  embed,
  reins,
  project,
}) => {
  const saves = await recordEvents(page, "reins-saved");
  await embed(element(project, ""), BOTH_SCHEMES);
  const tone = row(page, "tone");
  expect(await box(tone, "tone").getAttribute("placeholder")).toBe("Be plain.");
  expect(await page.locator("label").allInnerTexts()).toEqual(["sign-off", "tone"]);

  await press(tone, "Adapt this text");
  await box(tone, "tone").and(page.locator(":focus")).waitFor();
  await page.keyboard.press("End");
  await page.keyboard.type(" <b>Smile</b>.");
  await expectText(tone, "Changes 2 tasks");
  await expectAccessible(page);
  expect(await promptIn(reins, project)).toBe("Tone: Be plain.");
  await press(tone, "Save");
  await expect.poll(() => promptIn(reins, project)).toBe("Tone: Be plain. <b>Smile</b>.");

  await press(tone, "Use the inherited text");
  await expectText(tone, "Changes 2 tasks");
  await press(tone, "Save");
  await expect.poll(() => promptIn(reins, project)).toBe("Tone: Be plain.");
  const saved = { kind: "snippet", project, snippet: "tone", fields: ["text"], revision: expect.any(Number) };
  await expect.poll(() => saves).toEqual([saved, saved]);
});

test("a customer who may not read prompts writes a text under the host's name for it, and a viewer only reads it", async ({
  page,
  embed,
  reins,
  project,
}) => {
  const { secret } = await mintToken(reins, { projects: [project], hidePrompts: true });
  await embed(
    element(project, `snippets="tone, policy" token="${secret}"`, `<span slot="tone">Voice</span>`),
  );
  const voice = box(page, "Voice");
  expect(await voice.getAttribute("placeholder")).toBe(
    "The inherited text applies until you write your own.",
  );
  expect(await page.getByRole("textbox").count()).toBe(1);

  await voice.fill("Recite {{> policy}}");
  await press(page, "Save");
  await voice.and(page.locator("[aria-invalid=true]")).waitFor();
  await voice.fill("Be warm. {{> sign-of}}");
  await page.getByText("No snippet has this key").waitFor();
  await voice.fill("Be warm.");
  await press(page, "Save");
  await expect.poll(() => promptIn(reins, project)).toBe("Tone: Be warm.");
  expect(await page.getByText("Be plain.").count()).toBe(0);

  const viewer = await mintToken(reins, { role: "VIEWER", projects: [project], hidePrompts: false });
  await setAttribute(page.locator("reins-snippets"), "token", viewer.secret);
  await page.getByText("Be plain.").waitFor();
  expect([await voice.inputValue(), await voice.isEditable()]).toEqual(["Be warm.", false]);
  expect(await page.getByRole("button").count()).toBe(0);
});

test("follows other people's changes, and loses no typed text to them or to a lost answer", async ({
  page,
  embed,
  reins,
  shop,
  project,
}) => {
  await embed(element(project));
  const tone = box(page, "tone");
  await tone.waitFor();
  await shop.write("saveSnippet", { key: "tone", text: "First" });
  await expect.poll(() => tone.inputValue()).toBe("First");

  await tone.fill("Mine");
  await shop.write("saveSnippet", { key: "tone", text: "Theirs" });
  await expectText(page.getByRole("alert"), "Theirs");
  await press(page, "Keep mine");
  await loseNextAnswer(page);
  await press(page, "Save");
  await expectText(page.locator("[part=status]"), "Saved");
  expect(await promptIn(reins, project)).toBe("Tone: Mine");

  await tone.fill("Still typing");
  await write(reins, "saveSnippet", { key: "tone", overridable: false });
  await tone.waitFor({ state: "detached" });
  await expectText(page.getByRole("alert"), "Still typing");
  await write(reins, "saveSnippet", { key: "tone", overridable: true });
  expect(await tone.inputValue()).toBe("Still typing");
  await page.getByText("isn't among those shown").waitFor({ state: "detached" });
});
