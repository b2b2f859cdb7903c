import { stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { CatalogReader, type LoadedAgent } from "@reins/agent-defs/internal";
import { count, print } from "../output/print.ts";
import { problemLine } from "../output/problems.ts";
import { shellWord } from "../output/shell-word.ts";

export interface CheckResult {
  agents: LoadedAgent[];
  errors: number;
  warnings: number;
}

/** For a file that was named in place of its folder. Alone, it could get another key or lose its contract. */
export function notAFolder(file: string): Error {
  return new Error(
    `${file} is a file, and agents are read by the folder. Name the folder of your agent files, such as ${shellWord(dirname(file))}. Those that haven't changed are left as they are.`,
  );
}

/** Reads the folders as a server would, and prints every problem. */
export async function checkAgentFiles(
  folders: string[],
  printLine: (line: string) => void = print,
): Promise<CheckResult> {
  for (const folder of folders) {
    if ((await stat(folder).catch(() => null))?.isFile()) throw notAFolder(folder);
  }
  const { agents, unloaded, problems } = await new CatalogReader({ folders, builtIns: false }).load();
  const fileOf = new Map(
    [...agents, ...unloaded].flatMap((file) => file.problems.map((problem) => [problem, file] as const)),
  );
  for (const problem of problems) {
    // A problem with a whole folder has no file, and its message names the folder.
    const file = fileOf.get(problem);
    printLine(
      problemLine(file ? `${join(file.folder ?? "", file.path)}:${problem.line ?? 1}` : null, problem),
    );
  }
  const errors = problems.filter(({ severity }) => severity === "ERROR").length;
  return { agents, errors, warnings: problems.length - errors };
}

/** The folders' agents, if there are some and no file has an error. */
export async function requireAgentFiles(
  folders: string[],
  printLine: (line: string) => void = print,
): Promise<LoadedAgent[]> {
  const { agents, errors } = await checkAgentFiles(folders, printLine);
  if (errors > 0) throw new Error(`Nothing was sent. Mend the ${count(errors, "error")} above first.`);
  if (agents.length === 0) throw new Error(`There is no agent file in ${folders.join(" or ")}.`);
  return agents;
}
