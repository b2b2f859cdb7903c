// The one rule for `{{> key}}`, which includes a snippet. This file uses nothing of Node.js.

const KEY = String.raw`[\p{L}\p{N}][\p{L}\p{M}\p{N}._/-]{0,199}`;
const WHOLE_KEY = new RegExp(`^${KEY}$`, "u");
/** With a backslash before the `>`, it is the literal text, as `{\name}` is for a variable. */
const INCLUDE = new RegExp(String.raw`\{\{ *(\\?)> *(${KEY}) *\}\}`, "gu");

export interface Include {
  key: string;
  start: number;
  end: number;
  isEscaped: boolean;
}

export function isSnippetKey(key: string): boolean {
  return WHOLE_KEY.test(key);
}

/** What a text says to include a snippet. */
export function includeOf(key: string): string {
  return `{{> ${key}}}`;
}

/** In the order of the text, with the escaped ones. */
export function findIncludes(text: string): Include[] {
  return [...text.matchAll(INCLUDE)].map(({ 0: written, 1: escape, 2: key = "", index }) => ({
    key,
    start: index,
    end: index + written.length,
    isEscaped: escape !== "",
  }));
}

/** The keys of the snippets that the text itself includes. */
export function includedKeys(text: string): Set<string> {
  return new Set(findIncludes(text).flatMap(({ key, isEscaped }) => (isEscaped ? [] : key)));
}
