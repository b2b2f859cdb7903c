import { Refusal } from "../problems.ts";

/** A run of a file's lines, and the number of the first. */
export interface Passage {
  text: string;
  line: number;
}

export interface SplitDocument {
  frontMatter: Passage | null;
  body: Passage;
}

const hasText = (line: string): boolean => line.trim() !== "";
const countLines = (text: string): number => text.split("\n").length;

export function splitDocument(text: string): SplitDocument {
  const start = firstLineWithText(text);
  const opening = /^---[^\S\n]*(?=\n|$)/.exec(text.slice(start));
  if (!opening) return { frontMatter: null, body: { text, line: 1 } };

  const openingLine = countLines(text.slice(0, start));
  const rest = text.slice(start + opening[0].length);
  const closing = /\n---[^\S\n]*(\n|$)/.exec(rest);
  if (!closing) {
    throw new Refusal(
      "BAD_FRONT_MATTER",
      "The front matter is never closed. Add a line of ---, not indented, after its last field.",
      openingLine,
    );
  }
  const between = rest.slice(0, closing.index);
  return {
    frontMatter: { text: between.slice(1), line: openingLine + 1 },
    body: {
      text: rest.slice(closing.index + closing[0].length),
      line: openingLine + countLines(between) + 1,
    },
  };
}

export function missingFrontMatter(text: string): Refusal {
  const lines = text.split("\n");
  const first = lines.findIndex(hasText);
  if (lines[first]?.trim() === "---") {
    return new Refusal(
      "NOT_AN_AGENT",
      "The opening --- is indented, so the file has no front matter. Move it to the start of the line.",
      first + 1,
    );
  }
  return new Refusal(
    "NOT_AN_AGENT",
    "The file has no front matter. To make it an agent, start it with a name and a description between two lines of ---.",
  );
}

export function trimBlankLines(text: string): string {
  if (!hasText(text)) return "";
  const end = text.indexOf("\n", text.trimEnd().length);
  return text.slice(firstLineWithText(text), end === -1 ? undefined : end);
}

/** The offset at which that line starts. */
function firstLineWithText(text: string): number {
  return text.lastIndexOf("\n", text.length - text.trimStart().length) + 1;
}
