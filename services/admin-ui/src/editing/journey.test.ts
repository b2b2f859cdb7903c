import type { Page } from "playwright-core";
import { expect } from "vitest";
import { cascadeRow } from "../../test/cascade-table.ts";
import { box, deferred, press } from "../../test/editors.ts";
import { test } from "../../test/fixtures.ts";
import { expectChosen, expectText, instructions, menu } from "../../test/page-helpers.ts";
import { write } from "../../test/shop.ts";
import { registerSupport } from "../../test/support-agent.ts";

async function openListSettings(page: Page) {
  await page.getByRole("listitem", { name: "Inbox" }).click({ button: "right" });
  await page.getByRole("menuitem", { name: "Settings…" }).click();
  return page.getByRole("dialog", { name: "List settings" });
}

test("a list's model reaches its task, which overrides it and goes back, until the list is reset", async ({
  page,
  embed,
  shop,
}) => {
  await embed(`<reins-effective-config project="${shop.key}" task="one"></reins-effective-config>`);
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  // A tab in the background gets one frame a second, and each click waits for two.
  await page.bringToFront();
  await embed(`<reins-lists project="${shop.key}"></reins-lists>
    <reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`);
  const taskModel = menu(page.getByRole("group", { name: "Agent settings (overrides)" }), "Model");

  const dialog = await openListSettings(page);
  await menu(dialog, "Model").selectOption("opus");
  await press(dialog, "Save");
  await dialog.waitFor({ state: "hidden" });
  await openListSettings(page);
  await expectChosen(menu(dialog, "Model"), "opus");
  await press(dialog, "Cancel");
  await expectChosen(taskModel, "(inherit: opus)");

  await taskModel.selectOption("haiku");
  await expect
    .poll(() => cascadeRow(otherTab, "Model"))
    .toEqual(["List: opus (Overridden)", "Task: haiku (Used)"]);
  await taskModel.selectOption({ label: "(inherit: opus)" });
  await expect.poll(() => cascadeRow(otherTab, "Model")).toEqual(["List: opus (Used)"]);

  await openListSettings(page);
  await press(dialog, "Reset agent settings");
  await press(dialog, "Save");
  await expect.poll(() => shop.listOverride()).toBeNull();
});

test("a run locks the task's fields until it ends, and what was typed just before is saved then", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await registerSupport(reins);
  await shop.write("setListOverride", { list: "inbox", agent: { blueprint: "support" } });
  await embed(`<reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`);
  const fields = [menu(page, "Agent"), menu(page, "Model"), instructions(page), box(page, "Greeting")];
  const editable = () => Promise.all(fields.map((field) => field.isEditable()));
  const start = async () => {
    const query = "mutation($input: StartRunInput!) { startRun(input: $input) { run { id } } }";
    const { id } = (await reins.query(query, { input: { project: shop.key, task: "one" } })).startRun.run;
    return () => write(reins, "finishRun", { id, outcome: "SUCCEEDED" });
  };
  expect(await editable()).toEqual([true, true, true, true]);

  const finish = await start();
  await page.getByText("This task is running.").waitFor();
  await expect.poll(editable).toEqual([false, false, false, false]);
  await finish();
  await expect.poll(editable).toEqual([true, true, true, true]);

  const started = deferred<() => Promise<void>>();
  await page.route("**/graphql", async (route) => {
    if (route.request().postData()?.includes("Too late")) {
      started.resolve(await start());
      await route.continue();
    } else await route.continue();
  });
  await instructions(page).fill("Too late");
  await page.getByText("Not saved.").waitFor();
  await page.getByText("This task is running.").waitFor();
  await page.unrouteAll();
  await (
    await started.promise
  )();
  await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "Too late" });
});

test("an agent switched off in one element is off in its sibling, and leaves the picker", async ({
  page,
  embed,
  shop,
}) => {
  const panel = `<reins-agent-profiles project="${shop.key}" agents="coder"></reins-agent-profiles>`;
  await embed(
    `<reins-agent-picker project="${shop.key}" aria-label="Agent"></reins-agent-picker>${panel}${panel}`,
  );
  const switches = page.getByRole("switch", { name: "Enable Coder" });
  const offered = async (name: string) => {
    await page.getByRole("combobox", { name: "Agent", exact: true }).click();
    await page.getByRole("option", { name: /Critic/ }).waitFor();
    const count = await page.getByRole("option", { name: new RegExp(name) }).count();
    await page.keyboard.press("Escape");
    return count;
  };
  expect(await offered("Coder")).toBe(1);

  await switches.first().uncheck();
  await expect.poll(() => switches.nth(1).isChecked()).toBe(false);
  await expect.poll(() => offered("Coder")).toBe(0);
});

test("instructions that are typed and left say Saving…, then Saved, and end the prompt", async ({
  page,
  embed,
  shop,
}) => {
  await embed(`<reins-agent-profiles project="${shop.key}" agents="critic"></reins-agent-profiles>`);
  await press(page, "Critic");
  await instructions(page).fill("Be kind.");
  const seen = deferred();
  await page.route("**/graphql", (route) => seen.promise.then(() => route.continue()));
  await page.keyboard.press("Tab");

  const status = page.getByRole("listitem").getByRole("status").first();
  await expectText(status, "Saving…");
  seen.resolve();
  await expectText(status, "Saved");
  const { agent } = await shop.read(`agent(blueprint: "critic") { effectiveConfig { systemPrompt } }`);
  expect(agent.effectiveConfig.systemPrompt).toBe("You review.\n\nBe kind.");
});

test("two profiles of a code agent get different settings, and the second becomes the default", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await registerSupport(reins);
  await embed(`<reins-profiles project="${shop.key}"></reins-profiles>`);
  for (const [name, temperature] of [
    ["Strict", "0.1"],
    ["Chatty one", "0.9"],
  ] as const) {
    await press(page, "New profile");
    await menu(page, "Agent").selectOption({ label: "Support" });
    await box(page, "Name").fill(name);
    await press(page, "Create");
    await page.getByRole("slider", { name: "Temperature" }).fill(temperature);
    await press(page, "Save");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  }
  await press(page, "Actions for Support · Chatty one");
  await page.getByRole("menuitem", { name: "Make default" }).click();
  await press(page, "Make default");
  await expectText(page.getByRole("listitem", { name: "Support · Chatty one" }), "Default");

  const config = `effectiveConfig(project: "${shop.key}", blueprint: "support"`;
  expect(
    await reins.query(`{ usual: ${config}) { values } strict: ${config}, profile: "strict") { values } }`),
  ).toEqual({
    usual: { values: { temperature: 0.9 } },
    strict: { values: { temperature: 0.1 } },
  });
});
