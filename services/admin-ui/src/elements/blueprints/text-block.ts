export interface TextBlock {
  lines: string[];
  width: number;
  height: number;
}

export const LINE_HEIGHT = 15;
/** Of a letter in the drawing's monospaced font. */
const LETTER_WIDTH = 7.4;
const LONGEST_LINE = 180;

/** Scripts whose letters, like emoji, may take the room of two. */
const WIDE = /[^\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{ASCII}]/u;
/** After a space or a separator, and before a capital in camel case. */
const BETWEEN_WORDS = /(?<=[\s_.:/-])|(?<=\p{Ll})(?=\p{Lu})/u;

const lettersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

const widthOf = (text: string): number =>
  lettersOf(text).reduce((width, letter) => width + (WIDE.test(letter) ? 2 : 1) * LETTER_WIDTH, 0);

/** Whole names, each from a new line. A long one is broken between its words, or else anywhere. */
export function textBlock(names: string[]): TextBlock {
  const lines = names.flatMap(linesOf);
  return { lines, width: Math.max(0, ...lines.map(widthOf)), height: lines.length * LINE_HEIGHT };
}

function linesOf(name: string): string[] {
  const pieces = name
    .split(BETWEEN_WORDS)
    .flatMap((word) => (widthOf(word) > LONGEST_LINE ? lettersOf(word) : word));
  const lines = [""];
  for (const piece of pieces) {
    if (widthOf(lines.at(-1) + piece) > LONGEST_LINE) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines;
}
