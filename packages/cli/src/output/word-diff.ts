import { diffWordsWithSpace } from "diff";
import { lineOf, WORD_MARKS, type Line, type Span } from "./lines.ts";

/** Comparing texts that differ in more words than this takes too long. */
const MAX_CHANGED_WORDS = 2000;
const CONTEXT_LINES = 2;

/**
 * The lines in which two texts differ, and a few around them, with the words marked. Null where that can't be shown:
 * for texts that are equal or too different, and for one that has such marks itself and so could hide a change.
 */
export function wordDiff(before: string, after: string): Line[] | null {
  const marks = Object.values(WORD_MARKS).flatMap(({ open, close }) => [open, close]);
  if (before === after || marks.some((mark) => before.includes(mark) || after.includes(mark))) return null;
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MAX_CHANGED_WORDS });
  if (!parts) return null;
  const spans = parts.map(({ value, added, removed }): Span => ({
    text: value,
    side: added ? "added" : removed ? "removed" : undefined,
  }));
  return changedLines(splitLines(joinNeighbours(spans)));
}

/** Makes one change of changed words with only spaces between them, so that a rewritten phrase reads as one. */
function joinNeighbours(spans: Span[]): Span[] {
  const joined: Span[] = [];
  let [removed, added] = ["", ""];
  for (const [index, span] of [...spans, { text: "" }].entries()) {
    const isGap = removed + added !== "" && /^ +$/.test(span.text) && spans[index + 1] !== undefined;
    if (span.side || isGap) {
      if (span.side !== "added") removed += span.text;
      if (span.side !== "removed") added += span.text;
      continue;
    }
    const space = removed.endsWith(" ") && added.endsWith(" ") ? " " : "";
    joined.push(
      { text: removed.slice(0, removed.length - space.length), side: "removed" },
      { text: added.slice(0, added.length - space.length), side: "added" },
      { text: space + span.text },
    );
    [removed, added] = ["", ""];
  }
  return joined.filter(({ text }) => text !== "");
}

/** A line break that only one side has is shown as ↵ where no words on its line show it. */
function splitLines(spans: Span[]): Span[][] {
  const lines: Span[][] = [[]];
  for (const { text, side } of spans) {
    const pieces = text.split("\n");
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) lines.push([]);
      const shown = piece === "" && side && index < pieces.length - 1 ? "↵" : piece;
      if (shown !== "") lines.at(-1)?.push({ text: shown, side });
    }
  }
  return lines;
}

function changedLines(lines: Span[][]): Line[] {
  const isChanged = lines.map((spans) => spans.some(({ side }) => side));
  const isShown = (index: number): boolean =>
    isChanged.slice(Math.max(index - CONTEXT_LINES, 0), index + CONTEXT_LINES + 1).includes(true);
  return lines.flatMap((spans, index): Line[] => {
    if (isShown(index)) return [{ spans, style: isChanged[index] ? undefined : "dim" }];
    return index === 0 || isShown(index - 1) ? [lineOf("…", "dim")] : [];
  });
}
