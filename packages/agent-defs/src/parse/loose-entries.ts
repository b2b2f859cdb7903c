import { fitsParameter } from "@reins/prompt/parameters";
import { nearestParameter } from "../check-parameters.ts";
import { Refusal } from "../problems.ts";
import { isKnownField, restricts } from "./field-names.ts";
import { topLevelParameters } from "./parameters.ts";
import { requestFieldFor } from "./request-fields.ts";
import type { Passage } from "./split-document.ts";

export interface Entry {
  key: string;
  /** Everything after the colon, up to the next entry. */
  value: string;
  /** The line of the file on which it starts. */
  line: number;
  /** The first line inside it that looks like a restriction of its own. */
  strayRestriction?: number;
}

/** Cuts front matter that isn't valid YAML into its `key: text` entries. */
export function cutIntoEntries({ text, line: firstLine }: Passage): Entry[] {
  const lines = text.split("\n");
  const inExample = exampleLines(lines);
  const entries: Entry[] = [];
  for (const [index, line] of lines.entries()) {
    const current = entries.at(-1);
    const next = entryStartingAt(line);
    const endsDescription =
      next &&
      !inExample[index] &&
      (isField(next.key) || isRequestEntry(next.key, `${next.value}\n${lines[index + 1] ?? ""}`));
    if (next && (current?.key !== "description" || endsDescription)) {
      entries.push({ ...next, line: firstLine + index });
    } else if (current) {
      current.value += `\n${line}`;
      if (!inExample[index] && looksLikeRestriction(line)) current.strayRestriction ??= firstLine + index;
    } else if (!/^\s*(#|$)/.test(line)) {
      throw new Refusal(
        "BAD_FRONT_MATTER",
        'The front matter is neither YAML nor "key: text" lines. Start this line with a field\'s name and a colon, not indented.',
        firstLine + index,
      );
    }
  }
  return entries;
}

function isField(key: string): boolean {
  return isKnownField(key) || restricts(key);
}

/** Whether the entry is plainly part of the model call. A description may well say "parameters: none". */
export function isRequestEntry(key: string, value: string): boolean {
  const [, firstWord = ""] = /^[\s{"']*([\w.-]+)/.exec(value) ?? [];
  const field = requestFieldFor(key);
  if (field === "messages") return firstWord === "true";
  if (field === "parameters")
    return /^[\s{"']*\w+["']?:/.test(value) && nearestParameter(firstWord).distance <= 1;
  if (field === "outputSchema") return /^[ \t]*[\n{]/.test(value);
  // A model's name is one word.
  if (field === "fallbackModels") return !/^[^\n]*\w +\w/.test(value);
  return topLevelParameters({ [key]: firstWord }).some(({ name, value }) => fitsParameter(name, value));
}

function looksLikeRestriction(line: string): boolean {
  const [, key = "", sign] = /^\s*([\w-]+)\s*([:=])?/.exec(line) ?? [];
  return restricts(key) && (sign !== undefined || /[a-z][A-Z]|-tools$/.test(key));
}

function entryStartingAt(line: string): Omit<Entry, "line"> | null {
  const [head, , key] = /^(["']?)([\p{L}_$][\p{L}\p{N}_.$-]*)\1[ \t]*[:：]/u.exec(line) ?? [];
  if (head === undefined || key === undefined) return null;
  const value = line.slice(head.length);
  // `tools:Read` is an entry, and `https://example.com` isn't.
  return /^\S/.test(value) && !isField(key) ? null : { key, value };
}

/** Which lines start inside an example. One that is never closed doesn't count: it would swallow `tools`. */
function exampleLines(lines: string[]): boolean[] {
  const inside = lines.map(() => false);
  let openedAt: number | null = null;
  for (const [index, line] of lines.entries()) {
    for (const [tag] of line.matchAll(/<\/?example(?=[\s>])/g)) {
      if (tag === "<example") {
        openedAt ??= index;
      } else if (openedAt !== null) {
        inside.fill(true, openedAt + 1, index + 1);
        openedAt = null;
      }
    }
  }
  return inside;
}
