import { existsSync } from "node:fs";
import type { Browser } from "playwright-core";
import { findOnPath } from "./find-on-path.ts";
import { firstThatWorks } from "./first-that-works.ts";

// The shell has no browser window to draw, and takes about a third less CPU time.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

const ARGUMENTS = [
  "--disable-gpu",
  "--disable-quic",
  // Pages share one process, which has then compiled their scripts already.
  "--renderer-process-limit=1",
  // Fewer processes pass fewer messages.
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
  // No page lives long enough to gain by an optimising compiler, and the next page runs the same scripts.
  "--js-flags=--no-opt --no-maglev --no-flush-bytecode --single-threaded --min-semi-space-size=32",
];

/**
 * Launches a headless Chromium. It ends with this process at the latest. With `oneContext` it is cheaper to run, but
 * can't open a second context, and must be closed in place of its first.
 */
export async function launchChromium({ oneContext = false } = {}): Promise<Browser> {
  const { chromium } = await import("playwright-core");

  async function launch(executablePath: string | undefined): Promise<Browser> {
    if (!executablePath || !existsSync(executablePath)) throw new Error("not found");
    // A browser with windows has pages of its own, which can't share the process.
    const isOneProcess = oneContext && executablePath.endsWith("headless-shell");
    return chromium.launch({
      executablePath,
      args: [...ARGUMENTS, ...(isOneProcess ? ["--single-process"] : [])],
    });
  }

  const setting = process.env.REINS_TEST_CHROMIUM;
  return firstThatWorks(
    "Chromium",
    setting
      ? { REINS_TEST_CHROMIUM: () => launch(findOnPath([setting])) }
      : {
          PATH: () => launch(findOnPath(COMMANDS)),
          "Playwright's download": () => launch(chromium.executablePath()),
        },
  );
}
