import { claudeCodeNames } from "../tool-names.ts";
import { splitOutsideParentheses, unwrapped } from "./values.ts";

/** A name, and perhaps a rule in parentheses. */
const TOOL = /^[\p{L}\p{N}_*@](?:[^\s()[\]{}"'`“”‘’#]*[\p{L}\p{N}_*])?(?:\(.*\))?$/su;
/** A Copilot tool, whose server's name may hold spaces. */
const SERVER_TOOL = /^[\w. -]+\/[\w*.-]+$/;

/** The tools in a list or a text, each once. Calls `refuse` for anything that isn't surely a tool. */
export function readToolList(value: unknown, refuse: (complaint: string) => never): string[] {
  const texts = (Array.isArray(value) ? value : [value]).filter((item) => item !== null);
  const names = texts.flatMap((text: unknown) => {
    if (typeof text !== "string" && typeof text !== "number")
      return refuse("must be a list of tools, such as [Read, Grep]");
    // NFKC makes plain ones of full-width commas and no-break spaces.
    const plain = String(text)
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .trim();
    return splitOutsideParentheses(plain.replace(/^\[(.*)\]$/s, "$1"), /[,;、\n]/)
      .map(unwrapped)
      .flatMap((item) => toolsIn(item) ?? refuse(complaintAbout(item)));
  });
  return [...new Set(names)];
}

/** Spaces part only names that are known, since "all except Bash" must not allow Bash. */
function toolsIn(item: string): string[] | undefined {
  const joined = item.replace(/^([^\s(]+)\s+\(/, "$1(");
  const words = splitOutsideParentheses(joined, /\s/).filter((word) => word !== "");
  const isTool = (word: string): boolean => TOOL.test(word) && isBalanced(word);
  const isKnown = (word: string): boolean => claudeCodeNames(word.replace(/\(.*/s, "")) !== undefined;
  if (words.every(isTool) && (words.length < 2 || words.every(isKnown))) return words;
  return SERVER_TOOL.test(item) ? [item] : undefined;
}

function isBalanced(text: string): boolean {
  return text.split("(").length <= text.split(")").length;
}

function complaintAbout(item: string): string {
  const isUnclosed = /^[[{"']/.test(item) || !isBalanced(item);
  const cause = isUnclosed
    ? "A bracket or a quote is never closed"
    : "Write only names, with commas between them";
  return `holds ${JSON.stringify(item.slice(0, 80))}, which isn't a tool's name. ${cause}`;
}
