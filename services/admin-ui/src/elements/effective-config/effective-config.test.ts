import type { Page } from "playwright-core";
import { expect } from "vitest";
import { cascadeRow } from "../../../test/cascade-table.ts";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { CODER_PROMPT, test } from "../../../test/fixtures.ts";
import { expectText } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";
import { mintToken } from "../../../test/tokens.ts";

const element = (attributes: string) => `<reins-effective-config ${attributes}></reins-effective-config>`;
const model = (page: Page) => page.getByRole("status", { name: "Model" });
const parts = async (page: Page) =>
  (await page.locator("[part=prompt-part]").allInnerTexts()).map((text) =>
    text
      .replace(/\n[^\n]* · #\d+/g, "")
      .replace(/\s+/g, " ")
      .trim(),
  );

test("shows no commit type for an agent that writes no code, and no default for a group", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  const settingsSchema = {
    type: "object",
    properties: {
      tone: { type: "string", default: "calm" },
      handover: { type: "object", properties: { team: { type: "string" } }, default: {} },
    },
  };
  await shop.write("setListOverride", { list: "inbox", agent: { blueprint: "coder" } });
  await embed(element(`project="${shop.key}" task="one"`));
  for (const agent of [
    { name: "Analyst", category: "analysis" },
    { name: "Reader", tools: ["Read", "Grep"] },
  ]) {
    await page.getByText("Commit type").waitFor();
    const key = agent.name.toLowerCase();
    await write(reins, "registerBlueprint", { key, settingsSchema, ...agent });
    await shop.write("setTaskOverride", { task: "one", agent: { blueprint: key } });
    await page.getByRole("rowheader", { name: "tone" }).waitFor();
    expect(await page.getByText(/Commit type|handover/).count()).toBe(0);
    await shop.write("setTaskOverride", { task: "one", agent: null });
  }
});

test("shows each layer's value and the winner, and follows changes", async ({ page, embed, shop, reins }) => {
  await write(reins, "setGlobalOverride", { model: "sonnet", instructions: "Be brief." });
  await shop.write("saveProfile", { blueprint: "coder", instructions: "Use <b>pnpm</b>." });
  await shop.write("setListOverride", {
    list: "inbox",
    agent: { blueprint: "coder" },
    model: "opus",
    instructions: "No migrations.",
  });
  await embed(element(`project="${shop.key}" task="one"`), BOTH_SCHEMES);
  await expectText(model(page), "opus");
  await expectText(page.getByRole("status", { name: "Agent" }), "Coder");

  await shop.write("setTaskOverride", { task: "one", model: "haiku" });
  await expectText(model(page), "haiku");
  expect(await cascadeRow(page, "Model")).toEqual([
    "Global: sonnet (Overridden)",
    "List: opus (Overridden)",
    "Task: haiku (Used)",
  ]);
  expect(await page.getByRole("table").locator("s").allInnerTexts()).toEqual(["sonnet", "opus", "Be brief."]);
  expect(await parts(page)).toEqual([
    `3 Agent ${CODER_PROMPT.replace(/\s+/g, " ")}`,
    "4 Profile Use <b>pnpm</b>.",
    "5 List No migrations.",
  ]);
  await expectAccessible(page);

  await shop.write("setTaskOverride", { task: "one", model: null });
  await expectText(model(page), "opus");
});

test("sets the layers side by side where they fit, and stacks them where they don't", async ({
  page,
  embed,
  shop,
}) => {
  await shop.write("setProjectOverride", { model: "opus" });
  await shop.write("setListOverride", { list: "inbox", model: "haiku" });
  await embed(element(`project="${shop.key}" list="inbox"`));
  const tops = async () =>
    Promise.all(
      ["opus", "haiku"].map(async (name) => (await page.getByRole("cell", { name }).boundingBox())?.y ?? NaN),
    );
  const [project, list] = await tops();
  expect(list).toBe(project);

  await page.setViewportSize({ width: 360, height: 800 });
  const [above = NaN, below = NaN] = await tops();
  expect(below).toBeGreaterThan(above);
  await expectText(page.getByRole("cell", { name: "haiku" }), "List");
});

