import { diffWordsWithSpace } from "diff";
import { html } from "lit";

/** Beyond this many edits, comparing takes too long and the result is confetti. */
const MAX_EDITS = 600;
/** How many unchanged characters stay on either side of a change. */
const CONTEXT = 90;

/** One text with the removed and the added words marked. Undefined where the two have too little in common. */
export function wordDifferences(before: string, after: string): unknown[] | undefined {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MAX_EDITS });
  const kept = parts?.filter(({ added, removed }) => !added && !removed) ?? [];
  const common = kept.map(({ value }) => value.trim()).join("").length;
  if (!parts || common < Math.min(before.length, after.length) / 3) return undefined;

  return parts.map(({ value, added, removed }, index) => {
    if (added) return html`<ins>${value}</ins>`;
    if (removed) return html`<del>${value}</del>`;
    if (value.length <= 3 * CONTEXT) return value;
    const start = index === 0 ? "" : value.slice(0, CONTEXT).replace(/\s\S*$/, " ");
    const end = index === parts.length - 1 ? "" : value.slice(-CONTEXT).replace(/^\S*\s/, " ");
    return html`${start}<span class="gap">[…]</span>${end}`;
  });
}
