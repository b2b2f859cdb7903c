// How parameters are written in their boxes.
import { fitsParameter, PARAMETER_RULES, type ParameterName } from "@reins/prompt/parameters";
import { isGroup, type Tree } from "../../editing/tree.ts";
import { readNumber } from "../../elements/schema-form/read-number.ts";

/** Undefined for a text that is no value. An empty box is a value, `undefined`, which inherits. */
export type Reading = { value: unknown } | undefined;

const IN_THOUSANDS = /^[-+]?[1-9]\d{0,2}([\s.,'’])\d{3}(\1\d{3})*$/;

/**
 * Takes a point and a comma alike, whatever the page's language. No fraction here reaches a thousand, so in one
 * they can only be the decimal mark, and in a whole number they can only group the digits.
 */
export function readParameterNumber(name: ParameterName, typed: string): Reading {
  const text = typed.trim().replace("−", "-");
  if (!text) return { value: undefined };
  const isGrouped = PARAMETER_RULES[name].type === "integer" && IN_THOUSANDS.test(text);
  const value = readNumber(isGrouped ? text.replace(/[^-\d]/g, "") : text.replace(",", "."), "en");
  // JSON has no negative zero.
  return fitsParameter(name, value) ? { value: value + 0 } : undefined;
}

const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\" };
const UNESCAPES = Object.fromEntries(Object.entries(ESCAPES).map(([plain, escaped]) => [escaped, plain]));

/** One text to a line. Stop sequences often hold line breaks, which are written `\n`. */
export function writeLines(texts: readonly string[]): string {
  return texts.map((text) => text.replace(/[\n\r\t\\]/g, (plain) => ESCAPES[plain] ?? plain)).join("\n");
}

export function readLines(typed: string): Reading {
  const lines = typed.split("\n").filter(Boolean);
  const texts = lines.map((line) => line.replace(/\\./g, (escaped) => UNESCAPES[escaped] ?? escaped));
  return { value: texts.length > 0 ? texts : undefined };
}

export function readProviderOptions(typed: string): Reading {
  if (!typed.trim()) return { value: undefined };
  try {
    const value: unknown = JSON.parse(typed, refuseInfinity);
    const holdsGroups = (providers: Tree): boolean =>
      Object.values(providers).every((options) => options === null || isGroup(options));
    return value === null || (isGroup(value) && holdsGroups(value)) ? { value } : undefined;
  } catch {
    return undefined;
  }
}

/** `1e999` would be sent as null, which drops an option. */
function refuseInfinity(_key: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) throw new RangeError("The number is too large.");
  return value;
}
