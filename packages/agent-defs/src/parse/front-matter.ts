import { readYaml, YamlError, type Yaml } from "@reins/text-files/read-yaml";
import { Refusal, type Finding } from "../problems.ts";
import { cutIntoEntries } from "./loose-entries.ts";
import type { Passage } from "./split-document.ts";
import { isRecord } from "./values.ts";

export type Fields = Record<string, unknown>;

/** A megabyte of broken YAML would hold up the whole process while it is parsed. */
const maxBytes = 64 * 1024;
/** How many times its own length aliases may make the front matter. */
const maxGrowth = 20;

export interface FrontMatter {
  fields: Fields;
  warnings: Finding[];
  /** The line of the file for a path into the fields, or for as much of the path as they have. */
  lineOf: Yaml["lineOf"];
}

export function readFrontMatter(typed: Passage): FrontMatter {
  if (Buffer.byteLength(typed.text) > maxBytes) {
    throw new Refusal(
      "TOO_LARGE",
      "The front matter is over 64 KiB. Move long text into the body.",
      typed.line,
    );
  }
  const frontMatter = { ...typed, text: withPlainSpaces(typed.text) };
  const strict = readStrictly(frontMatter);
  const { value, lineOf } = strict instanceof YamlError ? readLoosely(frontMatter) : strict;
  const fields = isRecord(value) ? (withoutProtoKeys(value) as Fields) : {};
  refuseUnstorableText(fields, frontMatter);
  if (!(strict instanceof YamlError)) return { fields, lineOf, warnings: [] };

  const warning: Finding = {
    code: "LOOSE_YAML",
    message:
      'The front matter isn\'t valid YAML, so it was read as "key: text" lines. Put this value in quotes, or remove the field if it is repeated.',
    line: frontMatter.line + strict.line - 1,
  };
  return { fields, lineOf, warnings: [warning] };
}

export function lineOfField(frontMatter: Passage, key: string): number | null {
  const index = frontMatter.text.split("\n").findLastIndex((line) => line.startsWith(`${key}:`));
  return index === -1 ? null : frontMatter.line + index;
}

/** Text pasted from a web page has no-break spaces. As indentation they would empty a `tools` map. */
function withPlainSpaces(yaml: string): string {
  return yaml.replace(/^[ \u00a0-]*(?:[\w.-]+:[ \u00a0]*)?/gm, (start) => start.replaceAll("\u00a0", " "));
}

/** Reads the passage as YAML, or returns why it isn't valid. */
function readStrictly({ text, line }: Passage): Yaml | YamlError {
  try {
    const maxSize = (text.length + 1) * maxGrowth;
    const { value, lineOf } = readYaml(text, { maxSize, keepsHashSigns: true, keepsSpelling });
    return { value, lineOf: (path) => line + lineOf(path) - 1 };
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    if (error.code === "INVALID") return error;
    const message = `The front matter can't be read. ${error.message}`;
    throw new Refusal("BAD_FRONT_MATTER", message, line + error.line - 1);
  }
}

/** Reads each `key: text` entry by itself: as YAML if it is valid, and otherwise as text. */
function readLoosely(frontMatter: Passage): Yaml {
  const entries = cutIntoEntries(frontMatter).flatMap(({ key, value, line }) => {
    const yaml = readStrictly({ text: `${key}: ${value}`, line });
    if (yaml instanceof YamlError || !isRecord(yaml.value)) {
      return [{ key, value: value.trim(), lineOf: () => line }];
    }
    return Object.entries(yaml.value).map(([key, value]) => ({ key, value, lineOf: yaml.lineOf }));
  });
  return {
    value: Object.fromEntries(entries.map(({ key, value }) => [key, value])),
    lineOf: (path) => entries.findLast(({ key }) => key === path[0])?.lineOf(path) ?? frontMatter.line,
  };
}

/** A number or a boolean that would print otherwise than it was typed (007, 4.10) stays text. */
function keepsSpelling(value: number | boolean, typed: string, [field]: readonly string[]): boolean {
  if (typeof value === "number" && !Number.isFinite(value)) return true;
  // In a JSON Schema, `maximum: 1.0` has to be a number.
  return field !== "settings" && String(value) !== typed;
}

function withoutProtoKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutProtoKeys);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).filter(([key]) => key !== "__proto__");
  return Object.fromEntries(entries.map(([key, child]) => [key, withoutProtoKeys(child)]));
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
