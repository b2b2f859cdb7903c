import type { Locator, Page } from "playwright-core";
import { box, deferred } from "./editors.ts";
import { test as base } from "./fixtures.ts";

export const test = base.extend<{ visit(address: string, token?: string): Promise<void> }>({
  /** Signs in, as the administrator unless a token is given, and opens an address such as `projects/shop`. */
  async visit({ page, reins }, use) {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await use(async (address, token = reins.token) => {
      if (page.url() === "about:blank") {
        // The link with a token would first draw the home page, which few tests are about.
        const signIn = await page.addInitScript((it) => localStorage.setItem("reins-token:/", it), token);
        await page.goto(`${reins.url}/#/${address}`);
        return signIn.dispose();
      }
      await page.goto(`${reins.url}/#token=${token}`);
      await page.waitForURL(`${reins.url}/#/`);
      await page.goto(`${reins.url}/#/${address}`);
    });
  },
});

export const title = (page: Page, name: string): Locator =>
  page.getByRole("heading", { level: 1, name, exact: true });

export const row = (page: Page, name: string): Locator => page.getByRole("listitem", { name, exact: true });

export const dialog = (page: Page): Locator => page.getByRole("dialog");

export const clipboard = (page: Page): Promise<string> => page.evaluate(() => navigator.clipboard.readText());

export function openTab(page: Page, name: string): Promise<void> {
  return page.getByRole("navigation", { name: "Sections" }).getByRole("link", { name }).click();
}

/** Chooses from the menu of a project, a list or a task. */
export async function act(page: Page, name: string, action: string): Promise<void> {
  await page.getByRole("button", { name: `Actions for ${name}`, exact: true }).click();
  await page.getByRole("menuitem", { name: action }).click();
}

/** Keeps the page from hearing of other people's changes, as when a push is still on its way. */
export function holdPushes(page: Page): Promise<void> {
  return page.routeWebSocket("**/graphql", (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (!String(message).includes(`"next"`)) socket.send(message);
    });
  });
}

/**
 * Keeps the page's requests waiting until the returned function is called. An editor that saves by itself would
 * otherwise learn of someone else's write between two keystrokes, from the answer to its own.
 */
export async function holdRequests(page: Page): Promise<() => void> {
  const { promise, resolve } = deferred();
  await page.route("**/graphql", (route) => promise.then(() => route.continue()));
  return resolve;
}

const NAME_LABELS = { project: "Project name", list: "List name", task: "Task title" };

export async function add(page: Page, kind: keyof typeof NAME_LABELS, name: string, key = ""): Promise<void> {
  await page.getByRole("button", { name: `Add ${kind}` }).click();
  await box(page, "Key (optional)").fill(key);
  await box(page, NAME_LABELS[kind]).fill(name);
  await page.keyboard.press("Enter");
}
