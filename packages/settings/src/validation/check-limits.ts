import type { ValidateFunction } from "ajv";
import { createFormats, FORMAT_NAMES } from "./formats.ts";
import { BOUNDS, type LimitChecker } from "./limit-keywords.ts";
import { createAjv } from "./load-ajv.ts";

let validator: ValidateFunction | undefined;

/** One validator serves every schema: it reads the limits as data, so a new schema compiles nothing. */
function compile(): ValidateFunction {
  const ajv = createAjv("draft-07", {
    $data: true,
    meta: false,
    validateSchema: false,
    formats: createFormats(),
  });
  const keywords = [...BOUNDS, "format"].map((name) => [name, { $data: `/limits/${name}` }] as const);
  return ajv.compile({ properties: { value: Object.fromEntries(keywords) } });
}

export const checkLimits: LimitChecker = (limits, value) => {
  validator ??= compile();
  const format = FORMAT_NAMES.get(String(limits.format));
  // Ajv looks a format up in a plain object, where it would find `constructor`.
  const known = format || limits.format === undefined ? limits : { ...limits, format: undefined };
  if (validator({ limits: known, value })) return undefined;
  const bound = BOUNDS.find((keyword) => keyword === validator?.errors?.[0]?.keyword);
  return bound ? [bound, Number(limits[bound])] : ["format", String(format)];
};
