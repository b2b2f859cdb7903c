import { Download } from "../base/download.ts";

/** In the order of a message's texts. */
export const BUILT_IN = ["en", "de", "fr", "it"];

/** For each table that has been loaded, a download for each language but English, in the order of `BUILT_IN`. */
const tables: (Download<unknown> | undefined)[][] = [];

/**
 * The build leaves only English in a table, and calls this with a download for each other language.
 * @public
 */
export function withDownloads(
  table: Record<string, string[]>,
  loads: ((() => Promise<string[]>) | undefined)[],
): object {
  const fill = (language: number, texts: string[]): string[] =>
    Object.values(table).map((message, row) => (message[language] = texts[row] as string));
  tables.push(loads.map((load, language) => load && new Download(async () => fill(language, await load()))));
  return table;
}

/** The downloads that put a language into the tables loaded so far. */
export function translationsInto(language: string): Download<unknown>[] {
  const index = BUILT_IN.indexOf(language.replace(/-.*/, ""));
  return tables.flatMap((downloads) => downloads[index] ?? []);
}
