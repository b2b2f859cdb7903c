import { expect } from "vitest";
import { everyValue, everyWidget } from "../../../test/every-widget.ts";
import { hinted, listOf, mapOf, objectOf, SECRET, test, TEXT } from "../../../test/form-fixture.ts";
import { expectChosen, recordEvents } from "../../../test/page-helpers.ts";
import type { ReinsSchemaForm } from "./schema-form.ts";

const NUMBER = { type: "number" };

test("a field says where its value comes from, and goes back to inheriting", async ({ open }) => {
  const schema = objectOf({
    limits: objectOf({ size: { ...NUMBER, default: 1 } }),
    region: { enum: ["eu", "us"] },
  });
  const form = await open({ schema });
  const size = form.get("spinbutton", "Limits", "Size");
  const shown = async () => [await size.inputValue(), await form.description(size)];
  expect(await shown()).toEqual(["1", "Default"]);
  await form.set({ inherited: { limits: { size: 2 }, region: "us" } });
  expect(await shown()).toEqual(["2", "Inherited"]);
  await expectChosen(form.get("combobox", "Region"), "(inherit: us)");
  await size.fill("3");
  expect(await shown()).toEqual(["3", "Set here Inherited: 2"]);
  await form.get("button", "Reset Size").click();
  expect([await shown(), await form.value()]).toEqual([["2", "Inherited"], {}]);
});

test("emptied text is empty, and an emptied number is null or inherits", async ({ open }) => {
  const schema = objectOf({ name: TEXT, limit: { type: ["number", "null"] }, size: NUMBER });
  const form = await open({ schema, value: { name: "Desk", limit: 1, size: 2 } });
  for (const box of await form.element.locator("input").all()) await box.fill("");
  expect(await form.value()).toEqual({ name: "", limit: null });
});

test("fields follow visibleWhen and if/then, and a hidden one keeps its value", async ({ open }) => {
  const folder = { ...TEXT, "x-ui": { visibleWhen: { field: "mode", in: ["disk"] } } };
  const schema = objectOf(
    { mode: { enum: ["disk", "web"], default: "disk" }, folder },
    { if: { properties: { mode: { const: "web" } } }, then: { properties: { url: TEXT } } },
  );
  const form = await open({ schema });
  await form.get("textbox", "Folder").fill("tmp");
  expect(await form.get("textbox", "Url").count()).toBe(0);
  await form.get("combobox", "Mode").selectOption("web");
  await form.get("textbox", "Url").fill("here");
  expect(await form.get("textbox", "Folder").count()).toBe(0);
  expect(await form.value()).toEqual({ folder: "tmp", mode: "web", url: "here" });
});

test("a map keeps its inherited keys, refuses a taken name, and takes any other", async ({ open, page }) => {
  const form = await open({ schema: objectOf({ map: mapOf(TEXT) }), inherited: { map: { base: "1" } } });
  expect(await form.get("button", "Remove base").count()).toBe(0);
  await form.get("button", "Add to Map").click();
  await page.keyboard.type("base\n");
  const name = form.get("textbox", "Name of New entry");
  expect([await form.description(name), await form.value()]).toEqual(["This name is taken.", {}]);
  await name.fill("__proto__");
  await page.keyboard.press("Tab");
  await page.keyboard.type("2");
  expect(JSON.stringify(await form.value())).toBe('{"map":{"__proto__":"2"}}');
  await form.get("button", "Remove __proto__").click();
  expect(await form.value()).toEqual({});
});

