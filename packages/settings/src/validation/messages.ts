import { parsePointer } from "../pointer.ts";

export const MAX_ISSUES = 100;
const MAX_LISTED = 12;
const MAX_QUOTED = 80;

const TYPE_NAMES = new Map<unknown, string>([
  ["string", "text"],
  ["number", "a number"],
  ["integer", "a whole number"],
  ["boolean", "true or false"],
  ["object", "an object"],
  ["array", "a list"],
  ["null", "null"],
]);

export const NOT_ALLOWED = "can't have a value. Remove it";
export const UNDECLARED = "isn't declared in the agent's settings. Check its spelling, or remove it";
export const TOO_SLOW = "took too long to check against its pattern. Shorten it, or simplify the pattern";

/** A sentence about the setting at a path, from a complaint such as "must be text". */
export function sentence(path: string, complaint: string): string {
  const subject = path === "" ? "The settings object" : `Setting ${quote(parsePointer(path)?.join("."))}`;
  return `${subject} ${complaint}.`;
}

/** For names and for what a schema holds. A stored value is never quoted. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED).toWellFormed()}…` : text;
}

export function mustHaveType(types: unknown[]): string {
  if (types.length === 0) return NOT_ALLOWED;
  return `must be ${types.map((type) => TYPE_NAMES.get(type) ?? quote(type)).join(" or ")}`;
}

export function mustBeOneOf(values: unknown[]): string {
  if (values.length === 0) return NOT_ALLOWED;
  const listed = values.slice(0, MAX_LISTED).map(quote).join(", ");
  const more = values.length > MAX_LISTED ? ` and ${values.length - MAX_LISTED} more` : "";
  return values.length === 1 ? `must be ${listed}` : `must be one of ${listed}${more}`;
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}
