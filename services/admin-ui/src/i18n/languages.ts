/** In the order of a message's texts. */
export const BUILT_IN = ["en", "de", "fr", "it"];

type Download = () => Promise<string[]>;

interface SplitTable {
  texts: string[][];
  /** By the language's place. One is taken out when it starts. */
  downloads: (Download | undefined)[];
}

const tables: SplitTable[] = [];
const pending: (Promise<unknown> | undefined)[] = [];

/**
 * The build leaves only English in a table, and calls this with a download for each other language.
 * @public
 */
export function withDownloads(table: Record<string, string[]>, downloads: SplitTable["downloads"]): object {
  tables.push({ texts: Object.values(table), downloads });
  return table;
}

/** Fetches what the tables loaded so far lack of a language. Nothing is returned once all is there. */
export function pendingTranslations(locale: string): Promise<unknown> | undefined {
  const languageIndex = BUILT_IN.indexOf(locale.replace(/-.*/, ""));
  for (const { texts, downloads } of tables) {
    const filled = downloads[languageIndex]?.().then((translated) =>
      texts.forEach((message, row) => (message[languageIndex] = translated[row] as string)),
    );
    if (!filled) continue;
    downloads[languageIndex] = undefined;
    // After a failed download, English is better than nothing.
    const all = Promise.allSettled([pending[languageIndex], filled]).then(() => {
      if (pending[languageIndex] === all) pending[languageIndex] = undefined;
    });
    pending[languageIndex] = all;
  }
  return pending[languageIndex];
}
