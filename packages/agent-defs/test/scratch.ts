import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { CatalogReader, type Catalog, type KeyHolders } from "../src/internal.ts";

export type Files = Record<string, string | Uint8Array>;

/** A folder that lasts as long as the test. */
export function scratch(files: Files = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "reins-catalog-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  write(folder, files);
  return folder;
}

export function write(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export function agent(id: string, prompt = "You help.", moreFields = ""): string {
  return `---\nid: ${id}\ndescription: Helps.\n${moreFields}\n---\n${prompt}\n`;
}

export function readerOf(...folders: string[]): CatalogReader {
  return new CatalogReader({ folders, builtIns: false });
}

export function pathsByKey({ agents }: Catalog): Record<string, string> {
  return Object.fromEntries(agents.map(({ definition, path }) => [definition.key, path]));
}

export function codes({ problems }: Catalog): string[] {
  return problems.map(({ path, code }) => `${path} ${code}`);
}

export function holdersOf({ agents }: Catalog): KeyHolders {
  return new Map(agents.map(({ definition, folder, path }) => [definition.key, { folder, path }]));
}

/** Loads a catalog of one file. */
export async function loadFile(text: string | Uint8Array, path = "helper.md") {
  const { agents, problems } = await readerOf(scratch({ [path]: text })).load();
  return { definition: agents[0]?.definition, problems, codes: problems.map(({ code }) => code) };
}

/** The fields start on line 3. */
export const loadFields = (fields: string) => loadFile(`---\nname: helper\n${fields}\n---\nYou help.`);
