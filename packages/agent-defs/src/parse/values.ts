export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A scalar's trimmed text. Null for a blank, and for anything that isn't a scalar. */
export function asText(value: unknown): string | null {
  const isScalar = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
  return (isScalar && String(value).trim()) || null;
}

/** Takes the older YAML words too, which many people still write. */
export function asFlag(value: unknown): boolean | null {
  const word = asText(value)?.toLowerCase() ?? "";
  if (["true", "yes", "on"].includes(word)) return true;
  return ["false", "no", "off"].includes(word) ? false : null;
}

/** The items of a list or of a comma-separated text, each once. */
export function asList(value: unknown): string[] {
  const items: unknown[] = Array.isArray(value) ? value : splitList(asText(value) ?? "");
  return [...new Set(items.map(asText).filter((item) => item !== null))];
}

/** Brackets are left over where a list wasn't valid YAML, as in `[Read, *]`. */
function splitList(text: string): string[] {
  return splitOutsideParentheses(text.replace(/^\[(.*)\]$/s, "$1"), /[,，、\n]/).map(unwrapped);
}

/** An item of a list that was read as text, without its dash and its quotes. */
export function unwrapped(item: string): string {
  return item
    .trim()
    .replace(/^-\s+/, "")
    .replace(/^["'`“‘](.*)["'`”’]$/s, "$1");
}

export function splitOutsideParentheses(text: string, separator: RegExp): string[] {
  const items: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: sign, index } of text.matchAll(new RegExp(`[()]|${separator.source}`, "g"))) {
    if (sign === "(") depth++;
    else if (sign === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      items.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...items, text.slice(start)];
}
