import { cached } from "../cached.ts";
import { fingerprint, isArray, jsonType } from "../json.ts";
import type { Matcher } from "../patterns/matcher.ts";
import type { SchemaNode } from "../schema/node.ts";
import { ownConstants, ownTypes } from "../schema/traits.ts";
import { isMultipleOf } from "./decimal.ts";
import { mustBeOneOf, mustHaveType, NOT_ALLOWED, quote, TOO_SLOW } from "./messages.ts";

// Ajv isn't asked about equality: it would call a key named `valueOf`, and compare every pair of items.
const allowedFingerprints = cached((constants: unknown[]) => new Set(constants.map(fingerprint)));

/** The complaint about a value that is of the wrong type, or isn't among those listed. */
export function checkKind(node: SchemaNode, value: unknown): string | undefined {
  if (node.never) return NOT_ALLOWED;
  const constants = ownConstants(node);
  if (constants && !allowedFingerprints(constants).has(fingerprint(value))) return mustBeOneOf(constants);
  const types = ownTypes(node);
  if (!types || types.includes(jsonType(value))) return undefined;
  return types.includes("integer") && Number.isInteger(value) ? undefined : mustHaveType(types);
}

export function checkContent(node: SchemaNode, value: unknown, matches: Matcher): string | undefined {
  const { multipleOf, uniqueItems } = node.keywords;
  if (typeof value === "number" && typeof multipleOf === "number" && multipleOf > 0) {
    return isMultipleOf(value, multipleOf) ? undefined : `must be a multiple of ${multipleOf}`;
  }
  if (typeof value === "string" && node.pattern) {
    const outcome = matches(node.pattern, value);
    if (outcome === "slow") return TOO_SLOW;
    return outcome ? undefined : `must match the pattern ${quote(node.pattern.source)}`;
  }
  if (isArray(value) && uniqueItems === true && new Set(value.map(fingerprint)).size < value.length) {
    return "must not hold the same item twice";
  }
  return undefined;
}
