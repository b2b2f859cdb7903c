import { getOwn, isArray, isObject, jsonType, type JsonObject } from "../json.ts";
import type { Matcher } from "../patterns/matcher.ts";
import { isSecretPlaceholder } from "../placeholders.ts";
import { childPointer } from "../pointer.ts";
import { declares, fieldsOf, isHidden, isOldName, readField } from "../schema/fields.ts";
import type { Condition, SchemaNode, Union } from "../schema/node.ts";
import { settle, Shape } from "../schema/shape.ts";
import { branchFor, readTag, tagOf } from "../schema/tags.ts";
import { constantsOf, joinLists, ownTypes, partsOf, typesOf } from "../schema/traits.ts";
import type { Complaint } from "./complaints.ts";
import { Fit, ignoringMissing, type Findings } from "./findings.ts";
import { limitsOf, type LimitChecker } from "./limit-keywords.ts";
import { bestBranches, branchesOfType } from "./rank-branches.ts";
import { checkContent, checkKind } from "./value-rules.ts";

/** One value under check. */
interface Visit {
  value: unknown;
  path: string;
  findings: Findings;
  /** A union has reported a fault, after which nothing more can be said about the value. */
  failed: boolean;
}

/**
 * Walks a value with its schema. The walk is ours because plain JSON Schema knows nothing of closed objects,
 * chosen branches, hidden fields or sealed secrets. Without a `LimitChecker`, bounds and formats are in doubt.
 */
export class Checker {
  readonly matches: Matcher;
  readonly #checkLimits: LimitChecker | undefined;
  readonly #fits = new Map<SchemaNode, Map<unknown, Fit>>();

  constructor(matches: Matcher, checkLimits?: LimitChecker) {
    this.matches = matches;
    this.#checkLimits = checkLimits;
  }

  check(start: Shape, value: unknown, path: string, findings: Findings): void {
    if (isSecretPlaceholder(value)) return start.nodes.length > 0 ? findings.doubt() : undefined;
    if (!jsonType(value)) return findings.add("invalid", path, ["json"]);

    const visit: Visit = { value, path, findings, failed: false };
    const shape = settle(start, (choice, soFar) => {
      if (visit.failed) return undefined;
      if (choice.kind === "if") return this.#follow(choice, visit);
      if (choice.kind !== "dependency") return this.#choose(choice, soFar, visit);
      return isObject(value) && Object.hasOwn(value, choice.key) ? choice.branches[0] : undefined;
    });
    if (visit.failed) return;

    for (const node of shape.nodes) {
      const complaint = checkKind(node, value);
      if (complaint) return findings.add("invalid", path, complaint);
    }
    for (const node of shape.nodes) {
      const complaint = this.#complain(node, shape, visit);
      if (!complaint) continue;
      findings.add("invalid", path, complaint);
      break;
    }
    if (isArray(value)) this.#checkItems(shape, value, visit);
    else if (isObject(value)) this.#checkProperties(shape, value, visit);
    this.checkUnevaluated?.(shape, value, path, visit.findings);
  }

  /** The keys that other branches of an `anyOf` declare, where the value fits those too. */
  protected keysOfOtherBranches?(shape: Shape, object: JsonObject): Set<string>;
  protected checkUnevaluated?(shape: Shape, value: unknown, path: string, findings: Findings): void;

  /** Remembered, or nested unions would take exponential time. */
  fit(node: SchemaNode, value: unknown): Fit {
    let byValue = this.#fits.get(node);
    if (!byValue) this.#fits.set(node, (byValue = new Map<unknown, Fit>()));
    let fit = byValue.get(value);
    if (!fit) {
      byValue.set(value, (fit = new Fit()));
      this.check(Shape.of([node]), value, "", fit);
    }
    return fit;
  }

