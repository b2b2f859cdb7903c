import { findInexactNumbers, INEXACT } from "../inexact-numbers.ts";
import { MAX_DEFAULTS, Merger } from "../merge/merger.ts";
import { withPatterns } from "../patterns/matcher.ts";
import type { SchemaGraph } from "../schema/graph.ts";
import { Shape } from "../schema/shape.ts";
import type { SettingsIssue } from "../types.ts";
import { inWords } from "../validation/complaints.ts";
import { FullChecker } from "../validation/full-checker.ts";
import { badSchema, schemaOverLimit } from "./bad-schema.ts";

/** Fills in every object's defaults, also those that only a row or a branch would bring. */
export function checkDefaults(graph: SchemaGraph): SettingsIssue[] {
  const overflowed = withPatterns((matches) => {
    const merger = new Merger(matches);
    for (const node of graph.nodes) {
      const shape = Shape.of([node]);
      if (node.properties.size > 0) merger.merge(shape, [{ layer: 0, value: {}, live: true }], "");
      else if (!merger.overflowed && node.keywords.default !== undefined) merger.merge(shape, [], "");
    }
    return merger.overflowed;
  });
  if (overflowed) return [schemaOverLimit(`defaults that fill in ${MAX_DEFAULTS} values and 64 levels`)];
  return [...findInexactValues(graph), ...findMisfits(graph)];
}

/** `default: null` on a field that can't be null is how Pydantic, among others, says that there is none. */
export function dropNullDefaults({ nodes }: SchemaGraph): void {
  const unfit = withPatterns((matches) => {
    const checker = new FullChecker(matches);
    return nodes.filter((node) => node.keywords.default === null && !checker.fit(node, null).holds);
  });
  for (const { keywords } of unfit) delete keywords.default;
}

function findInexactValues({ nodes }: SchemaGraph): SettingsIssue[] {
  return nodes
    .flatMap(({ keywords, pointer }) =>
      ["default", "const", "enum"].flatMap((name) =>
        findInexactNumbers(keywords[name], `${pointer}/${name}`),
      ),
    )
    .map((path) => badSchema(path, INEXACT));
}

/** A default that breaks its own schema would refuse every run until somebody overrode it. */
function findMisfits({ nodes }: SchemaGraph): SettingsIssue[] {
  return withPatterns((matches) => {
    const [merger, checker] = [new Merger(matches), new FullChecker(matches)];
    const issues: SettingsIssue[] = [];
    for (const node of nodes.filter(({ keywords }) => keywords.default !== undefined)) {
      const shape = Shape.of([node]);
      checker.check(shape, merger.merge(shape, [], ""), `${node.pointer}/default`, {
        trial: false,
        add(kind, path, complaint) {
          // What a default lacks, an administrator can still set.
          if (kind === "invalid") issues.push(badSchema(path, `has a default that ${inWords(complaint)}`));
        },
        doubt: () => undefined,
      });
    }
    return issues;
  });
}
