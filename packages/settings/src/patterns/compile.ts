const POSIX_CLASSES = new Map([
  ["alnum", "A-Za-z0-9"],
  ["alpha", "A-Za-z"],
  ["ascii", "\\x00-\\x7f"],
  ["blank", " \\t"],
  ["digit", "0-9"],
  ["lower", "a-z"],
  ["punct", "!-\\/:-@\\[-`\\{-~"],
  ["space", "\\s"],
  ["upper", "A-Z"],
  ["word", "\\w"],
  ["xdigit", "0-9A-Fa-f"],
]);

const ESCAPE = /\\[pPxu]\{[^{}]*\}|\\[pP][A-Z]|\\./;
const GROUP = /\(\?(?:P<|P=\w+\)|#[^()]*\)|>|[aimsux]+[:)])/;
// In Python a `]` that comes first is a member, while `[^]` alone is JavaScript for any character.
const CLASS_START = /\[\^?(?:\](?=[^[\]\\]*\]))?/;
const TOKEN_OUTSIDE_CLASS = tokenizer(ESCAPE, GROUP, CLASS_START, /\{\d*,\d*\}|\{\d+\}/);
const TOKEN_INSIDE_CLASS = tokenizer(ESCAPE, /\[:[a-z]+:\]/);
const INLINE_MODES = /^\(\?[aimsux]+[:)]$/;
const QUANTIFIER = /^(?:[*+?]|\{[\d,]+\})$/;

/**
 * Null for an invalid pattern. Pydantic passes on patterns as they were written, for Python or Rust, so
 * their common spellings are translated.
 */
export function compilePattern(pattern: string): RegExp | null {
  const { source, modes } = translate(pattern);
  const flags = ["i", "m", "s"].filter((flag) => modes.includes(flag)).join("");
  // Unicode mode is stricter about escapes and braces than most authors are.
  return tryRegExp(source, `${flags}u`) ?? tryRegExp(source, flags);
}

function tokenizer(...tokens: RegExp[]): RegExp {
  return new RegExp([...tokens.map((token) => token.source), "."].join("|"), "suy");
}

function tryRegExp(source: string, flags: string): RegExp | null {
  try {
    return new RegExp(source, flags);
  } catch {
    return null;
  }
}

function translate(pattern: string): { source: string; modes: string } {
  let result = "";
  let modes = "";
  let previous = "";
  let inClass = false;
  for (let at = 0; at < pattern.length;) {
    const tokens: RegExp = inClass ? TOKEN_INSIDE_CLASS : TOKEN_OUTSIDE_CLASS;
    tokens.lastIndex = at;
    const token: string = tokens.exec(pattern)?.[0] ?? pattern.charAt(at);
    at += token.length;
    const verbose = modes.includes("x");
    if (inClass) {
      inClass = token !== "]";
      result += POSIX_CLASSES.get(token.slice(2, -2)) ?? translateEscape(token);
    } else if (INLINE_MODES.test(token)) {
      // JavaScript has them only for a whole pattern, which so accepts a little more than was meant.
      modes += token;
      if (token.endsWith(":")) result += "(?:";
    } else if (verbose && token === "#") {
      at = pattern.indexOf("\n", at) + 1 || pattern.length;
    } else if (!(verbose && /^\s$/.test(token))) {
      inClass = token.startsWith("[");
      // JavaScript has no possessive quantifier. The greedy one accepts whatever that does.
      if (!(token === "+" && QUANTIFIER.test(previous))) result += translateSyntax(token);
    }
    previous = token;
  }
  return { source: result, modes };
}

function translateSyntax(token: string): string {
  if (token === "\\A") return "(?<![^])";
  if (token === "\\Z" || token === "\\z") return "(?![^])";
  if (token === "[]" || token === "[^]") return token.replace("]", "\\]");
  if (token === "(?P<") return "(?<";
  if (token === "(?>") return "(?:";
  if (token.startsWith("(?P=")) return `\\k<${token.slice(4, -1)}>`;
  if (token.startsWith("(?#")) return "";
  if (token.startsWith("{,")) return `{0${token.slice(1)}`;
  return translateEscape(token);
}

function translateEscape(token: string): string {
  if (/^\\[pP][A-Z]$/.test(token)) return `${token.slice(0, 2)}{${token.slice(2)}}`;
  if (/^\\[pP]\{\w+\}$/.test(token) && !tryRegExp(token, "u")) return token.replace("{", "{Script=");
  if (token.startsWith("\\x{")) return `\\u${token.slice(2)}`;
  if (/^\\[ !"#%&',:;<=>@_`~-]$/.test(token)) return `\\x${token.charCodeAt(1).toString(16)}`;
  return token;
}
