import { join } from "node:path";
import { CatalogReader, type LoadedAgent } from "@reins/agent-defs";
import { printProblem } from "./output/problems.ts";

export interface CheckedCatalog {
  agents: LoadedAgent[];
  errors: number;
  warnings: number;
}

/** Reads the folders as a server would, and prints every problem. */
export async function checkCatalog(folders: string[]): Promise<CheckedCatalog> {
  const { agents, unloaded, problems } = await new CatalogReader({ folders, builtIns: false }).load();
  const fileOf = new Map(
    [...agents, ...unloaded].flatMap((file) => file.problems.map((problem) => [problem, file] as const)),
  );
  for (const problem of problems) {
    // A folder's problem has no file, and names the folder itself.
    const file = fileOf.get(problem);
    printProblem(file ? `${join(file.folder ?? "", file.path)}:${problem.line ?? 1}` : null, problem);
  }
  const errors = problems.filter(({ severity }) => severity === "ERROR").length;
  return { agents, errors, warnings: problems.length - errors };
}
