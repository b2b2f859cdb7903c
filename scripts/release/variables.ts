import { sortedSet, type Promises } from "./promises.ts";
import { findInSources } from "./sources.ts";

/** Matches `env.REINS_X`, `read("REINS_X")` and the row `REINS_X: {` of a table, but no message that names one. */
const READ = /(?:env\.|\("(?=\w+")|^ +(?=\w+: \{))(REINS_\w+)/gm;

/** @param readers Source folders, by what users call the program. */
export function variablePromises(readers: Record<string, string>): Promises {
  const offers = Object.entries(readers).flatMap(([reader, folder]) =>
    findInSources(folder, READ).map((name) => `${reader} reads ${name}`),
  );
  return { offers: sortedSet(offers) };
}
