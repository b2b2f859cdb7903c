import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { launchChromium, type Browser, type Page } from "@reins/testkit";
import { root } from "../pack/workspace.js";
import { stepsIn, type Step } from "./steps.ts";
import { Terminals, type Setup } from "./terminals.ts";

export const TUTORIAL = readFileSync(path.join(root, "docs/tutorial.md"), "utf8");

interface Options extends Setup {
  markdown?: string;
  /** Runs after the last step, while the server is still up. */
  afterwards?: (page: Page, consoleLink: string) => Promise<void>;
}

/** Does what the tutorial says, as its reader would. Rejects at the first step that goes otherwise. */
export async function followTutorial({ markdown = TUTORIAL, afterwards, ...setup }: Options): Promise<void> {
  const steps = stepsIn(markdown);
  const terminals = new Terminals(setup);
  let browser: Browser | undefined;
  let page: Page | undefined;

  async function openConsole(): Promise<Page> {
    if (page) return page;
    browser = await launchChromium();
    page = await browser.newPage();
    await page.goto(terminals.consoleLink);
    return page;
  }

  async function take(step: Step): Promise<void> {
    switch (step.kind) {
      case "save":
        return save(path.join(setup.folder, step.file), step.text);
      case "edit":
        return edit(path.join(setup.folder, step.file), step.text);
      case "command":
        return terminals.enter(step.command, step.shown);
      case "worker prints":
        return terminals.workerPrints(step.text);
      case "click":
        return click(await openConsole(), step.label);
      case "type":
        return (await openConsole()).getByRole("textbox", { name: step.label, exact: true }).fill(step.text);
      case "look":
        return look(await openConsole(), step.label);
    }
  }

  let exitCode;
  try {
    for (const step of steps) {
      await take(step).catch((cause: Error) => {
        throw new Error(`docs/tutorial.md:${step.line}: ${cause.message}`, { cause });
      });
    }
    await afterwards?.(await openConsole(), terminals.consoleLink);
  } finally {
    await browser?.close();
    exitCode = await terminals.close();
  }
  assert.equal(exitCode, 0, "The server didn't stop cleanly.");
}

async function save(file: string, text: string): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, text);
}

async function edit(file: string, diff: string): Promise<void> {
  const side = (other: RegExp): string => diff.replace(other, "").replace(/^./gm, "");
  const [before, after] = [side(/^\+.*\n/gm), side(/^-.*\n/gm)];
  const text = await readFile(file, "utf8");
  assert(text.includes(before), `The file doesn't have:\n${before}`);
  await writeFile(file, text.replace(before, after));
}

function click(page: Page, label: string): Promise<void> {
  // A link in the sidebar may end with a count, which has a label of its own.
  const name = new RegExp(`^${label}( .*: \\d+)?$`);
  return page.getByRole("link", { name }).or(page.getByRole("button", { name })).click();
}

function look(page: Page, label: string): Promise<void> {
  // The console capitalises some labels with CSS.
  const text = new RegExp(`^\\s*${label}`, "i");
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}
