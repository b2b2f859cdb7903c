import { regExpOf } from "../patterns/matcher.ts";
import { runTrials, type Trial } from "../patterns/trials.ts";
import type { SchemaGraph } from "../schema/graph.ts";
import type { SettingsIssue } from "../types.ts";
import { badSchema } from "./bad-schema.ts";

const BUDGET_MS = 400;
// Long enough for exponential backtracking to show, and too short for the harmless quadratic kind.
const REPEATS = 48;
const COMMON_UNITS = ["a", "A", "0", " ", "a ", "a.", "a-", "a,", "0.", "aA", "a0", "a/"];
const MAX_OWN_UNITS = 16;
const MAX_PROBED = 500;

/** Probing finds the usual endless patterns early. The time limit on every match remains the real guard. */
export function checkPatterns(graph: SchemaGraph): SettingsIssue[] {
  const patterns = [...graph.patterns.values()].map((pattern) => ({ ...pattern, regExp: regExpOf(pattern) }));
  const invalid = patterns.filter(({ regExp }) => !regExp);
  if (invalid.length > 0) {
    return invalid.map(({ pointer }) =>
      badSchema(pointer, "has a pattern that isn't a valid regular expression"),
    );
  }

  const defaults = graph.nodes.flatMap(({ keywords }) => stringsIn(keywords.default));
  const samples = [...new Set(defaults)].slice(0, MAX_PROBED);
  let budget = BUDGET_MS;
  for (const { source, regExp, pointer } of patterns) {
    if (!regExp || budget <= 0) break;
    const trials = [...probesFor(source), ...samples].map((text): Trial => ({ regExp, text }));
    budget -= runTrials(trials, budget);
    if (trials.some(({ outcome }) => outcome === "slow")) {
      return [
        badSchema(pointer, "has a pattern that can take for ever. Avoid nested repetition such as (a+)+"),
      ];
    }
  }
  return [];
}

/** Long runs of what the pattern accepts, ending in something that it probably doesn't. */
function probesFor(source: string): string[] {
  const literal = source.replace(/\\[dwsb]|\{[\d,]*\}|\(\?[:=!]/gi, "|").replace(/\\/g, "");
  const words = literal.match(/[^^$()[\]|*+?]{1,12}/g) ?? [];
  const own = [...new Set([...words, ...Array.from(words.join(""))])].slice(0, MAX_OWN_UNITS);
  const lead = /^\^([^\\()[|*+?{]{0,40})/.exec(source)?.[1] ?? "";
  const prefixes = new Set(["", lead, words[0] ?? "", "a@"]);
  return [...new Set([...COMMON_UNITS, ...own])].flatMap((unit) =>
    [...prefixes].map((prefix) => `${prefix}${unit.repeat(REPEATS)}\u0000!\n`),
  );
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [key, ...stringsIn(child)]);
}
