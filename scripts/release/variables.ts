import { sortedSet, type Promises } from "./promises.ts";
import { findInSources } from "./sources.ts";

/** `env.REINS_X` and `read("REINS_X")`, but not a message that mentions one. */
const READ = /(?:env\.|\("(?=\w+"))(REINS_\w+)/g;

/** @param readers Source folders, by what users call the program. */
export function variablePromises(readers: Record<string, string>): Promises {
  const offers = Object.entries(readers).flatMap(([reader, folder]) =>
    findInSources(folder, READ).map((name) => `${reader} reads ${name}`),
  );
  return { offers: sortedSet(offers) };
}
