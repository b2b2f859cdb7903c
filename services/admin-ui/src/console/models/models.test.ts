import { expect } from "vitest";
import { dialog, row, test, title } from "../../../test/console.ts";
import { box, press } from "../../../test/editors.ts";
import { expectText, menu } from "../../../test/page-helpers.ts";
import { loseNextAnswer } from "../../../test/requests.ts";
import { write } from "../../../test/shop.ts";

test("retires a model everywhere after a preview, and brings it back", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  await shop.write("setTaskOverride", { task: "one", model: "opus" });
  await shop.write("setTaskOverride", { task: "two", agent: { blueprint: "critic" } });
  const models = async () =>
    (await shop.read("tasks { nodes { effectiveConfig { model } } }")).tasks.nodes.map(
      (task: { effectiveConfig: { model: string } }) => task.effectiveConfig.model,
    );
  await visit("models");
  await expectText(row(page, "opus"), "Named in 2 places");
  await press(row(page, "opus"), "Retire…");
  await dialog(page).getByRole("button", { name: "Retire", disabled: true }).waitFor();
  expect(await menu(page, "Replace with").getByRole("option").allInnerTexts()).toEqual([
    "Choose a model…",
    "sonnet",
    "haiku",
  ]);

  await menu(page, "Replace with").selectOption("sonnet");
  await expectText(dialog(page).getByRole("status"), "Changes 2 tasks");
  await expectText(dialog(page), "Task one, Task two");
  await expectText(dialog(page), "opus → sonnet");
  expect(await models()).toEqual(["opus", "opus"]);

  await box(page, "Note (optional)").fill("Too slow");
  await press(dialog(page), "Retire");
  await expectText(row(page, "opus"), "Replaced by sonnet");
  expect(await models()).toEqual(["sonnet", "sonnet"]);
  expect(await reins.query("{ history(first: 1) { nodes { note } } }")).toEqual({
    history: { nodes: [{ note: "Too slow" }] },
  });

  await press(row(page, "opus"), "Bring back…");
  await expectText(dialog(page), "sonnet → opus");
  await press(dialog(page), "Bring back");
  await row(page, "opus").getByRole("button", { name: "Retire…" }).waitFor();
  expect(await models()).toEqual(["opus", "opus"]);

  await page.getByText("opus is back.").waitFor();
  await press(page, "Undo");
  await expect.poll(models).toEqual(["sonnet", "sonnet"]);
});

test("marks a model that isn't on offer, and links to each place that names it", async ({
  page,
  shop,
  visit,
}) => {
  await visit("models");
  await row(page, "haiku").waitFor();
  await shop.write("setListOverride", { list: "inbox", model: "<old>" });
  await shop.write("saveProfile", { blueprint: "coder", model: "<old>" });
  await shop.write("setProjectOverride", { fallbackModels: ["spare", "<old>"] });
  await expectText(row(page, "<old>"), "Not on offer");

  for (const [place, panel] of [
    ["inbox", "List defaults"],
    ["coder / default", "Profiles"],
  ]) {
    await press(page, "<old>");
    await expectText(row(page, "<old>"), "Fallback model 2");
    await page.getByRole("link", { name: `${shop.key} / ${place}` }).click();
    await page.getByRole("heading", { name: panel, exact: true }).waitFor();
    await page.goBack();
    await title(page, "Models").waitFor();
  }
});

test("can't retire a model whose preview failed", async ({ page, visit }) => {
  await page.route("**/graphql", (route) =>
    route.request().postData()?.includes("dryRun") ? route.abort() : route.continue(),
  );
  await visit("models");
  await press(row(page, "haiku"), "Retire…");
  await menu(page, "Replace with").selectOption("sonnet");
  await expectText(dialog(page).getByRole("alert"), "Trying again…");
  await dialog(page).getByRole("button", { name: "Retire", disabled: true }).waitFor();

  await page.unrouteAll();
  await expectText(dialog(page).getByRole("status"), "No project, list or task changes");
});

test("the preview follows later edits, and another person's replacement is shown first", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  await shop.write("setTaskOverride", { task: "one", model: "old" });
  await visit("models");
  await press(row(page, "old"), "Retire…");
  await menu(page, "Replace with").selectOption("sonnet");
  await expectText(dialog(page).getByRole("status"), "Changes 1 task");
  await shop.write("setTaskOverride", { task: "two", model: "old" });
  await expectText(dialog(page).getByRole("status"), "Changes 2 tasks");

  await write(reins, "replaceModel", { from: "old", to: "haiku" });
  await expectText(dialog(page).getByRole("alert"), "replaced old with haiku");
  await dialog(page).getByRole("button", { name: "Retire", disabled: true }).waitFor();
  await press(page, "Go on anyway");
  await expectText(dialog(page), "haiku → sonnet");
  await press(dialog(page), "Retire");
  await expectText(row(page, "old"), "Replaced by sonnet");
});

test("a replacement whose answer was lost isn't taken for someone else's", async ({ page, shop, visit }) => {
  await shop.write("setTaskOverride", { task: "one", model: "older" });
  await visit("models");
  await press(row(page, "older"), "Retire…");
  await menu(page, "Replace with").selectOption("sonnet");
  await expectText(dialog(page).getByRole("status"), "Changes 1 task");
  await loseNextAnswer(page);
  await press(dialog(page), "Retire");
  await expectText(dialog(page).getByRole("status"), "No project, list or task changes");
  await press(dialog(page), "Retire");
  await dialog(page).waitFor({ state: "hidden" });
});
