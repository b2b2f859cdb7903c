import type { Page } from "playwright-core";
import { expect } from "vitest";
import { holdPushes } from "../../../test/console.ts";
import { CODER_PROMPT, test } from "../../../test/fixtures.ts";
import { expectChosen, expectText, instructions, menu, setAttribute } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";

const panel = (project: string, attributes = "") =>
  `<reins-agent-profiles project="${project}" ${attributes}></reins-agent-profiles>`;

const expand = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

test("names each agent's inherited model, and the first edit creates the default profile", async ({
  page,
  embed,
  shop,
}) => {
  await shop.write("setProjectOverride", { model: "sonnet" });
  await embed(panel(shop.key));
  await expectChosen(menu(page, "Model for Coder"), "(inherit: sonnet)");
  await expectChosen(menu(page, "Model for Critic"), "(inherit: opus)");

  await menu(page, "Model for Critic").selectOption("haiku");
  await expect
    .poll(() => shop.agent("critic"))
    .toMatchObject({ profile: { key: "default", isDefault: true, model: "haiku" } });
  expect(await menu(page, "Model for Critic").getByRole("option").first().innerText()).toBe(
    "(inherit: opus)",
  );
});

test("edits the project's default profile, whatever its key", async ({ page, embed, shop }) => {
  await shop.write("saveProfile", { blueprint: "coder", key: "quick", isDefault: true });
  await embed(panel(shop.key));
  await menu(page, "Model for Coder").selectOption("haiku");
  await expect.poll(() => shop.agent("coder")).toMatchObject({ profile: { key: "quick", model: "haiku" } });
});

test("a switch shows in a sibling on the same socket, and creates no profile", async ({
  page,
  embed,
  shop,
}) => {
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await embed(panel(shop.key) + panel(shop.key, `agents="coder"`));
  const switches = page.getByRole("switch", { name: "Enable Coder" });
  await switches.nth(1).waitFor();

  await switches.first().uncheck();
  await expect.poll(() => switches.nth(1).isChecked()).toBe(false);
  expect(await shop.agent("coder")).toEqual({ enabled: false, profile: null });

  await shop.write("setAgentEnabled", { blueprint: "coder", enabled: true });
  await expect.poll(() => switches.first().isChecked()).toBe(true);
  expect(sockets).toBe(1);
});

test("shows only the agents that it is given", async ({ page, embed, shop }) => {
  await embed(panel(shop.key, `agents="critic"`));
  await expectText(page.getByRole("listitem"), "Critic");
  await setAttribute(page.locator("reins-agent-profiles"), "agents", "coder, critic");
  await expect.poll(() => page.getByRole("listitem").count()).toBe(2);
});

test("loads the highlighted prompt only when a row is expanded", async ({ page, embed, shop }) => {
  const downloads: string[] = [];
  page.on("request", (request) => downloads.push(request.url() + (request.postData() ?? "")));
  await embed(panel(shop.key));
  await menu(page, "Model for Coder").waitFor();
  expect(downloads.join()).not.toMatch(/\bprompt[\s}]/);

  await expand(page, "Coder");
  const prompt = page.getByRole("group", { name: "Default prompt" });
  await prompt.getByText("small", { exact: true }).waitFor();
  expect(await prompt.textContent()).toBe(CODER_PROMPT);
});

test("inherits the global profile's instructions, not the project's", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await write(reins, "saveProfile", { blueprint: "critic", instructions: "Be kind." });
  await shop.write("setProjectOverride", { instructions: "Be brief." });
  await embed(panel(shop.key));
  await expand(page, "Critic");
  expect(await instructions(page).getAttribute("placeholder")).toBe("Be kind.");
});

test("readonly leaves nothing to edit", async ({ page, embed, shop }) => {
  await embed(panel(shop.key, "readonly"));
  await expand(page, "Coder");
  for (const control of [
    menu(page, "Model for Coder"),
    page.getByLabel("Enable Coder"),
    instructions(page),
  ]) {
    expect(await control.isEditable()).toBe(false);
  }
});

test("markup in a name, a description and a prompt shows as text", async ({ page, embed, shop, reins }) => {
  const markup = "<img src=x onerror=alert(1)><b>bold</b>";
  await reins.writeAgent(
    "markup.md",
    `---\nid: markup\nname: "${markup}"\ndescription: "${markup}"\n---\n# Title\n${markup}`,
  );
  await embed(panel(shop.key, `agents="markup"`));
  await expand(page, markup);
  await page.getByText("Title", { exact: true }).waitFor();

  expect((await page.getByRole("listitem").innerText()).split(markup)).toHaveLength(4);
  expect(await page.locator("img, b").count()).toBe(0);
});

test("choosing a model doesn't wake a profile that isn't in force", async ({ page, embed, shop, reins }) => {
  await shop.write("saveProfile", { blueprint: "coder", isDefault: false, instructions: "Dormant." });
  await embed(`<reins-agent-profiles project="${shop.key}"></reins-agent-profiles>`);
  await menu(page, "Model for Coder").selectOption("haiku");
  const query = `{ effectiveConfig(project: "${shop.key}", blueprint: "coder") { model instructions } }`;
  await expect
    .poll(() => reins.query(query))
    .toEqual({ effectiveConfig: { model: "haiku", instructions: null } });
});

test("a row edits a default that was made meanwhile, and doesn't replace it", async ({
  page,
  embed,
  shop,
}) => {
  await holdPushes(page);
  await embed(`<reins-agent-profiles project="${shop.key}"></reins-agent-profiles>`);
  await menu(page, "Model for Coder").waitFor();
  await shop.write("saveProfile", {
    blueprint: "coder",
    key: "fast",
    isDefault: true,
    instructions: "Theirs",
  });
  await menu(page, "Model for Coder").selectOption("haiku");
  await expect
    .poll(() => shop.agent("coder"))
    .toMatchObject({ profile: { key: "fast", instructions: "Theirs", model: "haiku" } });
});
