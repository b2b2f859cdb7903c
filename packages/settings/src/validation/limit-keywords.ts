import { cached } from "../cached.ts";
import type { SchemaNode } from "../schema/node.ts";
import { counted } from "./messages.ts";

export const BOUNDS: Record<string, (limit: number) => string> = {
  minimum: (limit) => `must be at least ${limit}`,
  maximum: (limit) => `must be at most ${limit}`,
  exclusiveMinimum: (limit) => `must be more than ${limit}`,
  exclusiveMaximum: (limit) => `must be less than ${limit}`,
  minLength: (limit) => `must have at least ${counted(limit, "character")}`,
  maxLength: (limit) => `must have at most ${counted(limit, "character")}`,
  minItems: (limit) => `must have at least ${counted(limit, "item")}`,
  maxItems: (limit) => `must have at most ${counted(limit, "item")}`,
  minProperties: (limit) => `must have at least ${counted(limit, "entry", "entries")}`,
  maxProperties: (limit) => `must have at most ${counted(limit, "entry", "entries")}`,
};

/** A node's bounds and format. */
export type Limits = Record<string, number | string>;

/** The complaint about the first limit that the value breaks. */
export type LimitChecker = (limits: Limits, value: unknown) => string | undefined;

export const limitsOf = cached(({ keywords }: SchemaNode): Limits | undefined => {
  const limits: Limits = {};
  for (const keyword of Object.keys(BOUNDS)) {
    const limit = keywords[keyword];
    if (typeof limit === "number") limits[keyword] = limit;
  }
  if (typeof keywords.format === "string") limits.format = keywords.format;
  return Object.keys(limits).length > 0 ? limits : undefined;
});