test("a secret is never shown, and is kept until it is replaced or cleared", async ({ open, page }) => {
  const sealed = { token: { $secret: "opaque" } };
  const form = await open({
    schema: objectOf({ token: SECRET }),
    value: sealed,
    inherited: { token: "plain" },
  });
  expect(await form.element.locator("[part=form]").innerHTML()).not.toMatch(/opaque|plain/);
  await form.get("button", "Replace Token").click();
  await page.keyboard.type("x");
  expect(await form.get("textbox", "Token").getAttribute("type")).toBe("password");
  expect(await form.value()).toEqual({ token: "x" });
  await page.keyboard.press("Backspace");
  expect(await form.value()).toEqual(sealed);
  await form.get("button", "Clear Token").click();
  expect([await form.value(), await form.get("textbox", "Token").inputValue()]).toEqual([{}, ""]);
});

test("a model menu lists its mode's models, keeps one that is gone, and marks a retired one", async ({
  open,
}) => {
  const models = [...everyWidget.models, { name: "first", label: "First", replacedBy: "Sorter" }];
  const form = await open({ ...everyWidget, models, value: { ranker: "old" } });
  const options = async () =>
    (await form.get("combobox", "Ranker").getByRole("option").allTextContents()).map((text) => text.trim());
  expect(await options()).toEqual(["(not set)", "old (not on offer)", "Sorter"]);
  await form.set({ value: { ranker: "first" } });
  expect(await options()).toEqual(["(not set)", "Sorter", "First (retired, now Sorter)"]);
  await form.set({ value: {}, inherited: { ranker: "first" } });
  expect(await options()).toEqual(["(inherit: First (retired, now Sorter))", "Sorter"]);
});

test("a problem goes when the value that it is about changes, and its text follows the language", async ({
  open,
}) => {
  const form = await open({
    schema: objectOf({ name: TEXT, city: TEXT, size: NUMBER }),
    value: { name: "!", city: "?" },
    problems: ["name", "city"].map((key) => ({ path: `/${key}`, message: `Bad ${key}.` })),
  });
  await form.get("spinbutton", "Size").fill("many");
  await form.get("textbox", "Name").fill("Desk");
  await form.set({ locale: "de" });
  expect(await form.problems()).toEqual(["Bad city.", "Geben Sie eine Zahl ein."]);
});

test("a number's box is wide enough for its value", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  const range = { type: "integer", minimum: 0, maximum: 86_400_000_000 };
  const form = await open({
    schema: objectOf({ bytes: hinted("slider", range), wait: hinted("duration", range) }),
    value: { bytes: 86_400_000_000, wait: 86_399_999_999 },
  });
  const clipped = await form.element
    .locator("input[type=text]")
    .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth > box.clientWidth));
  expect(clipped).toEqual([false, false, false]);
});

test("a problem shows at its field, or at the nearest one around it", async ({ open }) => {
  const form = await open({
    schema: objectOf({ tags: listOf(TEXT), size: { ...NUMBER, maximum: 5 } }),
    value: { size: 6, gone: true },
    problems: [
      { path: "/tags/3", message: "Too long." },
      { path: "/elsewhere", message: "Unheard of." },
    ],
  });
  expect(await form.description(form.get("textbox", "Tags"))).toContain("Too long.");
  expect(await form.description(form.get("spinbutton", "Size"))).toContain("At most 5.");
  await form.element.getByText("Unheard of.").waitFor();
  await form.get("button", "Remove gone").click();
  expect(await form.value()).toEqual({ size: 6 });
});

test("a value beyond a bound says so, and one on it doesn't", async ({ open }) => {
  const schema = objectOf({
    low: { ...NUMBER, minimum: 1 },
    open: { ...NUMBER, exclusiveMinimum: 0, exclusiveMaximum: 2 },
    wait: hinted("duration", { ...NUMBER, maximum: 90_000 }),
    name: { ...TEXT, maxLength: 1 },
    tags: { ...listOf(TEXT), minItems: 1 },
  });
  const form = await open({ schema, value: { low: 1, open: 1, wait: 90_000, name: "🐎", tags: ["a"] } });
  expect(await form.problems()).toEqual([]);
  await form.set({ value: { low: 0, open: 2, wait: 90_001, name: "ab", tags: [] } });
  expect(await form.problems()).toEqual([
    "At least 1.",
    "Less than 2.",
    "At most 1.5 min.",
    "Too long: the maximum is 1.",
    "Add at least 1.",
  ]);
});

