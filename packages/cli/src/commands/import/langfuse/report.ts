import { join } from "node:path";
import { CatalogReader } from "@reins/agent-defs/internal";
import { printSection } from "../../../output/lines.ts";
import { count, print } from "../../../output/print.ts";
import { shellWord } from "../../../output/shell-word.ts";
import type { FileOutcome } from "../import-folder.ts";
import type { ListedPrompt } from "./api.ts";
import { AGENTS_FOLDER, SNIPPETS_FILE, type Conversion } from "./convert.ts";

interface Report {
  path: string;
  label: string;
  dryRun?: boolean;
  conversion: Conversion;
  outcomes: Map<string, FileOutcome>;
  unlabelled: ListedPrompt[];
  leftOver: string[];
}

const REMARKS: Partial<Record<FileOutcome, string>> = {
  edited: " (left as you have it)",
  conflict: " (left as you have it, though Langfuse's differs; --overwrite replaces it)",
};

export async function printReport(report: Report): Promise<void> {
  const { path, label, conversion, outcomes, unlabelled, leftOver } = report;
  for (const [file, outcome] of outcomes)
    print(`${outcome.padEnd("unchanged".length)}  ${join(path, file)}${REMARKS[outcome] ?? ""}`);

  printSection(
    "Not carried over as it was:",
    [...conversion.notes].flatMap(([name, notes]) => [name, ...notes.map((note) => `  ${note}`)]),
  );
  printSection(
    "Not imported:",
    [...conversion.failures].map(([name, reason]) => `${name}: ${reason}`),
  );
  printSection(
    `No version has the label "${label}", so these gave no agent:`,
    unlabelled.map(({ name, labels }) => `${name} (${labels.join(", ") || "no labels"})`),
  );
  printSection(
    "Left from an earlier import. Delete those that you no longer want:",
    leftOver.map((file) => join(path, file)),
  );
  printSection(
    "These take the place of the built-in agents of the same keys:",
    await builtInsAmong(conversion.agentKeys),
  );

  const { agentKeys, snippetKeys } = conversion;
  print();
  print(
    `${count(agentKeys.length, "agent")} and ${count(snippetKeys.length, "snippet")}.${report.dryRun ? " Nothing was written." : ""}`,
  );
  if (report.dryRun || agentKeys.length === 0) return;
  const snippetsFile = shellWord(join(path, SNIPPETS_FILE));
  if (snippetKeys.length > 0)
    print(`To see whether they would replace snippets of yours: reins diff ${snippetsFile}`);
  print("To store them in Reins, run:");
  if (snippetKeys.length > 0) print(`  reins apply ${snippetsFile}`);
  print(`  reins push ${shellWord(join(path, AGENTS_FOLDER))}`);
}

async function builtInsAmong(keys: string[]): Promise<string[]> {
  const { agents } = await new CatalogReader({ folders: [], builtIns: true }).load();
  return agents.map(({ definition }) => definition.key).filter((key) => keys.includes(key));
}
