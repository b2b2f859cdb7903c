import assert from "node:assert/strict";
import { tryScript, trySession } from "./commands.ts";
import type { Example } from "./examples.ts";
import { tryAgentFile, tryJson, tryYaml } from "./files.ts";
import { tryCss, tryHtml } from "./markup.ts";
import { tryOperation, tryOperationsIn } from "./operations.ts";
import type { Reader } from "./reader.ts";
import { PROGRAM_LANGUAGES } from "./type-errors.ts";

const TRIALS: Record<string, (text: string, reader: Reader) => Promise<void> | void> = {
  console: trySession,
  css: tryCss,
  graphql: tryOperation,
  html: tryHtml,
  json: tryJson,
  markdown: tryAgentFile,
  sh: tryScript,
  yaml: tryYaml,
  ...Object.fromEntries(PROGRAM_LANGUAGES.map((language) => [language, tryOperationsIn])),
};

export async function tryExample({ language, text }: Example, reader: Reader): Promise<void> {
  const trial = TRIALS[language];
  assert(
    trial,
    `Nothing runs a block of "${language}". Put <!-- not run: why --> before it, or add a trial.`,
  );
  await trial(text, reader);
}