test("locks, readonly and a disabled fieldset leave nothing to change", async ({ open, page }) => {
  const form = await open({
    ...everyWidget,
    value: everyValue,
    locked: [{ path: "/proxy/host", by: "Shop" }],
  });
  const host = form.get("textbox", "Host");
  expect([await host.isEditable(), await form.description(host)]).toEqual([false, "Locked by Shop"]);
  expect(await form.get("button", "Reset Proxy").count()).toBe(0);

  const usable = form.element.locator(":is(input, select, textarea, button):enabled:not([readonly])");
  expect(await usable.count()).toBeGreaterThan(40);
  await form.set({ readonly: true });
  expect(await usable.count()).toBe(0);
  await form.set({ readonly: false });
  await page.locator("fieldset").evaluate((fieldset) => fieldset.toggleAttribute("disabled"));
  expect(await usable.count()).toBe(0);
});

test("fieldActions adds controls to what is set here", async ({ open }) => {
  const form = await open({
    ...everyWidget,
    value: { name: "Desk", hooks: [{ url: "a" }], headers: { "a/b": "" } },
  });
  await form.element.evaluate((element: ReinsSchemaForm) => {
    element.fieldActions = (pointer) =>
      Object.assign(document.createElement("kbd"), { textContent: pointer });
  });
  expect(await form.element.locator("kbd").allTextContents()).toEqual(["/name", "/hooks", "/headers/a~1b"]);
});

test("it is a form control, set up by attributes alone", async ({ open, page }) => {
  const edits = await recordEvents(page, "reins-change");
  const schema = JSON.stringify(objectOf({ size: NUMBER }));
  const form = await open({}, `name="settings" schema='${schema}' value='{"size":1}'`);
  const owner = page.locator("form");
  const heard = await owner.evaluateHandle((element) => {
    const types: string[] = [];
    for (const type of ["input", "change"]) element.addEventListener(type, () => types.push(type));
    return types;
  });
  const state = () =>
    owner.evaluate((element: HTMLFormElement) => [
      new FormData(element).get("settings"),
      element.checkValidity(),
    ]);
  const size = form.get("spinbutton", "Size");
  await size.fill("2");
  await size.blur();
  expect([await state(), await heard.jsonValue()]).toEqual([
    ['{"size":2}', true],
    ["input", "change"],
  ]);
  await expect.poll(() => edits).toEqual([{ field: "/size", value: 2 }]);
  await size.fill("two");
  expect(await state()).toEqual(['{"size":2}', false]);
  await owner.evaluate((element: HTMLFormElement) => element.reset());
  expect([await state(), await size.inputValue()]).toEqual([['{"size":1}', true], "1"]);
});

test("an attribute that isn't JSON is reported, and the form keeps its value", async ({ open }) => {
  const form = await open({ schema: objectOf({ size: NUMBER }), value: { size: 1 } });
  const reported = await form.element.evaluate((element) => {
    let message = "";
    addEventListener("error", (event) => {
      event.preventDefault();
      message = event.message;
    });
    element.setAttribute("value", "{ size: 2 }");
    return message;
  });
  expect([reported, await form.value()]).toEqual([expect.stringContaining("JSON"), { size: 1 }]);
});

test("it speaks the locale, in its own words, the schema's labels and numbers", async ({ open }) => {
  const size = { ...NUMBER, "x-ui": { label: { en: "Size", de: "Grösse" } } };
  const form = await open({ schema: objectOf({ size }) }, 'locale="de-DE"');
  await form.get("spinbutton", "Grösse").fill("1,5");
  await form.get("button", "Grösse zurücksetzen").waitFor();
  expect(await form.value()).toEqual({ size: 1.5 });
});
