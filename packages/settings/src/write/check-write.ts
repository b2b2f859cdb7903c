import { findInexactNumbers, INEXACT } from "../inexact-numbers.ts";
import { copyJson, isObject } from "../json.ts";
import { checkJsonLimits } from "../limits.ts";
import { mergeLayers } from "../merge/merge-values.ts";
import { MAX_DEFAULTS } from "../merge/merger.ts";
import { withPatterns, type Matcher } from "../patterns/matcher.ts";
import { isGroup } from "../placeholders.ts";
import { parsePointer, valueAt } from "../pointer.ts";
import { rootShape } from "../schema/shape.ts";
import { findSecretPlaces } from "../secrets.ts";
import type { CheckedWrite, SettingsIssue, SettingsSchema, Values, ValuesPatch } from "../types.ts";
import { MAX_ISSUES, sentence, UNDECLARED } from "../validation/messages.ts";
import { findIssues } from "../validation/validate-values.ts";
import { checkPlaceholders } from "./check-placeholders.ts";
import { mergeIntoStored } from "./set.ts";
import { checkUnset, unsetAt } from "./unset.ts";

interface Write {
  schema: SettingsSchema | null;
  inherited: Values[];
  stored: Values;
  set: Values;
  unset: string[];
  alsoSecretBy: SettingsSchema[];
}

/** Applies a patch to what one layer stores, and checks the merged result at that layer. */
export function checkWrite(
  schema: SettingsSchema | null,
  inherited: Values[],
  stored: Values,
  patch: ValuesPatch,
  /** Other versions of the schema, whose secrets are encrypted too. */
  alsoSecretBy: SettingsSchema[] = [],
): CheckedWrite {
  const [set, unset] = [patch.set ?? {}, patch.unset ?? []];
  const limit = checkJsonLimits(set) ?? checkJsonLimits(unset);
  if (limit) return refuse(stored, [overLimit(limit)]);
  if (!isObject(set)) return refuse(stored, [invalid("", "must be an object")]);
  const write = { schema, inherited, stored, set: copyJson(set), unset, alsoSecretBy };
  return withPatterns((matches) => applyAndCheck(write, matches));
}

function applyAndCheck(write: Write, matches: Matcher): CheckedWrite {
  const { schema, inherited, stored, set, unset } = write;
  const shape = rootShape(schema);
  const merge = (own: Values): ReturnType<typeof mergeLayers> =>
    mergeLayers(schema, [...inherited, own], matches);

  const before = merge(stored);
  const badPointers = unset.flatMap((pointer) => checkUnset(pointer, [stored, before.values]) ?? []);
  if (badPointers.length > 0) return refuse(stored, badPointers);
  const remaining = copyJson(stored);
  for (const pointer of unset) unsetAt(shape, remaining, parsePointer(pointer) ?? [], matches);
  const effective = (unset.length > 0 ? merge(remaining) : before).values;
  const { values, errors: oldNames } = mergeIntoStored(shape, { set, stored: remaining, effective }, matches);

  const limit = checkJsonLimits(values);
  if (limit) return refuse(stored, [overLimit(limit)]);
  const after = merge(values);
  if (after.merger.overflowed) return refuse(stored, [overLimit(`${MAX_DEFAULTS} defaults to fill in`)]);

  const wasStale = new Set(before.merger.stalePaths);
  const undeclared = after.merger.stalePaths
    .filter((path) => holds(set, path) || (holds(values, path) && !wasStale.has(path)))
    .map((path) => invalid(path, UNDECLARED));

  // Every fault is looked at, so that a new one can't hide behind many old ones.
  const issues = findIssues(schema, after.values, matches, Infinity);
  const earlier =
    issues.invalid.length > 0 ? findIssues(schema, before.values, matches, Infinity).invalid : [];
  const wasWrong = new Set(earlier.map(identify));
  const wrong = issues.invalid.filter(
    (issue) => !wasWrong.has(identify(issue)) || replaces(write, issue.path),
  );

  const shapes = [shape, ...write.alsoSecretBy.map(rootShape)];
  const secretPlaces = shapes.flatMap(({ nodes }) => [...findSecretPlaces(nodes, values, matches)]);
  const placeholders = checkPlaceholders(set, stored, new Set(secretPlaces));
  const inexact = findInexactNumbers(set)
    .filter((path) => valueAt(set, path) !== valueAt(stored, path))
    .map((path) => invalid(path, INEXACT));
  const errors = onePerPath([...placeholders, ...inexact, ...oldNames, ...undeclared, ...wrong]);
  return { values, errors: errors.slice(0, MAX_ISSUES), warnings: issues.missing };
}

function holds(values: Values, path: string): boolean {
  return valueAt(values, path) !== undefined;
}

/** Whether the patch sets the value at the path, and not merely something inside a stored object. */
function replaces({ set, stored }: Write, path: string): boolean {
  return holds(set, path) && !(isGroup(valueAt(set, path)) && isGroup(valueAt(stored, path)));
}

function identify({ path, message }: SettingsIssue): string {
  return JSON.stringify([path, message]);
}

function onePerPath(issues: SettingsIssue[]): SettingsIssue[] {
  const seen = new Set<string>();
  return issues.filter(({ path }) => !seen.has(path) && seen.add(path));
}

function invalid(path: string, complaint: string): SettingsIssue {
  return { code: "INVALID_VALUE", path, message: sentence(path, complaint) };
}

function overLimit(limit: string): SettingsIssue {
  const message = `The values of one layer are limited to ${limit}. Store less here.`;
  return { code: "LIMIT_EXCEEDED", path: "", message };
}

function refuse(stored: Values, errors: SettingsIssue[]): CheckedWrite {
  return { values: copyJson(stored), errors: errors.slice(0, MAX_ISSUES), warnings: [] };
}