test("names settings as their form does, hides secrets, and folds defaults and long prompts", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await reins.restart({ REINS_SECRET_KEY: "a key for the tests" });
  const flags = Object.fromEntries([..."abcd"].map((key) => [key, { type: "boolean", default: true }]));
  const settingsSchema = {
    type: "object",
    required: ["region"],
    $defs: {
      Poll: {
        type: "object",
        properties: {
          every: { type: "integer", default: 60_000, "x-ui": { widget: "duration", label: { en: "Every" } } },
        },
      },
    },
    properties: {
      ...flags,
      poll: { $ref: "#/$defs/Poll", title: "<i>Polling</i>" },
      key: { type: "string", writeOnly: true },
      region: { type: "string" },
    },
  };
  await write(reins, "registerBlueprint", {
    key: "poller",
    name: "Poller",
    prompt: `${"Poll. ".repeat(99)}The end.`,
    settingsSchema,
  });
  await shop.write("saveProfile", {
    blueprint: "poller",
    values: { set: { poll: { every: 7_200_000 }, key: "hunter2" } },
  });
  await shop.write("setAgentEnabled", { blueprint: "poller", enabled: false });
  await embed(element(`project="${shop.key}" blueprint="poller"`), BOTH_SCHEMES);

  await expect
    .poll(() => cascadeRow(page, "<i>Polling</i> › Every"))
    .toEqual(["Agent: 1 min (Overridden)", "Profile: 2 hr (Used)"]);
  expect(await cascadeRow(page, "key")).toEqual(["Profile: •••••• (Used)"]);
  expect(await page.getByRole("alert").allInnerTexts()).toEqual([
    expect.stringContaining("switched off"),
    expect.stringMatching(/region|required/i),
  ]);
  expect(await cascadeRow(page, "a")).toEqual([]);
  expect((await parts(page))[0]).not.toContain("The end.");

  for (const key of ["Tab", "Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect.poll(() => parts(page)).toEqual([expect.stringContaining("The end.")]);
  expect(await cascadeRow(page, "a")).toEqual(["Agent: Yes (Used)"]);
  await expectAccessible(page);
});

test.for([
  [`project=""`, "Set the project attribute"],
  [`task="one"`, "Set the project attribute"],
  [`project="nowhere"`, "There is no project “nowhere”."],
  [`project="SHOP" list="nowhere"`, "There is no list “nowhere” in this project."],
] as const)("with %s, it says what is wrong", async ([attributes, message], { page, embed, shop }) => {
  await embed(element(attributes.replace("SHOP", shop.key)));
  await expectText(page.getByRole("alert"), message);
});

test("shows a lock, and the nearer value that it beats", async ({ page, embed, shop }) => {
  await shop.write("setTaskOverride", { task: "one", model: "haiku" });
  await shop.write("setProjectOverride", { model: "opus", locks: ["/model"] });
  await embed(element(`project="${shop.key}" task="one"`), BOTH_SCHEMES);
  await page.getByText("Model · locked by Project").waitFor();
  await page.getByText("but not over a lock").waitFor();
  expect(await cascadeRow(page, "Model")).toEqual([
    "Project: opus (Used, Locked)",
    "Task: haiku (Overridden)",
  ]);
  await expectAccessible(page);
});

test("says which texts are hidden from a token, here and in the catalog", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await write(reins, "setGlobalOverride", { instructions: "Our own sauce." });
  await shop.write("setProjectOverride", { instructions: "Be kind.", keepInherited: true });
  const { secret } = await mintToken(reins, { role: "VIEWER", hidePrompts: true });
  await embed(`${element(`token="${secret}" project="${shop.key}" blueprint="coder"`)}
    <reins-blueprints token="${secret}"></reins-blueprints>`);
  await expect
    .poll(() => parts(page))
    .toEqual(["3 Agent Hidden from this token", "1 Global Hidden from this token", "2 Project Be kind."]);
  expect(await cascadeRow(page, "Instructions")).toEqual([
    "Global: Hidden from this token (Used)",
    "Project: Be kind. (Used)",
  ]);
  await page.getByRole("button", { name: "Coder" }).click();
  await expectText(page.getByRole("listitem", { name: "Coder" }), "Hidden from this token");
});

test("follows a retired model through its replacements", async ({ page, embed, shop, reins }) => {
  await shop.write("setProjectOverride", { model: "old-1" });
  await embed(element(`project="${shop.key}"`), BOTH_SCHEMES);
  await expectText(model(page), "old-1");
  await write(reins, "replaceModel", { from: "old-1", to: "old-2" });
  await write(reins, "replaceModel", { from: "old-2", to: "sonnet" });
  await expectText(model(page), "sonnet");
  await page.getByText("Model · replaces old-1").waitFor();
  expect(await cascadeRow(page, "Model")).toEqual([
    "Project: old-1 (Overridden)",
    "Replacement: old-2 (Overridden), sonnet (Used)",
  ]);
  await expectAccessible(page);
});

