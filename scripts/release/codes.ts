import { sortedSet, type Promises } from "./promises.ts";
import { findInSources } from "./sources.ts";

const FIRST_CELL = /^\|[^|]*/gm;

/** The schema has codes only as strings. These are the ones that the manual's tables list and the source uses. */
export function codePromises(manual: string, folders: string[]): Promises {
  const used = new Set(folders.flatMap((folder) => findInSources(folder, /"([A-Z_]+)"/g)));
  const listed = manual.match(FIRST_CELL)?.flatMap((cell) => cell.split("`")) ?? [];
  return { offers: sortedSet(listed.filter((code) => used.has(code))) };
}
