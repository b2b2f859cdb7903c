import { checkWrite } from "@reins/settings/validate";
import { hasShared, sized } from "@reins/testkit";
import { expect } from "vitest";
import { test } from "../../../test/form-fixture.ts";
import { kinds, referenceSchemas } from "../../../test/library-schemas.ts";
import { expectChosen } from "../../../test/page-helpers.ts";
import type { ReinsSchemaForm } from "./schema-form.ts";
import type { Values } from "./types.ts";
import { valuesPatch } from "./values-patch.ts";

const schemas = [
  ...sized(referenceSchemas.slice(0, 2), referenceSchemas),
  ...Object.entries(kinds).map(([name, schema]) => ({ name, schema, valid: [] })),
];

test.skipIf(!hasShared)("there are six reference schemas", () => expect(referenceSchemas).toHaveLength(6));

test.for(sized(schemas.slice(-3), schemas))(
  "$name needs no JSON editor, and opening it stores nothing",
  async ({ schema, valid }, { open }) => {
    const form = await open({ schema });
    for (const value of [{}, ...valid]) {
      await form.set({ value });
      expect(await form.element.locator("[part=field]").count()).toBeGreaterThan(4);
      expect(await form.element.locator("[placeholder=JSON], [part=problem]").count()).toBe(0);
      expect(await form.value()).toEqual(value);
    }
  },
);

test.for(
  sized(
    schemas.filter(({ name }) => name === "pydantic"),
    schemas,
  ),
)(
  "$name: after any edit, the patch makes the server store the form's value",
  async ({ schema, valid }, { open }) => {
    const inherited = valid.at(-1) ?? {};
    const form = await open({ schema, inherited });
    const history = JSON.parse(await form.element.evaluate(editAtRandom)) as Values[];
    expect(history.length).toBeGreaterThan(20);
    for (const [index, after] of history.entries()) {
      // A save may follow one edit or several.
      for (const before of [history[index - 1] ?? {}, history[index - 7] ?? {}]) {
        for (const patch of [valuesPatch(before, after, schema), valuesPatch(before, after)]) {
          const { values } = checkWrite(schema, [inherited], before, patch);
          expect(values, `from ${JSON.stringify(before)}`).toEqual(after);
        }
      }
    }
  },
);

/** Runs in the page. Uses controls in a seeded order, and returns each value that the form had. */
async function editAtRandom(form: ReinsSchemaForm): Promise<string> {
  let seed = 7;
  const random = (count: number): number => (seed = (seed * 48_271) % 2_147_483_647) % count;
  const history: Values[] = [];
  form.addEventListener("input", () => history.push(form.value));
  for (let step = 0; step < 80; step++) {
    const controls = form.renderRoot.querySelectorAll<HTMLInputElement | HTMLSelectElement>(
      ":is(input, select, textarea, button):enabled:not([readonly])",
    );
    const control = controls[random(controls.length)] as HTMLInputElement | HTMLSelectElement;
    control.focus();
    if (control instanceof HTMLSelectElement) {
      const count = control.length;
      control.selectedIndex = (control.selectedIndex + 1 + random(Math.max(1, count - 1))) % count;
      control.dispatchEvent(new Event("change"));
    } else if (["button", "checkbox", "radio"].includes(control.type)) {
      control.click();
    } else {
      control.value = ["", "1", "25", "text"][random(4)] ?? "";
      control.dispatchEvent(new Event("input"));
    }
    await form.updateComplete;
    control.blur();
    await form.updateComplete;
  }
  return JSON.stringify(history);
}

test("a union asks for a type only where the types differ to a person", async ({ open }) => {
  const form = await open({ schema: kinds.pydantic });
  const asked = await form.element
    .getByRole("combobox", { name: /^Type of/ })
    .evaluateAll((menus) => menus.map((menu) => menu.ariaLabel));
  expect(asked).toEqual(["Type of Int Or Str", "Type of Str Or List", "Type of Pet"]);
  await form.get("spinbutton", "Price").fill("2.5");
  await form.get("spinbutton", "Int Or Float").fill("0.5");
  await expectChosen(form.get("combobox", "Auto Or Int"), "auto");
  await form.get("combobox", "Auto Or Int").selectOption({ label: "Number" });
  await form.get("spinbutton", "Auto Or Int").fill("4");
  await form.get("combobox", "Type of Pet").selectOption({ label: "Dog" });
  await form.get("textbox", "Pet", "Breed").fill("Pug");
  await form.get("spinbutton", "Box", "Item").fill("1");
  expect(await form.value()).toEqual({
    price: 2.5,
    int_or_float: 0.5,
    auto_or_int: 4,
    pet: { breed: "Pug" },
    box: { item: 1 },
  });
});

test("what holds itself opens one level at a time", async ({ open }) => {
  const form = await open({ schema: kinds.zod });
  for (const name of ["Next", "Chain 2", "left"]) {
    await form.get("button", `Set up ${name}`).click();
    await form.get("button", `Apply as it is: ${name}`).click();
  }
  expect(await form.value()).toEqual({ tree: { next: {} }, chain: [0, [0, null]], maze: { left: {} } });
});

test("a map's keys may have a pattern in Python's spelling", async ({ open }) => {
  const schema = { type: "object", patternProperties: { "(?i)\\Ax-": { type: "number" } } };
  const form = await open({ schema, value: { "X-Rate": 1 } });
  await form.get("spinbutton", "X-Rate").fill("2");
  expect(await form.value()).toEqual({ "X-Rate": 2 });
});

test("objects with no title are named by their properties", async ({ open }) => {
  const form = await open({ schema: kinds.zod, value: { source: { filePath: "a" } } });
  await expectChosen(form.get("combobox", "Type of Source"), "File path");
});
