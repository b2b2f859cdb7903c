import { randomUUID } from "node:crypto";

// YAML takes any " #" for a comment, which would blank `color: #7b3f61` and cut `Fixes #12` short.
// Those signs pass through the parser as a word that no file holds.
const standIn = `hash${randomUUID().replaceAll("-", "")}`;

const beforeValue = /^[ \t]*(?:-[ \t]+)*(?:(?:"[^"]*"|'[^']*'|[^\s"'#[{][^#]*?):[ \t]+)?/;

export function hideHashSigns(yaml: string): string {
  return yaml
    .split("\n")
    .map((line, index, lines) => (line.includes("#") ? hideInLine(line, lines[index + 1] ?? "") : line))
    .join("\n");
}

export function restoreHashSigns(text: string): string {
  return text.replaceAll(standIn, "#");
}

/** What stands before the first hidden sign. Undefined if there is none. */
export function beforeHashSign(text: string): string | undefined {
  return text.includes(standIn) ? text.slice(0, text.indexOf(standIn)).trim() : undefined;
}

function hideInLine(line: string, nextLine: string): string {
  const value = line.replace(beforeValue, "");
  const isCommentLine = line.trimStart().startsWith("#");
  const headsNestedValue = value.startsWith("#") && depthOf(nextLine) > depthOf(line);
  const endsItself = /^["'|>]/.test(value);
  if (isCommentLine || headsNestedValue || endsItself) return line;

  const closingBracket = Math.max(line.lastIndexOf("]"), line.lastIndexOf("}"));
  const valueEnd = /^[[\]{}]/.test(value) ? closingBracket + 1 : line.length;
  return line.slice(0, valueEnd).replace(/(?<=[ \t])#(?=\S)/g, standIn) + line.slice(valueEnd);
}

/** A list's dash counts as indentation, since its items may sit in their key's column. */
function depthOf(line: string): number {
  return line.search(/[^\s-]/);
}
