import { isArray, isObject } from "../json.ts";

type Test = (size: number, limit: number) => boolean;

const atLeast: Test = (size, limit) => size >= limit;
const atMost: Test = (size, limit) => size <= limit;

const NUMBER_BOUNDS = {
  minimum: atLeast,
  maximum: atMost,
  exclusiveMinimum: (size: number, limit: number) => size > limit,
  exclusiveMaximum: (size: number, limit: number) => size < limit,
};

/** The first bound that the value breaks. A form can tell this much without the server's validator. */
export function brokenBound(
  limitOf: (keyword: string) => unknown,
  value: unknown,
): { keyword: string; limit: number } | undefined {
  const [size, tests] = measure(value);
  for (const [keyword, holds] of Object.entries(tests)) {
    const limit = limitOf(keyword);
    if (typeof limit === "number" && !holds(size, limit)) return { keyword, limit };
  }
  return undefined;
}

function measure(value: unknown): [size: number, tests: Record<string, Test>] {
  if (typeof value === "number") return [value, NUMBER_BOUNDS];
  if (typeof value === "string") return [[...value].length, { minLength: atLeast, maxLength: atMost }];
  if (isArray(value)) return [value.length, { minItems: atLeast, maxItems: atMost }];
  if (isObject(value)) return [Object.keys(value).length, { minProperties: atLeast, maxProperties: atMost }];
  return [0, {}];
}
