import { describePattern } from "./describe-pattern.ts";
import { FORMAT_NAMES } from "./formats.ts";
import { counted, quote, UNDECLARED } from "./messages.ts";

const MAX_LISTED = 12;
const NOT_ALLOWED = "can't have a value. Remove it";
const TOO_SLOW = "took too long to check against its pattern. Shorten it, or simplify the pattern";

const TYPE_NAMES = new Map<unknown, string>([
  ["string", "text"],
  ["number", "a number"],
  ["integer", "a whole number"],
  ["boolean", "true or false"],
  ["object", "an object"],
  ["array", "a list"],
  ["null", "null"],
]);

const WORDING = {
  json: () => "must be a finite number or other JSON value",
  never: () => NOT_ALLOWED,
  type: mustHaveType,
  enum: mustBeOneOf,
  tag: (values: unknown[]) => `has no value, and ${mustBeOneOf(values)}`,
  oneOf: () => "fits several of its allowed forms, and must fit exactly one",
  not: () => "has a value that its schema rules out",
  required: () => "is required and has no value. Set it",
  undeclared: () => UNDECLARED,
  propertyNames: (fault: Fault): string => `has a name that isn't allowed: it ${inWords(fault.complaint)}`,
  slowName: () => `has a name that ${TOO_SLOW}`,
  slow: () => TOO_SLOW,
  pattern: (pattern: PatternHint) => `must ${inPatternWords(pattern)}`,
  format: (name: string) => `must be ${name}`,
  multipleOf: (step: number) => `must be a multiple of ${step}`,
  uniqueItems: () => "must not hold the same item twice",
  minContains: (limit: number) => `must have at least ${counted(limit, "item")} of the required kind`,
  maxContains: (limit: number) => `must have at most ${counted(limit, "item")} of the limited kind`,
  minimum: (limit: number) => `must be at least ${limit}`,
  maximum: (limit: number) => `must be at most ${limit}`,
  exclusiveMinimum: (limit: number) => `must be more than ${limit}`,
  exclusiveMaximum: (limit: number) => `must be less than ${limit}`,
  minLength: (limit: number) => `must have at least ${counted(limit, "character")}`,
  maxLength: (limit: number) => `must have at most ${counted(limit, "character")}`,
  minItems: (limit: number) => `must have at least ${counted(limit, "item")}`,
  maxItems: (limit: number) => `must have at most ${counted(limit, "item")}`,
  minProperties: (limit: number) => `must have at least ${counted(limit, "entry", "entries")}`,
  maxProperties: (limit: number) => `must have at most ${counted(limit, "entry", "entries")}`,
};

type Wording = typeof WORDING;

/** The rule that a value breaks, and its detail. Only reporting needs words, so a form downloads none. */
export type Complaint = { [Rule in keyof Wording]: [Rule, ...Parameters<Wording[Rule]>] }[keyof Wording];

interface Fault {
  complaint: Complaint;
}

/** The rest of a sentence about a setting, such as "must be text". */
export function inWords([rule, detail]: Complaint): string {
  return WORDING[rule](detail as never);
}

/** What a schema says of its pattern. The expression itself means nothing to most who fill in a form. */
interface PatternHint {
  source: string;
  keywords: Record<string, unknown>;
}

function inPatternWords({ source, keywords }: PatternHint): string {
  const { examples, description, format, default: standard } = keywords;
  if (FORMAT_NAMES.has(String(format))) return `be ${FORMAT_NAMES.get(String(format))}`;
  const example: unknown = (Array.isArray(examples) ? examples[0] : undefined) ?? standard;
  const form = describePattern(source) ?? "have the form that the agent expects";
  if (typeof example === "string" && example !== "") return `${form}, as ${quote(example)} does`;
  return typeof description === "string" ? `${form}: ${quote(description)}` : form;
}

function mustHaveType(types: unknown[]): string {
  if (types.length === 0) return NOT_ALLOWED;
  return `must be ${types.map((type) => TYPE_NAMES.get(type) ?? quote(type)).join(" or ")}`;
}

function mustBeOneOf(values: unknown[]): string {
  if (values.length === 0) return NOT_ALLOWED;
  const listed = values.slice(0, MAX_LISTED).map(quote).join(", ");
  const more = values.length > MAX_LISTED ? ` and ${values.length - MAX_LISTED} more` : "";
  return values.length === 1 ? `must be ${listed}` : `must be one of ${listed}${more}`;
}
