import { Refusal, type Finding } from "../problems.ts";
import { cutIntoEntries } from "./loose-entries.ts";
import { readYaml } from "./read-yaml.ts";
import { readSimpleYaml } from "./simple-yaml.ts";
import type { Passage } from "./split-document.ts";
import { isRecord } from "./values.ts";

export type Fields = Record<string, unknown>;

/** A megabyte of broken YAML would hold up the whole process while it is parsed. */
const maxBytes = 64 * 1024;

export function readFrontMatter(typed: Passage): { fields: Fields; warnings: Finding[] } {
  if (Buffer.byteLength(typed.text) > maxBytes) {
    throw new Refusal(
      "TOO_LARGE",
      "The front matter is over 64 KiB. Move long text into the body.",
      typed.line,
    );
  }
  const frontMatter = { ...typed, text: withPlainSpaces(typed.text) };
  const simple = readSimpleYaml(frontMatter.text);
  if (simple) return { fields: simple, warnings: [] };

  const yaml = readYaml(frontMatter.text);
  const fields = yaml.valid ? yaml.value : readLoosely(frontMatter);
  if (!isRecord(fields)) return { fields: {}, warnings: [] };
  refuseUnstorableText(fields, frontMatter);
  if (yaml.valid) return { fields, warnings: [] };

  const warning: Finding = {
    code: "LOOSE_YAML",
    message:
      'The front matter isn\'t valid YAML, so it was read as "key: text" lines. Put this value in quotes, or remove the field if it is repeated.',
    line: frontMatter.line + yaml.lineIndex,
  };
  return { fields, warnings: [warning] };
}

export function lineOfField(frontMatter: Passage, key: string): number | null {
  const index = frontMatter.text.split("\n").findLastIndex((line) => line.startsWith(`${key}:`));
  return index === -1 ? null : frontMatter.line + index;
}

/** Text pasted from a web page has no-break spaces. As indentation they would empty a `tools` map. */
function withPlainSpaces(yaml: string): string {
  return yaml.replace(/^[ \u00a0-]*(?:[\w.-]+:[ \u00a0]*)?/gm, (start) => start.replaceAll("\u00a0", " "));
}

function readLoosely(frontMatter: Passage): Fields {
  const entries = cutIntoEntries(frontMatter).flatMap(({ key, value }): [string, unknown][] => {
    const yaml = readYaml(`${key}: ${value}`);
    return yaml.valid && isRecord(yaml.value) ? Object.entries(yaml.value) : [[key, value.trim()]];
  });
  return Object.fromEntries(entries.filter(([key]) => key !== "__proto__"));
}

/** YAML escapes can spell two things that PostgreSQL can't store. */
function refuseUnstorableText(fields: Fields, frontMatter: Passage): void {
  for (const [key, value] of Object.entries(fields)) {
    const text = [key, ...textsIn(value)].find((text) => text.includes("\0") || !text.isWellFormed());
    if (text === undefined) continue;
    const cause = text.includes("\0") ? "U+0000" : "a lone surrogate (U+D800 to U+DFFF)";
    throw new Refusal(
      "BAD_CHARACTER",
      `The field ${JSON.stringify(key)} holds an escape for ${cause}, which can't be stored. Remove it, or use single quotes to keep the backslash.`,
      lineOfField(frontMatter, key),
    );
  }
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return isRecord(value) ? Object.entries(value).flatMap(textsIn) : [];
}
