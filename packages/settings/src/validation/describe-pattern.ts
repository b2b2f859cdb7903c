import { quote } from "./messages.ts";

const LITERAL = String.raw`((?:[\w :@/#=,-]|\\[^\w])+)`;
const STARTS = new RegExp(String.raw`^\^${LITERAL}(?:\.\*\$?)?$`);
const ENDS = new RegExp(String.raw`^(?:\^?\.\*)?${LITERAL}\$$`);
const ONLY = /^\^(?:\[([^^\]][^\]]*)\]|(\\[dw]))(?:[+*]|\{(\d+)(,\d*)?\})\$$/;

const RANGES: [RegExp, string][] = [
  [/a-zA-Z|A-Za-z/, "letters"],
  [/\\w/, "letters, digits, underscores"],
  [/a-z/, "lower-case letters"],
  [/A-Z/, "capital letters"],
  [/0-9|\\d/, "digits"],
];

/** The rest of "must …" for the commonest kinds of pattern: a start, an end, or a set of characters. */
export function describePattern(source: string): string | undefined {
  const literal = (found: string): string => quote(found.replaceAll("\\", ""));
  const [starts, ends] = [STARTS.exec(source)?.[1], ENDS.exec(source)?.[1]];
  if (starts) return `start with ${literal(starts)}`;
  if (ends) return `end with ${literal(ends)}`;

  const [, set, shorthand, least, most] = ONLY.exec(source) ?? [];
  let rest = set ?? shorthand;
  if (rest === undefined) return undefined;
  const kinds: string[] = [];
  for (const [range, words] of RANGES) {
    if (range.test(rest)) kinds.push(words);
    rest = rest.replace(range, "");
  }
  if (/\w-\w|\\\w/.test(rest)) return undefined;
  const signs = rest.replaceAll("\\", "").split("").map(quote);
  const characters = new Intl.ListFormat("en").format([...kinds, ...signs]);
  if (least === undefined) return `hold only ${characters}`;
  const length =
    most === undefined ? least : most === "," ? `${least} or more` : `${least} to ${most.slice(1)}`;
  return `be ${length} characters long, and hold only ${characters}`;
}
