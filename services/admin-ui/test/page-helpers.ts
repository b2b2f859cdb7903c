import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

/** Each page compiles it anew, and this build is less than half as long. */
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

type Area = Page | Locator;

export const menu = (area: Area, name: string): Locator => area.getByRole("combobox", { name, exact: true });

export const instructions = (area: Area): Locator => area.getByRole("textbox", { name: /instructions/i });

const chosenIn = (select: Locator): Promise<string | undefined> =>
  select.evaluate((element: HTMLSelectElement) => element.selectedOptions[0]?.text);

export async function expectChosen(select: Locator, label: string): Promise<void> {
  await select.waitFor();
  await expect.poll(() => chosenIn(select)).toBe(label);
}

export async function expectText(locator: Locator, text: string): Promise<void> {
  await locator.first().waitFor();
  await expect.poll(() => locator.innerText()).toContain(text);
}

export async function setAttribute(element: Locator, name: string, value: string): Promise<void> {
  await element.evaluate((target, attribute) => target.setAttribute(attribute.name, attribute.value), {
    name,
    value,
  });
}

/** Collects the details of the events of one type that reach the document, from the next page load on. */
export async function recordEvents(page: Page, type: string): Promise<unknown[]> {
  const details: unknown[] = [];
  await page.exposeFunction(type, (detail: unknown) => details.push(detail));
  await page.addInitScript(
    `document.addEventListener("${type}", (event) => window["${type}"](event.detail))`,
  );
  return details;
}

export async function accessibilityViolations(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  const violations = await page.evaluate<axe.Result[]>(
    "axe.run({ preload: false, resultTypes: ['violations'] }).then(({ violations }) => violations)",
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

export const overflowsSideways = (page: Page): Promise<boolean> =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