  #follow({ test, whenTrue, whenFalse }: Condition, { value, findings }: Visit): SchemaNode | undefined {
    const fit = this.fit(test, value);
    if (!fit.holds) return whenFalse;
    if (fit.sure) return whenTrue;
    findings.doubt();
    return undefined;
  }

  #choose(union: Union, around: Shape, visit: Visit): SchemaNode | undefined {
    const { value, path } = visit;
    let branches = branchesOfType(union, value);
    if (branches.length === 1) return branches[0];
    if (branches.length === 0)
      return fail(visit, path, describeBranches(union) ?? ["type", typeNames(union)]);

    const tag = isObject(value) ? tagOf(union) : undefined;
    if (tag) {
      const [held, at] = [readTag(tag, value), childPointer(path, tag.name)];
      if (held === undefined && tag.untagged.length > 0) {
        branches = tag.untagged;
      } else if (held === undefined) {
        visit.findings.add("missing", at, ["tag", tag.values]);
        // What else is missing depends on the tag.
        visit.findings = ignoringMissing(visit.findings);
      } else if (!isSecretPlaceholder(held)) {
        return branchFor(tag, held) ?? fail(visit, at, ["enum", tag.values]);
      }
    }

    const best = bestBranches(branches, value, around, this);
    const fitting = best.filter(({ fit, faults }) => fit.sure && faults.every((count) => count === 0));
    // Where the schema says itself what becomes of other keys, a branch's own list doesn't rule it out.
    const rivals = around.nodes.some((node) => node.unevaluatedProperties)
      ? branches.map((branch) => this.fit(branch, value)).filter(({ holds, sure }) => holds && sure)
      : fitting;
    if (union.kind === "oneOf" && !tag && rivals.length > 1) {
      return fail(visit, path, ["oneOf"]);
    }
    const listed = best.some(({ fit }) => fit.holds) ? undefined : describeBranches(union);
    return listed ? fail(visit, path, listed) : (fitting[0] ?? best[0])?.branch;
  }

  #complain(node: SchemaNode, shape: Shape, { value, findings }: Visit): Complaint | undefined {
    const limits = limitsOf(node);
    if (limits && !this.#checkLimits) findings.doubt();
    const complaint =
      (limits && this.#checkLimits?.(limits, value)) ?? checkContent(node, value, this.matches);
    if (complaint) return complaint;

    const excluded = node.not && this.fit(node.not, value);
    if (excluded?.holds && excluded.sure) return ["not"];
    if (excluded?.holds) findings.doubt();
    return isArray(value) ? this.#complainOfItems(node, shape, value) : undefined;
  }

  #complainOfItems(node: SchemaNode, shape: Shape, items: unknown[]): Complaint | undefined {
    const { contains, keywords } = node;
    if (node.items?.never && items.length > 0) {
      const refused = items.findIndex((_, index) => refusesItem(shape, index));
      if (refused >= 0) return ["maxItems", refused];
    }
    if (!contains) return undefined;
    const fits = items.map((item) => this.fit(contains, item)).filter((fit) => fit.holds);
    const [least, most] = [Number(keywords.minContains ?? 1), Number(keywords.maxContains ?? Infinity)];
    if (fits.length < least) return ["minContains", least];
    const surely = fits.filter((fit) => fit.sure).length;
    return surely > most ? ["maxContains", most] : undefined;
  }

  #checkItems(shape: Shape, items: unknown[], { path, findings }: Visit): void {
    for (const [index, item] of items.entries()) {
      // Surplus items are one fault, of the list.
      if (refusesItem(shape, index)) return;
      this.check(shape.declaredItem(index), item, childPointer(path, index), findings);
    }
  }

  #checkProperties(shape: Shape, object: JsonObject, { path, findings }: Visit): void {
    const fields = fieldsOf(shape);
    let otherKeys: Set<string> | undefined;
    for (const key of Object.keys(object)) {
      if (object[key] === undefined || (findings.trial && isOldName(fields, key))) continue;
      const at = childPointer(path, key);
      if (fields.closed && !declares(fields, key, this.matches)) {
        otherKeys ??= this.keysOfOtherBranches?.(shape, object);
        if (!otherKeys?.has(key) || shape.nodes.some((node) => node.additionalProperties?.never))
          findings.add(fields.closedExplicitly ? "forbidden" : "undeclared", at, ["undeclared"]);
        continue;
      }
      const complaint = this.#complainOfName(shape, key);
      if (complaint) {
        findings.add("invalid", at, complaint);
        continue;
      }
      const property = shape.declaredProperty(key, this.matches);
      this.check(
        property,
        object[key],
        at,
        isHidden(property, object) ? ignoringMissing(findings) : findings,
      );
    }

    for (const name of requiredNames(shape, object)) {
      const value = findings.trial ? readField(fields, object, name) : getOwn(object, name);
      if (value !== undefined || isHidden(shape.property(name, this.matches), object)) continue;
      findings.add("missing", childPointer(path, name), ["required"]);
    }
  }

  #complainOfName(shape: Shape, key: string): Complaint | undefined {
    for (const { patternProperties, propertyNames } of shape.nodes) {
      if (patternProperties.some(({ pattern }) => this.matches(pattern, key) === "slow")) {
        return ["slowName"];
      }
      if (!propertyNames) continue;
      const { holds, complaint } = this.fit(propertyNames, key);
      if (!holds && complaint) return ["propertyNames", { complaint }];
    }
    return undefined;
  }
}

function fail(visit: Visit, path: string, complaint: Complaint): undefined {
  visit.findings.add("invalid", path, complaint);
  visit.failed = true;
  return undefined;
}

function describeBranches(union: Union): Complaint | undefined {
  const constants = joinLists(union.branches.map(constantsOf));
  return constants && ["enum", constants];
}

function typeNames(union: Union): unknown[] {
  const names = union.branches.flatMap(
    (branch) => partsOf(branch).map(ownTypes).find(Boolean) ?? typesOf(branch),
  );
  return [...new Set(names)];
}

function refusesItem(shape: Shape, index: number): boolean {
  return shape.nodes.some(({ items, prefixItems }) => items?.never && index >= prefixItems.length);
}

function requiredNames(shape: Shape, object: JsonObject): Set<string> {
  const { required } = fieldsOf(shape);
  const dependent = shape.nodes
    .flatMap((node) => node.dependentRequired)
    .flatMap((entry) => (Object.hasOwn(object, entry.key) ? entry.required : []));
  return dependent.length > 0 ? new Set([...required, ...dependent]) : required;
}
