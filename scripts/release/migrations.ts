import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Promises } from "./promises.ts";

/** A database knows a migration by its time, and skips any that is older than the last it ran. */
export function migrationPromises(folder: string): Promises {
  const read = (file: string): string => readFileSync(path.join(folder, file), "utf8");
  const { entries } = JSON.parse(read("meta/_journal.json")) as { entries: { tag: string; when: number }[] };
  const offers = entries
    .toSorted((a, b) => a.when - b.when)
    .map(
      ({ tag, when }, index) => `number ${index} is ${tag} of ${when}: ${hash("sha256", read(`${tag}.sql`))}`,
    );
  return { offers };
}
