import { writeFile } from "node:fs/promises";
import path from "node:path";
import { format, resolveConfig } from "prettier";
import { analyzeElements, manifestOf } from "./manifest.ts";
import { referenceOf } from "./reference.ts";

async function writeFormatted(file: string, text: string): Promise<void> {
  const filepath = path.join(import.meta.dirname, file);
  await writeFile(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

const elements = analyzeElements();
await writeFormatted("../custom-elements.json", manifestOf(elements));
await writeFormatted("../../../docs/elements.md", referenceOf(elements));
