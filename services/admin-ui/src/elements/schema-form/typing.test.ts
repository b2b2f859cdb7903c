import type { Locator } from "playwright-core";
import { describe, expect } from "vitest";
import { hinted, listOf, mapOf, objectOf, SECRET, test, TEXT } from "../../../test/form-fixture.ts";

const stateOf = (box: Locator) =>
  box.evaluate((input: HTMLInputElement) => [input.value, input.selectionStart, input.matches(":focus")]);

describe("a new value leaves half-typed text and its caret alone", () => {
  test.for([
    { kind: "text", field: TEXT, typed: "Help", theirs: "Other", stored: "Help" },
    { kind: "a long text", field: hinted("textarea", TEXT), typed: "Help", theirs: "A\nB", stored: "Help" },
    { kind: "a number", field: { type: "number" }, typed: "1.50", theirs: 7, stored: 1.5 },
    {
      kind: "a duration",
      field: hinted("duration", { type: "number" }),
      typed: "1.50",
      theirs: 1,
      stored: 5.4e6,
    },
    { kind: "a secret", field: SECRET, typed: "hush", theirs: { $secret: "1" }, stored: "hush" },
    { kind: "a chip", field: listOf(TEXT), typed: "blue", theirs: ["blu"], stored: ["blue"] },
    { kind: "JSON", field: {}, typed: "[1 ]", theirs: {}, stored: [1] },
  ])("in $kind", async ({ field, typed, theirs, stored }, { open, page }) => {
    const form = await open({ schema: objectOf({ field, other: TEXT }) });
    const box = form.element.getByLabel(/^Field(, hours)?$/);
    await box.pressSequentially(typed);
    await box.press("ArrowLeft");
    await form.set({
      schema: objectOf({ added: TEXT, field, other: TEXT }),
      value: { field: theirs, other: "New" },
    });
    expect(await stateOf(box)).toEqual([typed, 3, true]);
    await page.keyboard.press("End");
    await page.keyboard.press("Backspace");
    await page.keyboard.type(typed.slice(-1));
    await box.blur();
    expect(await form.value()).toEqual({ field: stored, other: "New" });
  });

  const rows = objectOf({ rows: listOf(objectOf({ name: TEXT, city: TEXT })) });
  const [ann, bob, cy] = [
    ["Ann", "Oslo"],
    ["Bob", "Rome"],
    ["Cy", "Bern"],
  ].map(([name, city]) => ({ name, city }));
  const bobby = { ...bob, name: "Bobby" };
  test.for([
    { change: "is pushed down", theirs: [cy, ann, bob], stored: [cy, ann, bobby] },
    { change: "is moved up", theirs: [bob, ann], stored: [bobby, ann] },
    { change: "loses its neighbour", theirs: [bob], stored: [bobby] },
    { change: "is removed", theirs: [ann], stored: [ann, { name: "Bobby" }] },
  ])("in a row that $change", async ({ theirs, stored }, { open, page }) => {
    const form = await open({ schema: rows, value: { rows: [ann, bob] } });
    await form.get("textbox", "Rows 2", "Name").fill("Bobb");
    await form.set({ value: { rows: theirs } });
    await page.keyboard.type("y");
    expect(await form.value()).toEqual({ rows: stored });
  });

  test("in a field that it hides, and in a group that it empties", async ({ open, page }) => {
    const host = { ...TEXT, "x-ui": { visibleWhen: { field: "on", equals: true } } };
    const proxy = { anyOf: [objectOf({ on: { type: "boolean" }, host }), { type: "null" }] };
    const form = await open({ schema: objectOf({ proxy }), value: { proxy: { on: true } } });
    await form.get("textbox", "Host").fill("ga");
    await form.set({ value: { proxy: { on: false } } });
    await page.keyboard.type("t");
    await form.set({ value: { proxy: null } });
    await page.keyboard.type("e");
    expect(await form.value()).toEqual({ proxy: { host: "gate" } });
  });

  const disk = objectOf({ kind: { const: "disk" }, folder: TEXT, size: TEXT });
  const tagged = { oneOf: [disk, objectOf({ kind: { const: "web" }, url: TEXT })] };
  const web = { cache: { kind: "web", url: "there" } };
  test.for([
    { by: "its tag", cache: tagged, start: { value: { cache: { kind: "disk" } } }, theirs: { value: web } },
    {
      by: "an inherited tag",
      cache: tagged,
      start: { inherited: { cache: { kind: "disk" } } },
      theirs: { inherited: web },
    },
    {
      by: "its type",
      cache: { anyOf: [disk, TEXT] },
      start: { value: { cache: { kind: "disk" } } },
      theirs: { value: { cache: "none" } },
    },
  ])("in a union that switches by $by", async ({ cache, start, theirs }, { open }) => {
    const form = await open({ schema: objectOf({ cache }), ...start });
    const box = form.get("textbox", "Folder");
    await box.pressSequentially("temp");
    await box.press("ArrowLeft");
    await form.set(theirs);
    expect([await stateOf(box), await form.isPending()]).toEqual([["temp", 3, true], true]);
    await box.blur();
    expect([await form.value(), await form.isPending()]).toEqual([
      { cache: { kind: "disk", folder: "temp" } },
      false,
    ]);
  });

  test("in a date", async ({ open, page }) => {
    const form = await open({ schema: objectOf({ day: { ...TEXT, format: "date" } }) });
    await form.get("textbox", "Day").pressSequentially("0304");
    expect(await form.isPending()).toBe(true);
    await form.set({ value: { day: "2020-10-20" } });
    await page.keyboard.type("2031");
    expect(await form.value()).toEqual({ day: "2031-03-04" });
  });

  test("in the name of a map's entry", async ({ open, page }) => {
    const form = await open({ schema: objectOf({ map: mapOf(TEXT) }), value: { map: { old: "1" } } });
    await form.get("textbox", "Name of old").fill("ne");
    await form.set({ value: { map: { first: "0", old: "2" } } });
    await page.keyboard.type("w\n");
    expect(await form.value()).toEqual({ map: { first: "0", new: "2" } });
  });
});

