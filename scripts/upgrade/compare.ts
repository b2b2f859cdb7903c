import type { Reins } from "@reins/testkit";
import { answerTo, type Answered } from "./interview.ts";

export interface Difference {
  question: Answered;
  /** Such as `data/runs/nodes/0/title`. */
  path: string;
  before: unknown;
  after: unknown;
}

/** A difference that is meant. */
export interface Exception {
  /** A part of the line in the changelog that tells users of it, unless it is nothing new. */
  note?: string;
  covers(difference: Difference): boolean;
}

const SHOWN = 20;

/** Neither is promised: a message's wording, and what a cursor holds. Each old cursor is tried in a question. */
const UNPROMISED = /(\/problems\/.*\/message|\/endCursor)$/;

/** Asks the questions again. Prints each exception that applied, and throws if anything else differs. */
export async function expectSameAnswers(
  reins: Reins,
  answered: Answered[],
  exceptions: Exception[],
): Promise<void> {
  const unexplained: Difference[] = [];
  const excepted = new Map<string, Set<string>>();
  for (const question of answered) {
    for (const found of differences(question.answer, await answerTo(reins, question))) {
      if (UNPROMISED.test(found.path) && found.before && found.after) continue;
      const difference = { question, ...found };
      const meant = exceptions.find((exception) => exception.covers(difference));
      if (!meant) unexplained.push(difference);
      else if (meant.note) excepted.set(meant.note, new Set(excepted.get(meant.note)).add(question.about));
    }
  }
  console.log(`  ${answered.length} questions were asked again.`);
  for (const [name, questions] of excepted) console.log(`  - "${name}": ${[...questions].join("; ")}`);
  if (unexplained.length > 0) throw new Error(describe(unexplained));
}

/** The order of an object's keys doesn't count. */
function differences(before: unknown, after: unknown, path = ""): Omit<Difference, "question">[] {
  if (Object.is(before, after)) return [];
  if (isByPath(before) && isByPath(after)) return differences(byPath(before), byPath(after), path);
  const isAlike = isObject(before) && isObject(after) && before.length === after.length;
  if (!isAlike || Array.isArray(before) !== Array.isArray(after)) return [{ path, before, after }];
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) =>
    differences(before[key], after[key], path ? `${path}/${key}` : key),
  );
}

/** The API's lists of differences and origins, whose entries are matched by their paths. */
function isByPath(value: unknown): value is { path: string }[] {
  const paths = Array.isArray(value) ? value.map((entry) => entry?.path as unknown) : [null];
  return paths.every((path) => typeof path === "string") && new Set(paths).size === paths.length;
}

function byPath(entries: { path: string }[]): object {
  return Object.fromEntries(entries.map((entry) => [entry.path.replace(/^\//, ""), entry]));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** One example for each field that differs. */
function describe(all: Difference[]): string {
  const short = (value: unknown): string => JSON.stringify(value ?? null).slice(0, 300);
  const byField = new Map(all.toReversed().map((it) => [it.path.replaceAll(/\d+/g, ""), it]));
  const lines = [...byField.values()]
    .slice(0, SHOWN)
    .map(
      ({ question, path, before, after }) =>
        `${question.about}: ${path}\n  was ${short(before)}\n  is  ${short(after)}`,
    );
  return [`${all.length} values differ, in ${byField.size} fields.`, ...lines].join("\n");
}
