import { expect } from "vitest";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { test } from "../../../test/fixtures.ts";
import { expectChosen, expectText, menu } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";

const versionOf = (days: number) => ({
  key: "clerk",
  name: "Clerk",
  makeCurrent: true,
  prompt: `Refund within ${days} days.`,
  messages: [
    { role: "USER", content: "How long do I have?" },
    { role: "ASSISTANT", content: `You have ${days} days.` },
  ],
  parameters: { maxOutputTokens: days * 10 },
  fallbackModels: ["haiku"],
  outputSchema: { type: "object", required: ["reply"] },
});

test("shows the whole request of a version, and compares any two word by word", async ({
  page,
  embed,
  reins,
}) => {
  for (const days of [7, 14, 30]) await write(reins, "registerBlueprint", versionOf(days));
  await embed("<reins-blueprints></reins-blueprints>", BOTH_SCHEMES);
  const row = page.getByRole("listitem", { name: "Clerk" });
  await row.getByRole("button").click();
  await expectChosen(menu(row, "Version"), "v3 · current");
  await expectText(row.getByRole("group", { name: "Message 2: Assistant" }), "You have 30 days.");
  await expectText(row.getByRole("group", { name: "Output schema" }), `"reply"`);
  expect(await row.innerText()).toMatch(/Fallback models\s+haiku.*Max output tokens\s+300/s);

  const changed = (name: string) => () =>
    row.locator(".differences > div", { hasText: name }).locator("del, ins").allInnerTexts();
  await menu(row, "Compare with").selectOption("1");
  await expectText(row, "Changes from v1 to v3");
  await expect.poll(changed("Prompt")).toEqual(["7", "30"]);
  await expect.poll(changed("Messages")).toEqual(["7", "30"]);
  await expect.poll(changed("Max output tokens")).toEqual(["70", "300"]);
  await expectAccessible(page);

  await menu(row, "Version").selectOption("2");
  await expectText(row, "Changes from v1 to v2");
  await expect.poll(changed("Prompt")).toEqual(["7", "14"]);
});

test("the history and the profiles name a version by its number, and parameters in plain words", async ({
  page,
  embed,
  reins,
  shop,
}) => {
  for (const days of [7, 14]) await write(reins, "registerBlueprint", { ...versionOf(days), key: "teller" });
  await shop.write("saveProfile", {
    blueprint: "teller",
    blueprintVersion: "v1",
    parameters: { set: { topP: 0.5 } },
  });
  await shop.write("saveProfile", {
    blueprint: "teller",
    blueprintVersion: "v2",
    fallbackModels: ["opus", "haiku"],
    parameters: { set: { topP: 0.9, maxOutputTokens: null } },
  });
  await embed(
    `<reins-history project="${shop.key}"></reins-history><reins-profiles project="${shop.key}"></reins-profiles>`,
  );
  const newest = page.getByRole("listitem", { name: /^Change #/ }).first();
  for (const words of [
    "Version\nv1 → v2",
    "Top P\n0.5 → 0.9",
    "Fallback models\nopus, haiku",
    "Max output tokens\nnot sent",
  ])
    await expectText(newest, words);
  await page.locator("reins-profiles").getByText("Pinned · v2").waitFor();
});
