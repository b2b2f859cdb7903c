// The values that Reins takes for variables. The client refuses the same ones, in the server's words.
import { isVariableValue, type Variables } from "./fill.ts";

const LONGEST_QUOTE = 200;

export class BadVariableError extends Error {}

/** A variable's JSON Pointer, as in a problem's `path`. */
export function variablePath(name: string): string {
  return `/variables/${name.replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

/**
 * The variables as they would reach the server, where one that is `undefined` wasn't passed.
 * @throws {BadVariableError}
 */
export function readVariables(given: unknown): Variables {
  if (typeof given !== "object" || given === null || Array.isArray(given))
    throw new BadVariableError('"variables" must be an object, with a value for each name.');
  const variables = given as Record<string, unknown>;
  const names = Object.keys(variables);
  if (names.every((name) => !complaintAboutText(name) && !complaintAboutValue(variables[name])))
    return given as Variables;

  const sent = names.map((name) => [name, asSent(variables[name])] as const);
  const passed = sent.filter(([, value]) => value !== undefined);
  for (const [name, value] of passed) {
    const aboutName = complaintAboutText(name);
    if (aboutName) throw new BadVariableError(`"variables" ${aboutName}`);
    const complaint = complaintAboutValue(value);
    if (complaint) throw new BadVariableError(`${quote(variablePath(name).slice(1))} ${complaint}`);
  }
  return Object.fromEntries(passed) as Variables;
}

/** JSON has a date as its text. */
function asSent(value: unknown): unknown {
  return value instanceof Date ? value.toJSON() : value;
}

function complaintAboutValue(value: unknown): string | undefined {
  if (typeof value === "string") return complaintAboutText(value);
  if (!isVariableValue(value) || (typeof value === "number" && !Number.isFinite(value)))
    return "must be a string, a number or a boolean.";
  if (typeof value === "number" && isInexact(value))
    return "is a number with too many digits to be kept exactly. Write it as text, in quotes.";
  return undefined;
}

/** Why PostgreSQL can't hold a text. The server asks this of all its input. */
export function complaintAboutText(text: string): string | undefined {
  if (text.includes("\0")) return "contains U+0000 (a null character). Remove it.";
  if (!text.isWellFormed())
    return "contains half of a surrogate pair, as when an emoji is cut in two. Remove it.";
  return undefined;
}

/** Above 2^53 a number has been rounded. A short one such as 6.02e23 is as meant. */
function isInexact(number: number): boolean {
  return Math.abs(number) > Number.MAX_SAFE_INTEGER && !/^-?[\d.]{1,12}e/.test(String(number));
}

function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
