const entry = /^([a-z][\w-]{0,99}): +(\S(?:.*[^ ])?) *$/i;
const wordList = /^\[([\w ,.-]*)\]$/;
const quoted = /^(["'])((?:(?!\1)[^\\\p{Cc}])*)\1$/u;
const hexColor = /^#[0-9a-f]+$/i;
const keyword = /^(true|false|null)$/i;
/** Where plain text stops being just text: at a comment, a colon that makes a map, or a control character. */
const syntax = / #|:( |$)|\p{Cc}/u;

/**
 * Most front matter is only lines of `key: text`, `key: "text"` and `key: [word, word]`, which this reads many times
 * faster than a YAML parser. For anything else it gives null.
 */
export function readSimpleYaml(yaml: string): Record<string, unknown> | null {
  const fields = new Map<string, string | string[]>();
  for (const line of yaml.split("\n")) {
    const [, key, text] = entry.exec(line) ?? [];
    if (key === undefined || text === undefined || keyword.test(key) || fields.has(key)) return null;
    const value = readValue(text);
    if (value === null) return null;
    fields.set(key, value);
  }
  return Object.fromEntries(fields);
}

function readValue(text: string): string | string[] | null {
  if (isPlainText(text)) return text;
  const words = wordList
    .exec(text)?.[1]
    ?.split(",")
    .map((word) => word.trim());
  return words?.every(isPlainText) ? words : (quoted.exec(text)?.[2] ?? null);
}

function isPlainText(text: string): boolean {
  return hexColor.test(text) || (/^\p{L}/u.test(text) && !keyword.test(text) && !syntax.test(text));
}
