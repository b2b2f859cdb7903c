import path from "node:path";
import type { Plugin } from "vite";
import { BUILT_IN } from "../src/i18n/languages.ts";
import type { MessageTable } from "../src/i18n/translate.ts";
import { readMessageTables } from "./message-tables.ts";

const runtime = path.join(import.meta.dirname, "../src/i18n/languages.ts");
const TRANSLATION = /^\0(?<file>.+)\/(?<language>\w+)$/;
const json = JSON.stringify;

/**
 * Moves every language but English out of each message table, into a script that only a page in that language
 * downloads. Also writes `messages/<language>.json`, where a host can see all the messages.
 */
export function splitLanguages(): Plugin {
  let tables = new Map<string, MessageTable>();
  const textsIn = (language: string, table: MessageTable): [string, unknown][] =>
    Object.entries(table).map(([key, texts]) => [key, texts[BUILT_IN.indexOf(language)]]);
  const translation = (language: string, table: MessageTable): string =>
    `export const texts = ${json(textsIn(language, table).map(([, text]) => text))}`;

  return {
    name: "split-languages",
    enforce: "pre",
    async buildStart() {
      tables = await readMessageTables();
      for (const language of BUILT_IN) {
        const texts = Object.fromEntries([...tables.values()].flatMap((table) => textsIn(language, table)));
        this.emitFile({ type: "asset", fileName: `messages/${language}.json`, source: json(texts, null, 2) });
      }
    },
    resolveId: (id) => (tables.has(TRANSLATION.exec(id)?.groups?.file ?? "") ? id : null),
    load(id) {
      const { file = id, language } = TRANSLATION.exec(id)?.groups ?? {};
      const table = tables.get(file);
      if (!table) return;
      if (language) return translation(language, table);

      const english = Object.fromEntries(textsIn("en", table).map(([key, text]) => [key, [text]]));
      const downloads = BUILT_IN.slice(1).map(
        (other) => `async () => (await import(${json(`\0${file}/${other}`)})).texts`,
      );
      return `import { withDownloads } from ${json(runtime)};
        export const messages = withDownloads(${json(english)}, [, ${downloads.join()}]);`;
    },
    // The bundler wraps each module to keep their order, which in a short list of texts is a third of the script.
    renderChunk(_, { moduleIds: [id = "", ...others] }) {
      const { file = "", language = "" } = TRANSLATION.exec(id)?.groups ?? {};
      const table = tables.get(file);
      return table && others.length === 0 ? translation(language, table) : undefined;
    },
  };
}
