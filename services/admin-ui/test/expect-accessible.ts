import type { Page } from "playwright-core";
import { expect } from "vitest";
import { accessibilityViolations, overflowsSideways } from "./page-helpers.ts";

/** For a host page's styles, so that it follows the system's scheme. */
export const BOTH_SCHEMES = ":root { color-scheme: light dark }";

/** Checks what the page shows now, dark on a narrow screen and light on a wide one. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const [colorScheme, width] of [
    ["dark", 360],
    ["light", 1280],
  ] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 800 });
    expect(await accessibilityViolations(page)).toEqual([]);
    expect(await overflowsSideways(page)).toBe(false);
  }
}
