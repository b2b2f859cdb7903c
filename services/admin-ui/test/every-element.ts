import { sized, type Reins } from "@reins/testkit";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import manifest from "../custom-elements.json";
import { isFirefox } from "./browser.ts";
import { test as base } from "./fixtures.ts";
import { write } from "./shop.ts";

const declarations = manifest.modules.flatMap((module) => module.declarations);

/** Every element that shows something. A new one is tested as soon as it is in the manifest. */
export const TAGS: string[] = declarations
  .map(({ tagName }) => tagName)
  .filter((tag) => tag !== "reins-provider");

/** For a test that opens a page for each. Its short form takes a dialog with a form, and in Chromium also a popover. */
export const TAGS_ONE_BY_ONE: string[] = sized(
  ["reins-list-settings", ...(isFirefox ? [] : ["reins-agent-picker"])],
  TAGS,
);

export function attributesOf(tag: string): string[] {
  return declarations.find(({ tagName }) => tagName === tag)?.attributes.map(({ name }) => name) ?? [];
}

/** The history takes every key as a filter, and no change is to both a task and an agent. */
function takes(tag: string, attribute: string): boolean {
  return attributesOf(tag).includes(attribute) && !(tag === "reins-history" && attribute === "blueprint");
}

interface Scene {
  /** Properties that make an element show a project with something of everything in it. */
  propertiesFor(tag: string): Record<string, unknown>;
  markupFor(tag: string): string;
}

export const test = base.extend<{ scene: Scene }>({
  async scene({ reins, shop }, use) {
    const agent = { blueprint: "coder" };
    await shop.write("saveProfile", { ...agent, key: "quick", name: "Quick", model: "haiku" });
    await shop.write("setListOverride", { list: "inbox", agent, instructions: "Be brief." });
    await shop.write("setTaskOverride", { task: "one", model: "opus" });
    await write(reins, "saveSnippet", { key: "tone", text: "Be plain.", overridable: true });
    await finishRun(reins, shop.key);

    const known = {
      ...{ project: shop.key, list: "inbox", task: "one", blueprint: "coder" },
      schema: { type: "object", properties: { topic: { type: "string", title: "Topic" } } },
    };
    const propertiesFor = (tag: string) => ({
      ...Object.fromEntries(Object.entries(known).filter(([name]) => takes(tag, name))),
      ...(tag === "reins-profile-editor" && { profile: "quick" }),
      ...(tag === "reins-task-settings" && { open: true }),
    });
    await use({
      propertiesFor,
      markupFor(tag) {
        const attributes = Object.entries(propertiesFor(tag)).map(
          ([name, value]) => `${name}='${typeof value === "object" ? JSON.stringify(value) : value}'`,
        );
        return `<${tag} ${attributes.join(" ")}></${tag}>`;
      },
    });
  },
});

async function finishRun(reins: Reins, project: string): Promise<void> {
  const { startRun } = await reins.query(
    `mutation { startRun(input: { project: "${project}", task: "one" }) { run { id } } }`,
  );
  await reins.query(
    `mutation { finishRun(input: { id: "${startRun.run.id}", outcome: SUCCEEDED }) { revision } }`,
  );
}

/** Opens the element if it is a dialog, and waits until it shows its data, with nothing loading or failed. */
export async function usable(page: Page, tag: string): Promise<Locator> {
  const element = page.locator(tag).first();
  await element.evaluate(async (target: HTMLElement & { show?(): void }) => {
    await customElements.whenDefined(target.localName);
    target.show?.();
  });
  await element
    .locator("button, input, select, textarea, table, [role=table], [part~=row]")
    .filter({ visible: true })
    .first()
    .waitFor();
  await expect.poll(() => element.getByRole("progressbar").count(), { timeout: 20_000 }).toBe(0);
  expect(await element.getByRole("alert").allInnerTexts()).toEqual([]);
  return element;
}
