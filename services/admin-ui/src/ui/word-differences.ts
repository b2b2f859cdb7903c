import { diffArrays } from "diff/lib/diff/array.js";
import { html } from "lit";

/** Beyond this many edits, comparing takes too long and the result is confetti. */
const MAX_EDITS = 600;
/** How many unchanged characters stay on either side of a change. */
const CONTEXT = 90;
/** A word or any other character, with its spaces, so that neighbouring changes read as one. */
const TOKEN = /(?:[\p{L}\p{M}\p{N}]+|[^]) */gu;

/** One text with the removed and the added words marked. Undefined where the two have too little in common. */
export function wordDifferences(before: string, after: string): unknown[] | undefined {
  const parts = diffArrays(before.match(TOKEN) ?? [], after.match(TOKEN) ?? [], {
    maxEditLength: MAX_EDITS,
    comparator: (was, is) => was === is || (was.trim() !== "" && was.trim() === is.trim()),
  })?.map((part) => ({ ...part, value: part.value.join("") }));
  const kept = parts?.filter(({ added, removed }) => !added && !removed) ?? [];
  const common = kept.map(({ value }) => value).join("").length;
  if (!parts || kept.length === parts.length || common < Math.min(before.length, after.length) / 3)
    return undefined;

  return parts.map(({ value, added, removed }, index) => {
    const words = value.trimEnd() || value;
    if (added) return [html`<ins>${words}</ins>`, value.slice(words.length)];
    if (removed) return [html`<del>${words}</del>`, value.slice(words.length)];
    if (value.length <= 3 * CONTEXT) return value;
    const start = index === 0 ? "" : value.slice(0, CONTEXT).replace(/\s\S*$/, " ");
    const end = index === parts.length - 1 ? "" : value.slice(-CONTEXT).replace(/^\S*\s/, " ");
    return html`${start}<span class="gap">[…]</span>${end}`;
  });
}
