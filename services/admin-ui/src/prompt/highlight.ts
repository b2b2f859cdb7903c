import { findIncludes } from "@reins/prompt/includes";

export type Piece = [text: string, kind?: string];

// A markdown parser would weigh as much as all that a panel loads, for nothing but colours. No pattern can
// fail after reading past its next delimiter, so time stays linear in the prompt's length.
const PATTERNS = {
  block: /^[ \t]*(?:```[^`\n]*$[^]*?(?:^[ \t]*```+|(?![^]))|~~~[^]*?(?:^[ \t]*~~~+|(?![^])))/,
  heading: /(?<=^#{1,6} ).+/,
  mark: /^[ \t]*(?:[-*+>]|#{1,6}|\d+[.)])(?= )|^---+$/,
  escaped: /\\./,
  code: /`[^`\n]+`|https?:\/\/[^\s)>]+/,
  strong: /\*\*[^\s*][^*\n]*\*\*/,
  emphasis: /\*[^\s*][^*\n]*\*|\b_[^\s_][^_\n]*_\b/,
};
const KINDS = Object.keys(PATTERNS);
const ANY = new RegExp(
  Object.values(PATTERNS)
    .map(({ source }) => `(${source})`)
    .join("|"),
  "gm",
);

/** The markdown's own characters, all of them, cut into the pieces that get a colour and those between. */
export function highlight(markdown: string): Piece[] {
  // Splitting yields the text before each match, and then one entry for each pattern.
  return markdown
    .split(ANY)
    .flatMap((text, index): Piece[] => (text ? piecesOf(text, KINDS[(index % (KINDS.length + 1)) - 1]) : []))
    .flatMap(withIncludes);
}

/** A snippet is included wherever its key stands, in a heading or in code too. */
function withIncludes([text, kind]: Piece): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  for (const { start, end } of findIncludes(text).filter(({ isEscaped }) => !isEscaped)) {
    pieces.push([text.slice(from, start), kind], [text.slice(start, end), "include"]);
    from = end;
  }
  pieces.push([text.slice(from), kind]);
  return pieces.filter(([piece]) => piece);
}

function piecesOf(text: string, kind: string | undefined): Piece[] {
  const length = kind === "strong" ? 2 : kind === "emphasis" ? 1 : 0;
  const mark: Piece = [text.slice(0, length), "mark"];
  return length > 0 ? [mark, [text.slice(length, -length), kind], mark] : [[text, kind]];
}
