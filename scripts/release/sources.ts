import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** What a pattern's group matches in the TypeScript under a folder, tests aside. */
export function findInSources(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .flatMap((file) => [...readFileSync(path.join(folder, file), "utf8").matchAll(pattern)])
    .map(([, found = ""]) => found);
}
