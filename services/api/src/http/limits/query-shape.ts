import {
  Kind,
  parse,
  visit,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type SelectionSetNode,
} from "graphql";
import { ReinsError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";

// Validation compares fields and fragments in pairs, and finds each error's line by reading the text from
// its start. So a query is measured first, in time that is linear up to the limit.

const LONGEST_WITH_LOCATIONS = 8192;

export type Fragments = Map<string, FragmentDefinitionNode>;

export function overQueryLimit(limit: number, what: string, advice = "Split it into several."): ReinsError {
  const message = `This query is over the limit of ${limit.toLocaleString("en")} ${what}. ${advice}`;
  return new ReinsError("LIMIT_EXCEEDED", message);
}

export function parseWithinLimits(query: string): DocumentNode {
  // Comments don't count as tokens, and each takes a line.
  if (query.split(/\r\n?|\n/, LIMITS.queryLines + 1).length > LIMITS.queryLines) {
    throw overQueryLimit(LIMITS.queryLines, "lines", "Send long text in variables.");
  }
  try {
    return parse(query, { maxTokens: LIMITS.queryTokens, noLocation: query.length > LONGEST_WITH_LOCATIONS });
  } catch (error) {
    if (!(error as Error).message.startsWith("Syntax Error: Document contains more")) throw error;
    throw overQueryLimit(LIMITS.queryTokens, "tokens", "Send large values in variables.");
  }
}

export function fragmentsOf({ definitions }: DocumentNode): Fragments {
  return new Map(
    definitions.flatMap((it) => (it.kind === Kind.FRAGMENT_DEFINITION ? [[it.name.value, it]] : [])),
  );
}

export function checkShape(document: DocumentNode, fragments: Fragments): void {
  if (document.definitions.length > LIMITS.queryDefinitions) {
    throw overQueryLimit(LIMITS.queryDefinitions, "operations and fragments");
  }
  visit(document, { Name: checkName, EnumValue: checkName });
  let steps = 0;
  function spend(more: number): void {
    steps += more;
    if (steps <= LIMITS.querySteps) return;
    const what = "selections, with fragments spelt out and repeated fields counted in pairs";
    throw overQueryLimit(LIMITS.querySteps, what, "Select each field once.");
  }

  /** Selection sets that will be merged into one object. */
  function measure(sets: SelectionSetNode[], depth: number): void {
    if (depth > LIMITS.queryDepth) throw overQueryLimit(LIMITS.queryDepth, "levels of depth");
    const byName = new Map<string, FieldNode[]>();
    const spread = new Set<string>();
    for (const set of sets) {
      for (const selection of set.selections) {
        spend(1);
        if (selection.kind === Kind.FIELD) {
          const name = (selection.alias ?? selection.name).value;
          const same = byName.get(name) ?? [];
          byName.set(name, same);
          spend(same.length * (same.length > 0 ? comparisonSteps(selection) : 0));
          same.push(selection);
        } else if (selection.kind === Kind.INLINE_FRAGMENT) {
          // Validation collects its fields again for each fragment around it.
          spend(sets.push(selection.selectionSet));
        } else if (!spread.has(selection.name.value)) {
          spend(spread.add(selection.name.value).size + byName.size);
          const fragment = fragments.get(selection.name.value);
          if (fragment) sets.push(fragment.selectionSet);
        }
      }
    }
    for (const fields of byName.values()) {
      const inner = fields.flatMap((field) => field.selectionSet ?? []);
      if (inner.length > 0) measure(inner, depth + 1);
    }
  }

  for (const definition of document.definitions) {
    if ("selectionSet" in definition) measure([definition.selectionSet], 1);
  }
}

/** One name can be repeated in a hundred errors, or in every item of an answer. */
function checkName({ value }: { value: string }): void {
  if (value.length <= LIMITS.keyCharacters) return;
  throw overQueryLimit(LIMITS.keyCharacters, "characters in a name", "Use a shorter one.");
}

/** Two fields of one name are compared by printing their arguments. */
function comparisonSteps({ arguments: args = [] }: FieldNode): number {
  return 1 + Math.floor(JSON.stringify(args).length / 50);
}