test("keeps a layer's name in one piece where six columns only just fit", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await shop.write("setListOverride", { list: "inbox", agent: { blueprint: "coder" }, model: "old-3" });
  await write(reins, "replaceModel", { from: "old-3", to: "sonnet" });
  await embed(element(`project="${shop.key}" task="one"`));
  await page.locator("reins-effective-config").evaluate((it: HTMLElement) => (it.style.width = "590px"));

  const name = page.getByRole("columnheader", { name: "Replacement" }).locator(".layer");
  const lines = await name.evaluate((it) => {
    const range = document.createRange();
    range.selectNodeContents(it.lastChild as Text);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
});

test("says who set each value, and not who last wrote its layer", async ({ page, embed, shop, reins }) => {
  await shop.write("setListOverride", { list: "inbox", model: "opus" });
  const { revision } = await reins.query("{ revision }");
  await shop.write("setListOverride", { list: "inbox", instructions: "Later." });
  await embed(element(`project="${shop.key}" list="inbox"`));
  const lines = page.locator("[part=set-in]");
  const setBy = (number: number) =>
    expect.stringMatching(new RegExp(`^Server's admin token · .* · #${number}$`));
  await expect.poll(() => lines.allInnerTexts()).toEqual([setBy(revision), setBy(revision + 1)]);
});

test("shows the whole request, and which words are a snippet's", async ({ page, embed, shop, reins }) => {
  await write(reins, "saveSnippet", { key: "policy", text: "No refunds." });
  await write(reins, "saveSnippet", { key: "tone", text: "Be plain.", overridable: true });
  await shop.write("saveSnippet", { key: "tone", text: "Be <i>warm</i>." });
  const { revision } = await reins.query("{ revision }");
  await write(reins, "registerBlueprint", {
    key: "clerk",
    name: "Clerk",
    prompt: "You help. {{> policy}} {{> tone}}",
    messages: [
      { role: "USER", content: "Money back?" },
      { role: "ASSISTANT", content: "Sorry. {{> policy}}" },
    ],
    parameters: { temperature: 0.2 },
    fallbackModels: ["haiku"],
    outputSchema: { type: "object" },
  });
  await shop.write("setTaskOverride", {
    task: "one",
    fallbackModels: [],
    parameters: { set: { temperature: null } },
  });
  const attributes = `project="${shop.key}" task="one" blueprint="clerk"`;
  await embed(element(attributes), BOTH_SCHEMES);
  const messages = "[aria-label=Messages] > li";
  const texts = async (selector: string) =>
    (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " "));
  await page.getByText("v1", { exact: true }).waitFor();
  expect(await cascadeRow(page, "Temperature")).toEqual(["Agent: 0.2 (Overridden)", "Task: not sent (Used)"]);
  expect(await cascadeRow(page, "Fallback models")).toEqual([
    "Agent: haiku (Overridden)",
    "Task: none (Used)",
  ]);
  expect(await texts("mark")).toEqual(["policyNo refunds.", "toneBe <i>warm</i>.", "policyNo refunds."]);
  expect(
    await page.getByRole("list", { name: "Snippets" }).first().getByRole("listitem").allInnerTexts(),
  ).toEqual([
    expect.stringMatching(
      new RegExp(`^policy\\sGlobal snippet\\sServer's admin token · .* · #${revision - 2}$`),
    ),
    expect.stringMatching(
      new RegExp(`^tone\\sThe project's own text\\sServer's admin token · .* · #${revision}$`),
    ),
  ]);
  expect(await texts(messages)).toEqual([
    "User Money back?",
    expect.stringContaining("Assistant Sorry. policy"),
  ]);
  expect(await texts(`[aria-label="Output schema"] > li`)).toEqual([`{ "type": "object" }`]);
  await expectAccessible(page);

  const { secret } = await mintToken(reins, { role: "VIEWER", hidePrompts: true });
  await embed(element(`token="${secret}" ${attributes}`));
  await page.getByText("Be <i>warm</i>.").waitFor();
  expect((await texts("[part=panel]")).join()).not.toMatch(/You help|No refunds|Money back/);
  expect(await texts(messages)).toEqual(["User Hidden from this token", expect.stringContaining("Hidden")]);
});
