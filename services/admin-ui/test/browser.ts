import { isLong, launchChromium, launchFirefox } from "@reins/testkit";
import type { Browser, BrowserContext, Page } from "playwright-core";

export const isFirefox = process.env.REINS_TEST_BROWSER === "firefox";

/** Firefox takes seconds to open a page, so its short form leaves to Chromium what is least likely to differ. */
export const isThorough = isLong || !isFirefox;

let browser: Promise<Browser> | undefined;
let context: BrowserContext | undefined;
let kept: Page | undefined;

/** One for all the files of a worker, for tests that open a context of their own. */
export const sharedBrowser = (): Promise<Browser> =>
  (browser ??= isFirefox ? launchFirefox() : launchChromium());

/**
 * A context that passes from test to test, as a new one costs more than most tests do. It keeps one blank page of
 * the site open, so that the site's process stays too.
 */
export async function sharedContext(site: string): Promise<BrowserContext> {
  if (context && kept && !kept.isClosed()) return context;
  const owner = await (isFirefox ? sharedBrowser() : launchChromium({ oneContext: true }));
  // Without a GPU, each frame of a transition is painted by the CPU, and a click waits for the last.
  context = await owner.newContext({ locale: "en-US", reducedMotion: "reduce" });
  context.setDefaultTimeout(20_000);
  // In Firefox a context is cheap and a page is dear, so each test has a new context.
  if (isFirefox) return context;
  kept = await context.newPage();
  await kept.goto(site);
  return context;
}

/** For a test that leaves in the context what `cleanContext` can't take away. */
export async function closeContext(): Promise<void> {
  await (isFirefox ? context : context?.browser())?.close();
}

/** Takes away what a test has left: its pages, listeners and permissions, and what the console stored. */
export async function cleanContext(consoleOrigin: string): Promise<void> {
  if (!context || !kept || kept.isClosed()) return closeContext();
  await Promise.all(context.pages().map(async (page) => page === kept || page.close()));
  // By name, since Playwright itself listens for others, and would wait for them for ever.
  for (const event of ["console", "request", "weberror"]) context.removeAllListeners(event);
  await context.clearPermissions();
  const session = await context.newCDPSession(kept);
  await session.send("Storage.clearDataForOrigin", { origin: consoleOrigin, storageTypes: "local_storage" });
  await session.detach();
}
