import { GraphQLError, GraphQLFloat } from "graphql";
import { builder } from "./builder.ts";

// With no `parseLiteral`, graphql-js reads a literal as plain JSON and hands it to `parseValue`.

// JSON's 1e999 is an infinite number. graphql-js would fail the whole request for one in a variable, though it lets
// one in a literal through. Each `Float` input is checked where it is used, which can then leave out one run alone.
const parseFloatValue = GraphQLFloat.parseValue;
GraphQLFloat.parseValue = (value) => (typeof value === "number" ? value : parseFloatValue(value));

builder.scalarType("DateTime", {
  description: "An instant in ISO 8601, in UTC: `2030-01-31T12:00:00.000Z`.",
  serialize: (date) => date.toISOString(),
  parseValue(value) {
    const isIso = typeof value === "string" && /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/i.test(value);
    if (isIso && !Number.isNaN(Date.parse(value))) return new Date(value);
    throw new GraphQLError("A date is text such as 2030-01-31T12:00:00Z, with its time zone.");
  },
});

builder.scalarType("JSON", { description: "Any JSON value.", serialize: (value) => value });

builder.scalarType("JSONObject", {
  description: "A JSON object.",
  serialize: (value) => value,
  parseValue(value) {
    if (typeof value === "object" && value !== null && !Array.isArray(value)) {
      // As it will be when stored, with plain objects and no -0, so that an equal value compares as equal.
      return JSON.parse(JSON.stringify(value, finiteNumbers)) as Record<string, unknown>;
    }
    throw new GraphQLError("Expected a JSON object.");
  },
});

builder.scalarType("Revision", {
  description: "The number of a commit: a whole JSON number below 2^53. 0 means that nothing is stored.",
  serialize: (value) => value,
  parseValue(value) {
    if (typeof value === "number" && Number.isSafeInteger(value) && value >= 0) return value;
    throw new GraphQLError("A revision is a whole number, from 0 to 2^53 - 1.");
  },
});

/** JSON would turn 1e999 into null. */
function finiteNumbers(_key: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) throw new GraphQLError("A number is too large.");
  return value;
}
