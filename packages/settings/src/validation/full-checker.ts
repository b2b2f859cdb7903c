import { getOwn, isArray, isObject, type JsonObject } from "../json.ts";
import type { Matcher } from "../patterns/matcher.ts";
import { childPointer } from "../pointer.ts";
import { fieldsOf, isOldName } from "../schema/fields.ts";
import { Shape } from "../schema/shape.ts";
import { tagOf } from "../schema/tags.ts";
import { checkLimits } from "./check-limits.ts";
import { Checker } from "./checker.ts";
import { evaluatedKeys } from "./evaluated.ts";
import type { Findings } from "./findings.ts";

/** Adds what only validation needs, and a form shouldn't download: bounds, formats and `unevaluated…`. */
export class FullChecker extends Checker {
  constructor(matches: Matcher) {
    super(matches, checkLimits);
  }

  protected override keysOfOtherBranches(shape: Shape, object: JsonObject): Set<string> {
    const others = shape.choices
      .flatMap((choice) => (choice.kind === "anyOf" && !tagOf(choice) ? choice.branches : []))
      .filter((branch) => !shape.nodes.includes(branch) && this.fit(branch, object).holds);
    return new Set(others.flatMap((branch) => [...evaluatedKeys(branch, object, [], this)]));
  }

  protected override checkUnevaluated(shape: Shape, value: unknown, path: string, findings: Findings): void {
    if (!isArray(value) && !isObject(value)) return;
    for (const node of shape.nodes) {
      const rest = isArray(value) ? node.unevaluatedItems : node.unevaluatedProperties;
      if (!rest) continue;
      const evaluated = evaluatedKeys(node, value, shape.nodes, this);
      for (const key of Object.keys(value)) {
        if (evaluated.has(key) || (findings.trial && isOldName(fieldsOf(shape), key))) continue;
        this.check(Shape.of([rest]), getOwn(value, key), childPointer(path, key), findings);
      }
    }
  }
}
