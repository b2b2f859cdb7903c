import { sized } from "@reins/testkit";
import { expect } from "vitest";
import { everyValue, everyWidget, offerIcons } from "../../../test/every-widget.ts";
import { hinted, listOf, mapOf, objectOf, test, TEXT } from "../../../test/form-fixture.ts";
import { accessibilityViolations, overflowsSideways } from "../../../test/page-helpers.ts";

test("every widget can be filled in by keyboard alone", async ({ open, page }) => {
  const form = await open(everyWidget);
  await offerIcons(form);
  const { keyboard } = page;
  /** Tabs on to the control, then presses the keys that are in braces and types the rest. */
  async function enter(role: Parameters<typeof form.get>[0], name: string, ...inputs: string[]) {
    const control = await form.get(role, name).elementHandle();
    for (let tabs = 0; !(await control?.evaluate((element) => element.matches(":focus"))); tabs++) {
      expect(tabs, `Tab should reach ${name}`).toBeLessThan(8);
      await keyboard.press("Tab");
    }
    for (const input of inputs)
      await (input[0] === "{" ? keyboard.press(input.slice(1, -1)) : keyboard.type(input));
  }

  await enter("textbox", "Name", "Desk");
  await enter("textbox", "Notes", "One", "{Enter}", "Two");
  await enter("spinbutton", "Size", "{ArrowUp}");
  await enter("slider", "Heat", "{ArrowRight}");
  await enter("textbox", "Wait, hours", "1", "{Tab}", "30");
  await enter("checkbox", "Agree", "{Space}");
  await enter("switch", "Stream", "{Space}");
  await enter("combobox", "Region", "{ArrowDown}");
  await enter("radio", "formal", "{ArrowDown}");
  await enter("checkbox", "chat", "{Space}");
  await enter("textbox", "Tags", "red", "{Enter}", "oops", "{Enter}", "{Backspace}", "blue");
  await enter("textbox", "Day", "03042031");
  await enter("textbox", "Tint", "teal");
  await enter("button", "Badge: Choose an icon", "{Enter}", "bo");
  await enter("radio", "bolt", "{Enter}");
  await enter("combobox", "Ranker", "{ArrowDown}");
  await enter("combobox", "Helper", "{ArrowDown}");
  await enter("textbox", "German", "Hallo");
  await enter("textbox", "Token", "hush");
  await enter("button", "Set up Proxy", "{Enter}", "gate");
  await enter("combobox", "Cache", "{ArrowDown}", "{ArrowDown}");
  await enter("textbox", "Folder", "tmp");
  await enter("button", "Add to Hooks", "{Enter}", "hook");
  await enter("button", "Add to Headers", "{Enter}", "Team", "{Tab}", "ops");
  await enter("textbox", "Extra", "[1]");
  expect(await form.value()).toEqual(everyValue);
});

test("the focus follows a moved row, and survives removing and resetting", async ({ open, page }) => {
  const schema = objectOf({ steps: listOf({ type: "number" }), name: TEXT });
  const form = await open({ schema, value: { steps: [1, 2, 3], name: "Desk" } });
  const focused = () => form.element.locator(":focus").getAttribute("aria-label");
  await form.get("button", "Move Steps 1 down").press("Enter");
  await page.keyboard.press("Enter");
  expect([await focused(), (await form.value()).steps]).toEqual(["Move Steps 3 down", [2, 3, 1]]);
  await form.get("button", "Remove Steps 3").press("Enter");
  expect(await focused()).toBe("Add to Steps");
  await form.get("button", "Reset Name").press("Enter");
  expect([await focused(), await form.value()]).toEqual(["Name", { steps: [2, 3] }]);
});

test.for(sized<("light" | "dark")[]>(["dark"], ["light", "dark"]))(
  "axe finds nothing when %s",
  async (colorScheme, { open, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: colorScheme === "dark" ? 360 : 1280, height: 800 });
    const form = await open({
      ...everyWidget,
      inherited: everyValue,
      locked: [{ path: "/region", by: "Shop" }],
    });
    await offerIcons(form);
    await form.get("button", "Badge: bolt").click();
    await form.get("radio", "anchor").waitFor();
    expect(await accessibilityViolations(page)).toEqual([]);

    const problems = [
      { path: "/name", message: "Taken." },
      { path: "/hooks/0/url", message: "Missing.", severity: "WARNING" },
    ];
    await form.set({ value: { ...everyValue, size: 101, gone: 1 }, inherited: {}, problems });
    expect(await accessibilityViolations(page)).toEqual([]);
    expect(await overflowsSideways(page)).toBe(false);
  },
);

test("markup in titles, descriptions and values shows as text", async ({ open }) => {
  const markup = (name: string): string => `<img src=x onerror=alert(1)><b>${name}</b>`;
  const form = await open({
    schema: objectOf({
      name: { ...TEXT, title: markup("title"), description: markup("description") },
      size: {
        type: "number",
        "x-ui": { label: markup("label"), help: markup("help"), unit: markup("unit") },
      },
      tone: hinted("radio", { enum: [markup("option")] }),
      tags: listOf(TEXT),
      headers: mapOf(TEXT),
    }),
    value: { name: markup("value"), tags: [markup("chip")] },
    inherited: { name: markup("inherited"), headers: { [markup("key")]: "" } },
    problems: [{ path: "/size", message: markup("problem") }],
    locked: [{ path: "/tone", by: markup("lock") }],
  });
  const text = await form.element.locator("[part=form]").textContent();
  for (const name of "title description label help unit option chip inherited key problem lock".split(" "))
    expect(text).toContain(markup(name));
  expect(await form.get("textbox", markup("title")).inputValue()).toBe(markup("value"));
  expect(await form.element.locator("img, b").count()).toBe(0);
});
