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

const isDelimiter = (line: string): boolean => line.startsWith("---") && line.trimEnd() === "---";
const hasText = (line: string): boolean => line.trim() !== "";

export function splitDocument(text: string): SplitDocument {
  const lines = text.split("\n");
  const opening = lines.findIndex(hasText);
  if (!isDelimiter(lines[opening] ?? "")) return { frontMatter: null, body: { text, line: 1 } };

  const closing = lines.findIndex((line, index) => index > opening && isDelimiter(line));
  if (closing === -1) {
    throw new Refusal(
      "BAD_FRONT_MATTER",
      "The front matter is never closed. Add a line of ---, not indented, after its last field.",
      opening + 1,
    );
  }
  return {
    frontMatter: { text: lines.slice(opening + 1, closing).join("\n"), line: opening + 2 },
    body: { text: lines.slice(closing + 1).join("\n"), line: closing + 2 },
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
  const lines = text.split("\n");
  return lines.slice(lines.findIndex(hasText), lines.findLastIndex(hasText) + 1).join("\n");
}
