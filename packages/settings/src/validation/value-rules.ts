import { cached } from "../cached.ts";
import { fingerprint, isArray, jsonType } from "../json.ts";
import type { Matcher } from "../patterns/matcher.ts";
import type { SchemaNode } from "../schema/node.ts";
import { ownConstants, ownTypes } from "../schema/traits.ts";
import type { Complaint } from "./complaints.ts";
import { isMultipleOf } from "./decimal.ts";

// Ajv isn't asked about equality: it would call a key named `valueOf`, and compare every pair of items.
const allowedFingerprints = cached((constants: unknown[]) => new Set(constants.map(fingerprint)));

/** The complaint about a value that is of the wrong type, or isn't among those listed. */
export function checkKind(node: SchemaNode, value: unknown): Complaint | undefined {
  if (node.never) return ["never"];
  const constants = ownConstants(node);
  if (constants && !allowedFingerprints(constants).has(fingerprint(value))) return ["enum", constants];
  const types = ownTypes(node);
  if (!types || types.includes(jsonType(value))) return undefined;
  return types.includes("integer") && Number.isInteger(value) ? undefined : ["type", types];
}

export function checkContent(node: SchemaNode, value: unknown, matches: Matcher): Complaint | undefined {
  const { multipleOf, uniqueItems } = node.keywords;
  if (typeof value === "number" && typeof multipleOf === "number" && multipleOf > 0) {
    return isMultipleOf(value, multipleOf) ? undefined : ["multipleOf", multipleOf];
  }
  if (typeof value === "string" && node.pattern) {
    const outcome = matches(node.pattern, value);
    if (outcome === "slow") return ["slow"];
    return outcome ? undefined : ["pattern", { source: node.pattern.source, keywords: node.keywords }];
  }
  if (isArray(value) && uniqueItems === true && new Set(value.map(fingerprint)).size < value.length) {
    return ["uniqueItems"];
  }
  return undefined;
}
