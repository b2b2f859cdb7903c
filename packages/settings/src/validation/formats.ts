import type { Format } from "ajv";
import type { FormatName } from "ajv-formats";
import { compilePattern } from "../patterns/compile.ts";
import { standardFormat } from "./load-ajv.ts";

const UUID_VERSIONS = ["1", "3", "4", "5", "6", "7", "8"];

/** The formats that are checked, as a message names them. Others are ignored. */
export const FORMAT_NAMES = new Map([
  ["date", "a date, such as 2030-12-31"],
  ["time", "a time, such as 17:30:00"],
  ["date-time", "a date and time, such as 2030-12-31T17:30:00Z"],
  ["duration", "an ISO 8601 duration, such as PT1H30M"],
  ["uri", "a URL with a scheme, such as https://example.com"],
  ["url", "a URL with a scheme, such as https://example.com"],
  ["uri-reference", "a URL or a relative one"],
  ["uri-template", "a URI template"],
  ["email", "an email address"],
  ["hostname", "a host name"],
  ["ipv4", "an IPv4 address"],
  ["ipv6", "an IPv6 address"],
  ["uuid", "a UUID"],
  ...UUID_VERSIONS.map((version) => [`uuid${version}`, `a version ${version} UUID`] as const),
  ["regex", "a regular expression"],
  ["json-pointer", "a JSON Pointer"],
  ["relative-json-pointer", "a relative JSON Pointer"],
]);

const AMOUNT = String.raw`\d+(?:[.,]\d+)?`;
const units = (letters: string[]): string => letters.map((letter) => `(?:${AMOUNT}${letter})?`).join("");
const DURATION = new RegExp(
  `^[-+]?P(?!$)${units(["Y", "M", "W", "D"])}(?:T(?!$)${units(["H", "M", "S"])})?$`,
);

// Looser than RFC 3339 and RFC 3986 where Pydantic and Zod both are.
export function createFormats(): Record<string, Format> {
  const adjusted: Record<string, Format> = {
    time: (text: string) => passes("iso-time", text.replace(/^\d\d:\d\d(?!:)/, "$&:00")),
    "date-time": (text: string) => passes("iso-date-time", text.replace(/^.{11}\d\d:\d\d(?!:)/, "$&:00")),
    duration: DURATION,
    uri: isUrl,
    url: isUrl,
    email: (text: string) => text.length <= 320 && passes("email", text.replace(/[\p{L}\p{M}]/gu, "a")),
    regex: (text: string) => compilePattern(text) !== null,
  };
  for (const version of UUID_VERSIONS) {
    adjusted[`uuid${version}`] = (text: string) => passes("uuid", text) && text.at(-22) === version;
  }
  return Object.fromEntries(
    [...FORMAT_NAMES.keys()].map((name) => [name, adjusted[name] ?? standardFormat(name as FormatName)]),
  );
}

function passes(name: FormatName, text: string): boolean {
  const format = standardFormat(name);
  const rule = typeof format === "object" && "validate" in format ? format.validate : format;
  return rule instanceof RegExp ? rule.test(text) : (rule as (text: string) => boolean)(text);
}

// Not `URL.canParse`, which Node 20 gets wrong for non-ASCII text once it has been optimised.
function isUrl(text: string): boolean {
  try {
    new URL(text);
    return true;
  } catch {
    return false;
  }
}
