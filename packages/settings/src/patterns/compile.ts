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

const TOKEN_OUTSIDE_CLASS =
  /\\[pPxu]\{[^{}]*\}|\\[pP][A-Z]|\\.|\(\?P<|\(\?P=\w+\)|\(\?#[^()]*\)|\(\?>|\[\^?|\{\d*,\d*\}|\{\d+\}|./suy;
const TOKEN_INSIDE_CLASS = /\\[pPxu]\{[^{}]*\}|\\[pP][A-Z]|\\.|\[:[a-z]+:\]|./suy;
const QUANTIFIER = /^(?:[*+?]|\{[\d,]+\})$/;

/**
 * Null for an invalid pattern. Pydantic passes on patterns as they were written, for Python or Rust, so
 * their common spellings are translated.
 */
export function compilePattern(pattern: string): RegExp | null {
  const inline = /^\(\?([aimsux]+)\)/.exec(pattern);
  const modes = inline?.[1] ?? "";
  const flags = ["i", "m", "s"].filter((flag) => modes.includes(flag)).join("");
  const source = translate(pattern.slice(inline?.[0].length ?? 0), modes.includes("x"));
  // Unicode mode is stricter about escapes and braces than most authors are.
  return tryRegExp(source, `${flags}u`) ?? tryRegExp(source, flags);
}

function tryRegExp(source: string, flags: string): RegExp | null {
  try {
    return new RegExp(source, flags);
  } catch {
    return null;
  }
}

function translate(pattern: string, verbose: boolean): string {
  let result = "";
  let previous = "";
  let inClass = false;
  for (let at = 0; at < pattern.length;) {
    const tokens: RegExp = inClass ? TOKEN_INSIDE_CLASS : TOKEN_OUTSIDE_CLASS;
    tokens.lastIndex = at;
    const token: string = tokens.exec(pattern)?.[0] ?? pattern.charAt(at);
    at += token.length;
    if (inClass) {
      inClass = token !== "]";
      result += POSIX_CLASSES.get(token.slice(2, -2)) ?? translateEscape(token);
    } else if (verbose && token === "#") {
      at = pattern.indexOf("\n", at) + 1 || pattern.length;
    } else if (!(verbose && /^\s$/.test(token))) {
      inClass = token.startsWith("[");
      // JavaScript has no possessive quantifier. The greedy one accepts whatever that does.
      if (!(token === "+" && QUANTIFIER.test(previous))) result += translateSyntax(token);
    }
    previous = token;
  }
  return result;
}

function translateSyntax(token: string): string {
  if (token === "\\A") return "(?<![^])";
  if (token === "\\Z" || token === "\\z") return "(?![^])";
  if (token === "(?P<") return "(?<";
  if (token === "(?>") return "(?:";
  if (token.startsWith("(?P=")) return `\\k<${token.slice(4, -1)}>`;
  if (token.startsWith("(?#")) return "";
  if (token.startsWith("{,")) return `{0${token.slice(1)}`;
  return translateEscape(token);
}

function translateEscape(token: string): string {
  if (/^\\[pP][A-Z]$/.test(token)) return `${token.slice(0, 2)}{${token.slice(2)}}`;
  if (token.startsWith("\\x{")) return `\\u${token.slice(2)}`;
  if (/^\\[ !"#%&',:;<=>@_`~-]$/.test(token)) return `\\x${token.charCodeAt(1).toString(16)}`;
  return token;
}
