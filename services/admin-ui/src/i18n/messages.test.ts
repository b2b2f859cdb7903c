import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { readMessageTables } from "../../build/message-tables.ts";
import { test } from "../../test/fixtures.ts";
import { menu, setAttribute } from "../../test/page-helpers.ts";

const entries = [...(await readMessageTables()).values()].flatMap((table) => Object.entries(table));
const placeholdersIn = (text: string): string => [...new Set(text.match(/\{\w+\}/g))].sort().join();

test("every table is in a messages.ts, where the build finds it", () => {
  const source = path.join(import.meta.dirname, "..");
  const strays = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!messages|\.test)\.ts$/.test(file) && !file.startsWith("console/"))
    .filter((file) => readFileSync(path.join(source, file), "utf8").includes("satisfies MessageTable"));
  expect(strays).toEqual([]);
});

test("no two messages have the same key", () => {
  const keys = entries.map(([key]) => key);
  expect(keys).toContain("saved");
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test("every message has four texts, with the same placeholders", () => {
  const flawed = entries.filter(
    ([, texts]) =>
      texts.filter((text) => text.trim()).length !== 4 || new Set(texts.map(placeholdersIn)).size !== 1,
  );
  expect(flawed).toEqual([]);
});

test("a host can read the whole table from the server", async ({ reins }) => {
  const response = await fetch(`${reins.url}/elements/messages/de.json`);
  expect(await response.json()).toEqual(Object.fromEntries(entries.map(([key, texts]) => [key, texts[1]])));
});

test("a host adds a language and rewords a built-in one, and what it leaves out falls back", async ({
  page,
  embed,
  reins,
}) => {
  const addMessages = (locale: string, messages: object) =>
    page.evaluate(
      `import("${reins.url}/elements/reins.js").then((it) => it.addMessages("${locale}", ${JSON.stringify(messages)}))`,
    );
  await embed(`<reins-defaults locale="es-MX"></reins-defaults>`);
  await menu(page, "Model").waitFor();
  await addMessages("es", { model: "Modelo" });
  await menu(page, "Modelo").waitFor();
  await page.getByRole("heading", { name: "Global defaults" }).waitFor();

  await addMessages("de-CH", { model: "Sprachmodell" });
  await setAttribute(page.locator("reins-defaults"), "locale", "de-CH");
  await menu(page, "Sprachmodell").waitFor();
  await page.getByRole("heading", { name: "Globale Vorgaben" }).waitFor();
});

test("a page downloads no language but its own, and shows English if that fails", async ({ page, embed }) => {
  const languages = new Set<string>();
  await page.route(/\/elements\/(de|fr|it)-/, (route) => {
    languages.add(
      route
        .request()
        .url()
        .replace(/.*elements\/(\w+).*/, "$1"),
    );
    return route.abort();
  });
  await embed(`<reins-defaults locale="it"></reins-defaults>`);
  await menu(page, "Model").waitFor();
  expect([...languages]).toEqual(["it"]);
});
