// Langfuse fills only `{{name}}`. Reins also fills `{name}`, and reads `{{> key}}` as a snippet.
import { PLACEHOLDER } from "@reins/prompt/fill";
import { findIncludes } from "@reins/prompt/includes";

const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .-]{0,99}$/u;
/** Mustache's two ways to insert a value without HTML escapes, which Langfuse never adds anyway. */
const UNESCAPED = /\{\{\{([^{}]+)\}\}\}|\{\{\s*&([^{}]+)\}\}/g;
const TEMPLATE_TAG = /\{\{[^{}]+\}\}|\{%[^{}]+%\}/g;
const OPENS_BLOCK = /^\{\{\s*[#^]\s*\w|^\{%-?\s*(for|if)\b/;
const CLOSES_BLOCK = /^\{\{\s*\/|^\{%-?\s*end(for|if)\b/;
const TEMPLATE_WORDS = ["else", "this"];

/** The text with every variable written as `{{name}}`, and with LF line ends. */
export function normalized(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(UNESCAPED, (written, tripled?: string, marked?: string) => {
    const name = (tripled ?? marked ?? "").trim();
    return NAME.test(name) ? `{{${name}}}` : written;
  });
}

/** The names that every caller passes. One inside a section or a loop may be an item's field, or never be needed. */
export function variablesIn(text: string): string[] {
  let depth = 0;
  return (text.match(TEMPLATE_TAG) ?? []).flatMap((tag) => {
    if (OPENS_BLOCK.test(tag)) depth++;
    if (CLOSES_BLOCK.test(tag)) depth = Math.max(depth - 1, 0);
    const name = tag.startsWith("{{") ? tag.slice(2, -2).trim() : "";
    return depth === 0 && NAME.test(name) && !TEMPLATE_WORDS.includes(name) ? name : [];
  });
}

/** What Reins would fill in. It undoes an escape only for these, so no other text may get one. */
export interface Names {
  variables: ReadonlySet<string>;
  snippets: ReadonlySet<string>;
}

/** Writes what was plain text in Langfuse so that it is in Reins too. */
export function escaped(text: string, { variables, snippets }: Names): string {
  const includes = new Set(
    findIncludes(text).flatMap(({ key, start, isEscaped }) => (!isEscaped && snippets.has(key) ? start : [])),
  );
  return text.replace(PLACEHOLDER, (written, _doubled, single: string | undefined, offset: number) => {
    if (includes.has(offset)) return written.replace(">", "\\>");
    return single !== undefined && variables.has(single) ? `{\\${single}}` : written;
  });
}

/** What a model may be sent otherwise than from Langfuse. */
export function notesOnText(text: string, { variables, snippets }: Names): string[] {
  const tags = (text.match(TEMPLATE_TAG) ?? []).filter(
    (tag) => variablesIn(tag).length === 0 && findIncludes(tag).length === 0,
  );
  const includes = findIncludes(text).map((it) => ({ ...it, written: text.slice(it.start, it.end) }));
  const unknown = includes.filter(({ key, isEscaped }) => !isEscaped && !snippets.has(key));
  const escapes = [
    ...[...text.matchAll(PLACEHOLDER)].flatMap(([written, doubled, single = ""]) => {
      const name = doubled?.trim() ?? single;
      return name.startsWith("\\") && variables.has(name.slice(1)) ? written : [];
    }),
    ...includes.flatMap(({ key, isEscaped, written }) => (isEscaped && snippets.has(key) ? written : [])),
  ];
  const paths = variablesIn(text).filter((name) => name.includes("."));
  return [
    ...note(
      tags,
      "stays as text, since Reins has no template logic. Names inside a section are filled if you pass them, and aren't required. If your code evaluates it, pass the result as a variable.",
    ),
    ...note(
      unknown.map(({ written }) => written),
      "stays as text only while Reins has no snippet of that key, and gives a warning.",
    ),
    ...note(escapes, "loses its backslash, which Reins takes as an escape."),
    ...note(paths, "is one variable, with the dot in its name. Pass a text under that name, not an object."),
  ];
}

function note(samples: string[], sentence: string): string[] {
  const [first, ...others] = new Set(samples);
  if (first === undefined) return [];
  return [
    `${first.slice(0, 60)}${others.length > 0 ? ` (and ${others.length} more like it)` : ""} ${sentence}`,
  ];
}
