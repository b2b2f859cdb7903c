import { readdirSync } from "node:fs";
import path from "node:path";
import { runnerImport } from "vite";
import type { MessageTable } from "../src/i18n/translate.ts";

const source = path.join(import.meta.dirname, "../src");

/** The tables that together make the one that a host extends, by the path of each `messages.ts`. */
export async function readMessageTables(): Promise<Map<string, MessageTable>> {
  const files = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((file) => path.basename(file) === "messages.ts" && !file.startsWith("console/"))
    .map((file) => path.join(source, file));
  const tables = new Map<string, MessageTable>();
  for (const file of files.sort()) {
    const { module } = await runnerImport<{ messages: MessageTable }>(file);
    tables.set(file, module.messages);
  }
  return tables;
}
