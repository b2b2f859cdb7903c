import { print, printable, styled, type Style } from "./print.ts";

/** A stretch of a line. In a comparison, it may be words that only one side has. */
export interface Span {
  text: string;
  side?: "removed" | "added";
}

/** A line of output that isn't printed yet, so that a terminal and a Markdown page can both show it. */
export interface Line {
  spans: Span[];
  style?: Style;
}

/** What stands around the words that only one side has, as in `git diff --word-diff`. */
export const WORD_MARKS = {
  removed: { open: "[-", close: "-]", style: "red" },
  added: { open: "{+", close: "+}", style: "green" },
} as const;

export function lineOf(text: string, style?: Style): Line {
  return { spans: [{ text }], style };
}

/** A line for each line of a text that someone wrote. */
export function linesOf(text: string | null, indent = ""): Line[] {
  return text?.split(/\r?\n/).map((line) => lineOf(`${indent}${line}`.trimEnd())) ?? [];
}

export function printLines(lines: Line[]): void {
  for (const { spans, style } of lines) {
    const texts = spans.map(({ text, side }) => {
      const marks = side && WORD_MARKS[side];
      return styled(marks?.style ?? style, printable(marks ? marks.open + text + marks.close : text));
    });
    console.log(texts.join(""));
  }
}

/** Prints an empty line, a heading and the lines, or nothing if there are none. */
export function printSection(heading: string, content: (Line | string)[]): void {
  if (content.length === 0) return;
  const lines = content.map((it) => (typeof it === "string" ? lineOf(it) : it));
  print();
  printLines([
    lineOf(heading, "bold"),
    ...lines.map((line) => (line.spans.some(({ text }) => text !== "") ? indented(line) : line)),
  ]);
}

export function indented(line: Line, indent = "  "): Line {
  return { ...line, spans: [{ text: indent }, ...line.spans] };
}
