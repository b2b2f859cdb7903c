import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { BUILT_IN } from "../src/i18n/languages.ts";
import { attributesOf, TAGS, test, usable } from "./every-element.ts";

const PANEL_BUDGET = 35_000;
const TOTAL_BUDGET = 110_000;

const built = path.join(import.meta.dirname, "../dist/elements");
const gzippedSize = (file: string): number =>
  gzipSync(readFileSync(path.join(built, file)), { level: 9 }).length;
const PANELS = TAGS.filter((tag) => attributesOf(tag).includes("token"));

// In French, as English needs no download of its own and French has the longest texts.
test.for(PANELS)(
  "<%s> is usable on 35 kB of gzipped script",
  async (tag, { page, embed, scene, annotate }) => {
    let delivered = 0;
    const heldBack: string[] = [];
    await page.route("**/elements/*.js", async (route) => {
      const file = path.basename(route.request().url());
      if (delivered + gzippedSize(file) > PANEL_BUDGET) return void heldBack.push(file);
      delivered += gzippedSize(file);
      await route.continue();
    });
    await embed(`<div lang="fr">${scene.markupFor(tag)}</div>`);
    await usable(page, tag).catch((cause) => {
      throw new Error(`It got ${delivered} bytes, and still waits for ${heldBack.join(", ")}.`, { cause });
    });
    await annotate(`${delivered} bytes`);
  },
);

test.for(BUILT_IN)(
  "all that the elements can ever download in %s is at most 110 kB",
  async (language, { annotate }) => {
    const otherLanguages = BUILT_IN.filter((other) => other !== language);
    const total = readdirSync(built)
      .filter((file) => file.endsWith(".js") && !otherLanguages.some((other) => file.startsWith(`${other}-`)))
      .reduce((sum, file) => sum + gzippedSize(file), 0);
    await annotate(`${total} bytes`);
    expect(total).toBeLessThanOrEqual(TOTAL_BUDGET);
  },
);
