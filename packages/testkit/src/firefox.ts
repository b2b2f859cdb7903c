import path from "node:path";
import type { Browser } from "playwright-core";
import { findOnPath } from "./find-on-path.ts";
import { firstThatWorks } from "./first-that-works.ts";

/** Where `npm test` installs conda-forge's Firefox. */
export const CONDA_FIREFOX = path.join(import.meta.dirname, "../node_modules/.cache/firefox");

const COMMANDS = ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"];

const PREFERENCES = {
  // Tests name loopback by its address. With no names and no proxy, Firefox's own services reach nothing.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  // Its request for a page's icon would count as a violation of the page's policy.
  "browser.chrome.site_icons": false,
  // `emulateMedia` does nothing in this browser.
  "ui.prefersReducedMotion": 1,
  // Pages share one process, as starting one costs more than most tests do.
  "fission.autostart": false,
  "dom.ipc.processCount": 1,
  "dom.ipc.keepProcessesAlive.web": 1,
  "dom.ipc.processPrelaunch.enabled": false,
};

/** Launches a headless Firefox as Mozilla builds it, over WebDriver BiDi. It ends with this process at the latest. */
export async function launchFirefox(): Promise<Browser> {
  // From 1.65, Playwright sends `emulation.setMediaFeaturesOverride`, which Firefox ESR 153 refuses.
  const { firefox } = await import("playwright-core-for-firefox");

  async function launch(commands: string[], variables = {}): Promise<Browser> {
    const executablePath = findOnPath(commands);
    if (!executablePath) throw new Error("not found");
    const browser = await firefox.launch({
      channel: "moz-firefox",
      executablePath,
      env: { ...process.env, ...variables },
      firefoxUserPrefs: PREFERENCES,
    });
    return browser as unknown as Browser;
  }

  const setting = process.env.REINS_TEST_FIREFOX;
  return firstThatWorks(
    "Firefox",
    setting
      ? { REINS_TEST_FIREFOX: () => launch([setting]) }
      : {
          PATH: () => launch(COMMANDS),
          "conda-forge": () =>
            launch([path.join(CONDA_FIREFOX, "bin/firefox")], {
              LD_LIBRARY_PATH: path.join(CONDA_FIREFOX, "lib"),
            }),
        },
  );
}
