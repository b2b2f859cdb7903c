import { writeFile } from "node:fs/promises";
import path from "node:path";
import { format } from "oxfmt";
import style from "../../../.oxfmtrc.json" with { type: "json" };
import { analyzeElements, manifestOf } from "./manifest.ts";
import { referenceOf } from "./reference.ts";

async function writeFormatted(file: string, text: string): Promise<void> {
  const filepath = path.join(import.meta.dirname, file);
  await writeFile(filepath, (await format(filepath, text, style)).code);
}

const elements = analyzeElements();
await writeFormatted("../custom-elements.json", manifestOf(elements));
await writeFormatted("../../../docs/reference/elements.md", referenceOf(elements));
