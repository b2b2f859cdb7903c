import { sized } from "@reins/testkit";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { accessibilityViolations, overflowsSideways } from "./page-helpers.ts";

/** For a host page's styles, so that it follows the system's scheme. */
export const BOTH_SCHEMES = ":root { color-scheme: light dark }";

const NARROW = ["light", 360] as const;
export const BOTH_VIEWS = [NARROW, ["dark", 1280] as const];

/** Checks what the page shows now, on a narrow screen. The long form checks it dark on a wide one too. */
export async function expectAccessible(
  page: Page,
  views: (readonly ["light" | "dark", number])[] = sized([NARROW], BOTH_VIEWS),
): Promise<void> {
  const size = page.viewportSize();
  for (const [colorScheme, width] of views) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 800 });
    expect(await accessibilityViolations(page)).toEqual([]);
    expect(await overflowsSideways(page)).toBe(false);
  }
  if (size) await page.setViewportSize(size);
}