test("text that can't be stored stays, says why, and leaves the value as it was", async ({ open }) => {
  const form = await open({
    schema: objectOf({ size: { type: "integer" }, name: TEXT }),
    value: { size: 3 },
  });
  const size = form.get("spinbutton", "Size");
  await size.fill("");
  await size.pressSequentially("12.5");
  expect(await form.description(size)).not.toContain("whole number");
  await form.get("textbox", "Name").fill("Desk");
  await form.set({ value: { size: 3, name: "Saved" } });
  expect(await size.inputValue()).toBe("12.5");
  expect(await form.description(size)).toContain("Enter a whole number.");
  expect(await form.value()).toEqual({ size: 3, name: "Saved" });
});

test("passing through another branch of a union loses nothing", async ({ open }) => {
  const branch = (kind: string, name: string) => objectOf({ kind: { const: kind }, [name]: TEXT });
  const schema = objectOf({
    cache: { oneOf: [branch("disk", "folder"), branch("web", "url")] },
    size: { anyOf: [{ type: "number" }, TEXT] },
  });
  const value = { cache: { kind: "disk", folder: "tmp" }, size: 5 };
  const form = await open({ schema, value });
  const menus = [form.get("combobox", "Cache"), form.get("combobox", "Type of Size")];
  for (const menu of menus) await menu.press("ArrowDown");
  expect(await form.value()).toEqual({ cache: { kind: "web" }, size: 5 });
  for (const menu of menus) await menu.press("ArrowUp");
  expect(await form.value()).toEqual(value);
});

test("a form that became read-only writes nothing more", async ({ open }) => {
  const form = await open({ schema: objectOf({ name: TEXT }) });
  await form.get("textbox", "Name").fill("Mine");
  await form.set({ readonly: true, value: { name: "Theirs" } });
  await form.get("textbox", "Name").blur();
  expect(await form.value()).toEqual({ name: "Theirs" });
});
