import { randomUUID } from "node:crypto";
import { mapPlaceholders } from "@reins/settings";
import { hasShared, sized } from "@reins/testkit";
import { describe, expect } from "vitest";
import { readReference, test, type FormDriver } from "../../../test/form-fixture.ts";
import { write } from "../../../test/shop.ts";
import type { Values } from "./types.ts";
import { valuesPatch } from "./values-patch.ts";

interface Case {
  title: string;
  schema: Values;
  inherited?: Values;
  stored: Values;
  steps: string[];
  expectStored: Values;
}

const cases = hasShared ? (readReference("form-cases.json") as Case[]) : [];

type Step = (form: FormDriver, first: string, second: string) => Promise<unknown>;

const STEPS: [RegExp, Step][] = [
  [/^Type "(.+)" into ([^,]+)(?:,.*)?\.$/, (form, text, name) => form.get("textbox", name).fill(text)],
  [/^Set (.+) to no value/, (form, name) => form.get("button", `Use no value for ${name}`).click()],
  [/^Choose (.+) for (.+)\.$/, (form, label, name) => form.get("combobox", name).selectOption({ label })],
  [/^Replace the number in (.+) with (.+)\.$/, (form, name, text) => form.get("spinbutton", name).fill(text)],
  [/^Turn (.+) off\.$/, (form, name) => form.get("switch", name).uncheck()],
  [
    /^Remove "(.+)" from (.+)\.$/,
    (form, item, name) => form.get("button", `Remove ${item} from ${name}`).click(),
  ],
  [/^Move the second row of (.+) up\.$/, (form, name) => form.get("button", `Move ${name} 2 up`).click()],
  [
    /^Replace the (.+) of the first row with "(.+)"\.$/,
    (form, name, text) => form.get("textbox", name).first().fill(text),
  ],
];

async function perform(form: FormDriver, sentence: string): Promise<unknown> {
  for (const [pattern, step] of STEPS) {
    const [matched, first = "", second = ""] = pattern.exec(sentence) ?? [];
    if (matched) return step(form, first, second);
  }
  throw new Error(`No step reads as: ${sentence}`);
}

describe.skipIf(!hasShared)("the reference cases, saved to a task", () => {
  test("are eight", () => expect(cases).toHaveLength(8));

  test.for(sized(cases.slice(0, 4), cases))("$title", async (entry, { reins, shop, open }) => {
    const { schema, inherited = {}, steps } = entry;
    const blueprint = `agent-${randomUUID()}`;
    const save = (patch: object): Promise<void> =>
      shop.write("setTaskOverride", { task: "one", values: [{ blueprint, ...patch }] });
    const stored = async (): Promise<Values> =>
      (await shop.read(`task(key: "one") { override { values } }`)).task.override?.values[blueprint] ?? {};
    await write(reins, "registerBlueprint", { key: blueprint, name: "Agent", settingsSchema: schema });
    await shop.write("setListOverride", { list: "inbox", values: [{ blueprint, set: inherited }] });
    await save({ set: entry.stored });

    expect([steps[0], steps.at(-1)]).toEqual(["Open the form.", "Save."]);
    const before = await stored();
    const form = await open({ schema, inherited, value: before });
    for (const sentence of steps.slice(1, -1)) await perform(form, sentence);
    await save(valuesPatch(before, await form.value(), schema));

    const { effectiveConfig } = await reins.query(
      `{ effectiveConfig(project: "${shop.key}", task: "one", blueprint: "${blueprint}") { valuesWithSecrets } }`,
    );
    const plainAt = (path: string): unknown =>
      path
        .split("/")
        .slice(1)
        .reduce((held, key) => held[key], effectiveConfig.valuesWithSecrets);
    expect(mapPlaceholders(await stored(), (_, path) => plainAt(path))).toEqual(entry.expectStored);
  });
});
