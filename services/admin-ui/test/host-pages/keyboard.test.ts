import { expect } from "vitest";
import { TAGS_ONE_BY_ONE, test, usable } from "../every-element.ts";

const CONTROLS =
  "a[href], button, input, select, summary, textarea, [role=button], [role=switch], [role=tab]";
/** Tab stops at one of each group, and the arrow keys do the rest. */
const GROUPS =
  "[role=tablist], [role=radiogroup], [role=listbox], [role=toolbar], fieldset:has(> * > [type=radio])";

const TYPED_INTO = "textarea, select, [role=combobox], input:not([type=checkbox], [type=radio])";

test.for(TAGS_ONE_BY_ONE)(
  "Tab reaches every control of <%s>, and of what is typed there only Escape reaches the host",
  async (tag, { page, embed, scene }) => {
    await embed(scene.markupFor(tag));
    const element = await usable(page, tag);
    const controls = element.locator(CONTROLS).filter({ visible: true });
    await controls.evaluateAll((all, groups) => {
      for (const control of all) {
        const stop = control.closest(groups) ?? control;
        if (!control.matches(":disabled, :focus")) stop.setAttribute("data-unreached", "");
        stop.addEventListener("focusin", () => stop.removeAttribute("data-unreached"));
      }
    }, GROUPS);

    const count = await controls.count();
    expect(count).toBeGreaterThan(0);
    // A date field has a stop for each of its parts.
    for (let press = 0; press < 2 * count + 10; press++) await page.keyboard.press("Tab");
    const unreached = element.locator("[data-unreached]").filter({ visible: true });
    expect(await unreached.evaluateAll((all) => all.map((it) => it.outerHTML))).toEqual([]);

    await page.evaluate(`window.keys = new Set();
    for (const type of ["keydown", "keypress", "keyup"]) document.addEventListener(type, (event) => keys.add(event.key))`);
    const fields = element.locator(TYPED_INTO).filter({ visible: true });
    for (const field of await fields.elementHandles()) if (await field.isEnabled()) await field.press("j");
    await page.keyboard.press("Escape");
    expect(await page.evaluate("[...keys]")).toEqual(["Escape"]);
  },
);
