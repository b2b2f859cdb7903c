import type { ErrorCode, YAMLError } from "yaml";
import { YamlError } from "./yaml-error.ts";

const QUOTE_IT = "Put the whole value in quotes.";

export const NO_BREAK_SPACE =
  "This line has a no-break space (U+00A0), as text copied from a page often does. Type a plain space in its place.";
export const JSON_COMMENT = "JSON has no comments. Remove this one, or start it with # as in YAML.";

/** What a line at fault may look like, and what to say then. The first that fits counts. */
const SLIPS: [RegExp, string][] = [
  [/^(```|~~~)/, "This line is a markdown fence. Remove it, and the one at the other end."],
  [/^(<{7}|={7}|>{7})( |$)/, "This line is left from a merge conflict. Resolve the conflict."],
  [/^[ -]*\u00a0|^\s*[^\s:]+:\u00a0/, NO_BREAK_SPACE],
  [/^\s*\/[/*]|["\d[\]{},el]\s+\/[/*]\s/, JSON_COMMENT],
  [/^ *\t/, "This line is indented with a tab. Use spaces."],
  [/^\s*[\w.-]+：/, "This line has a full-width colon (：). Type a plain colon and a space."],
  [/^\s*[“”‘’]/, "This line has curly quotes. Type straight ones."],
  [
    /(:|^\s*-)\s+(\{\{|\{\w+\}\s*\w)/,
    `This value starts with a placeholder, whose brace YAML takes for the start of a mapping. ${QUOTE_IT}`,
  ],
];

const BAD_INDENT = "This line isn't lined up with those around it. Check its indentation.";
const NOT_A_FIELD =
  'This line isn\'t "key: value". Add the colon and a space, or indent it if it continues the value above.';
const BAD_START = `This value starts with a sign that means something in YAML. ${QUOTE_IT}`;

/** The parser's errors, in the words of someone who doesn't know YAML's grammar. */
const CAUSES: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: "A backslash between double quotes starts an escape. Double it, or use single quotes.",
  BAD_INDENT,
  BAD_SCALAR_START: BAD_START,
  BLOCK_AS_IMPLICIT_KEY: `A colon and a space inside a value start another key. ${QUOTE_IT} If a new key is meant, line it up with the others.`,
  MULTILINE_IMPLICIT_KEY: NOT_A_FIELD,
  MULTIPLE_DOCS: "A second document starts here. Keep each in a file of its own.",
  TAG_RESOLVE_FAILED: BAD_START,
  UNEXPECTED_TOKEN: `Something stands here that doesn't belong, such as text after a closing quote or bracket. Remove it, or put the whole value in quotes.`,
};

/** The first well-known slip in these lines, counted from 1. */
export function findSlip(text: string, first = 1, last = Infinity): YamlError | undefined {
  const lines = text.split("\n").slice(first - 1, last);
  for (const [looks, message] of SLIPS) {
    const index = lines.findIndex((line) => looks.test(line));
    if (index !== -1) return new YamlError("INVALID", message, first + index);
  }
  return undefined;
}

/** Says why the text isn't YAML, at the line where the mistake was made rather than where it was noticed. */
export function explainError(text: string, error: YAMLError, lineAt: (offset: number) => number): YamlError {
  const lines = text.split("\n");
  const [first, last] = [lineAt(error.pos[0]), lineAt(error.pos[1])];
  const slip = findSlip(text, first, last);
  if (slip) return slip;

  const unclosed = /^Missing closing (["'])|end with a ([\]}])/.exec(error.message);
  if (unclosed) {
    const sign = unclosed[1] ?? (unclosed[2] === "]" ? "[" : "{");
    const message = `The ${sign} on this line is never closed. Close it or, if it is text, put the whole value in quotes.`;
    return new YamlError("INVALID", message, lineThatOpens(sign, lines.slice(0, last)) ?? first);
  }
  if (error.code === "BLOCK_AS_IMPLICIT_KEY" && last > first)
    return new YamlError("INVALID", BAD_INDENT, last);
  const missing = error.message.includes("Missing ,") ? "A comma is missing here." : NOT_A_FIELD;
  const cause = error.code === "MISSING_CHAR" ? missing : CAUSES[error.code];
  return new YamlError(
    "INVALID",
    cause ?? "This line isn't valid YAML or JSON. If it is text, put it in quotes.",
    first,
  );
}

/** The last line that leaves the bracket or the quote open. */
function lineThatOpens(sign: string, lines: string[]): number | undefined {
  const count = (line: string, character: string): number => line.split(character).length - 1;
  const closing = { "[": "]", "{": "}" }[sign];
  let depth = 0;
  const index = lines.findLastIndex((line) =>
    closing ? (depth += count(line, sign) - count(line, closing)) > 0 : count(line, sign) % 2 === 1,
  );
  return index === -1 ? undefined : index + 1;
}
