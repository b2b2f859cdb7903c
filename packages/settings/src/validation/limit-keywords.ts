import { cached } from "../cached.ts";
import type { SchemaNode } from "../schema/node.ts";
import type { Complaint } from "./complaints.ts";

export const BOUNDS = [
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "minProperties",
  "maxProperties",
] as const;

export type Bound = (typeof BOUNDS)[number];

/** A node's bounds and format. */
export type Limits = Record<string, number | string>;

/** The complaint about the first limit that the value breaks. */
export type LimitChecker = (limits: Limits, value: unknown) => Complaint | undefined;

export const limitsOf = cached(({ keywords }: SchemaNode): Limits | undefined => {
  const limits: Limits = {};
  for (const keyword of BOUNDS) {
    const limit = keywords[keyword];
    if (typeof limit === "number") limits[keyword] = limit;
  }
  if (typeof keywords.format === "string") limits.format = keywords.format;
  return Object.keys(limits).length > 0 ? limits : undefined;
});
