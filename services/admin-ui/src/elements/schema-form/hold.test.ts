import { expect } from "vitest";
import { box, press } from "../../../test/editors.ts";
import { expectAccessible } from "../../../test/expect-accessible.ts";
import { listOf, mapOf, objectOf, SECRET, test, TEXT } from "../../../test/form-fixture.ts";
import { write } from "../../../test/shop.ts";

const SAVED = { $secret: "1" };
const hook = objectOf(
  { url: TEXT, token: SECRET, active: { type: "boolean" } },
  { required: ["url", "active"] },
);
const store = {
  oneOf: [
    objectOf({ kind: { const: "cloud" }, key: SECRET }),
    objectOf({ kind: { const: "disk" }, folder: TEXT }, { required: ["folder"] }),
    objectOf({ kind: { const: "memory" } }),
  ],
};

test("a new row says what it lacks, and reaches the value once it has that", async ({ open, page }) => {
  const form = await open({ schema: objectOf({ hooks: listOf(hook) }) });
  const heard = await page.locator("form").evaluateHandle((owner) => {
    const events: boolean[] = [];
    owner.addEventListener("reins-pending", (event) => events.push(event.composed));
    return events;
  });
  await form.get("button", "Add to Hooks").click();
  await form.get("textbox", "Hooks 1", "Token").fill("hush");
  await form.get("button", "Add to Hooks").click();
  expect([await form.value(), await form.isPending(), await form.problems()]).toEqual([
    {},
    true,
    ["Not applied yet. Still needed: Url."],
  ]);
  expect(await page.locator("form").evaluate((owner: HTMLFormElement) => owner.checkValidity())).toBe(false);
  await expectAccessible(page);

  await form.set({ value: { hooks: [{ url: "theirs", active: true }] } });
  await page.keyboard.type("mine");
  expect((await form.value()).hooks).toEqual([
    { url: "theirs", active: true },
    { url: "mine", token: "hush", active: false },
  ]);
  expect([await form.isPending(), await heard.jsonValue()]).toEqual([false, [false, false]]);
});

test("no other blank is stored before it is filled in or applied", async ({ open, page }) => {
  const form = await open({
    schema: objectOf({
      sizes: listOf({ type: "number" }),
      headers: mapOf(TEXT),
      proxy: { anyOf: [objectOf({ host: TEXT }), { type: "null" }] },
      limit: { anyOf: [TEXT, { type: "number" }] },
    }),
  });
  await form.get("button", "Add to Sizes").click();
  await form.get("button", "Add to Headers").click();
  await page.keyboard.type("Team\t");
  await form.get("button", "Set up Proxy").click();
  await form.get("combobox", "Type of Limit").selectOption({ label: "Number" });
  expect([await form.value(), (await form.problems()).length]).toEqual([{}, 4]);

  await form.get("spinbutton", "Sizes 1").fill("0");
  await form.get("textbox", "Team").fill("ops");
  await form.get("button", "Apply as it is: Proxy").click();
  await form.get("button", "Discard Limit").click();
  expect([await form.value(), await form.isPending()]).toEqual([
    { sizes: [0], headers: { Team: "ops" }, proxy: {} },
    false,
  ]);
});

test("an inherited list is taken over only once its secrets are entered again", async ({ open }) => {
  const hooks = ["a", "b"].map((url) => ({ url, active: true, token: { $secret: url } }));
  const form = await open({ schema: objectOf({ hooks: listOf(hook) }), inherited: { hooks } });
  await form.get("button", "Add to Hooks").click();
  await form.get("textbox", "Hooks 3", "Url").fill("c");
  await form.get("button", "Remove Hooks 1").click();
  expect([await form.value(), await form.problems()]).toEqual([
    {},
    ["Not applied yet. Still needed: Row 1 › Token."],
  ]);
  await form.get("textbox", "Hooks 1", "Token").fill("again");
  expect((await form.value()).hooks).toEqual([
    { url: "b", active: true, token: "again" },
    { url: "c", active: false },
  ]);
});

test("a held branch takes in what changes beside the union", async ({ open }) => {
  const form = await open({
    schema: objectOf({ name: TEXT }, store),
    value: { name: "Old", kind: "cloud", key: SAVED },
  });
  await form.get("combobox", "Kind").selectOption("disk");
  await form.set({ value: { name: "New", kind: "cloud", key: SAVED } });
  await form.get("textbox", "Folder").fill("tmp");
  expect(await form.value()).toEqual({ name: "New", kind: "disk", folder: "tmp" });
});

test("in an editor that saves by itself, looking at other branches costs no secret", async ({
  page,
  embed,
  reins,
  shop,
}) => {
  const settingsSchema = objectOf({ store, name: TEXT });
  await write(reins, "registerBlueprint", {
    key: "support",
    name: "Support",
    settingsSchema,
    makeCurrent: true,
  });
  const writeTask = (set: object) =>
    shop.write("setTaskOverride", { task: "one", values: [{ blueprint: "support", set }] });
  await shop.write("setProjectOverride", { agent: { blueprint: "support" } });
  await writeTask({ store: { kind: "cloud", key: "hunter2" } });
  await embed(`<reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`);
  const inForce = async () =>
    (await reins.query(`{ effectiveConfig(project: "${shop.key}", task: "one") { valuesWithSecrets } }`))
      .effectiveConfig.valuesWithSecrets;
  const cloud = { kind: "cloud", key: "hunter2" };

  const menu = page.getByRole("combobox", { name: "Store" });
  for (const kind of ["disk", "", "memory"]) await menu.selectOption(kind);
  await page.getByText("Applying it removes a saved secret.").waitFor();
  await box(page, "Name").fill("Desk");
  await expect.poll(inForce).toEqual({ store: cloud, name: "Desk" });

  await press(page, "Apply as it is: Store");
  await expect.poll(inForce).toEqual({ store: { kind: "memory" }, name: "Desk" });
  await menu.selectOption("cloud");
  await expect.poll(inForce).toEqual({ store: cloud, name: "Desk" });

  // Nor does someone else's switch cost the box that is being typed in.
  await menu.selectOption("disk");
  await box(page, "Folder").pressSequentially("te");
  await expect.poll(inForce).toEqual({ store: { kind: "disk", folder: "te" }, name: "Desk" });
  await writeTask({ store: { kind: "memory" }, name: "Theirs" });
  await expect.poll(() => box(page, "Name").inputValue()).toBe("Theirs");
  await page.keyboard.type("mp");
  expect(await box(page, "Folder").inputValue()).toBe("temp");
  await page.getByRole("button", { name: "Keep mine" }).first().waitFor();
});
