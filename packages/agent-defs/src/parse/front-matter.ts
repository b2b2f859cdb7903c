import { readYaml, YamlError, type Yaml } from "@reins/text-files/read-yaml";
import { Refusal, type Finding } from "../problems.ts";
import { fieldFor, restricts } from "./field-names.ts";
import type { Fields, FrontMatter } from "./fields.ts";
import { cutIntoEntries, isRequestEntry, type Entry } from "./loose-entries.ts";
import { requestFieldFor } from "./request-fields.ts";
import type { Passage } from "./split-document.ts";
import { isRecord } from "./values.ts";

/** A megabyte of broken YAML would hold up the whole process while it is parsed. */
const maxBytes = 64 * 1024;
/** How many times its own length aliases may make the front matter. */
const maxGrowth = 20;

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
  const read = underKnownNames(strict instanceof YamlError ? readLoosely(frontMatter) : strict);
  refuseUnstorableText(read);
  if (!(strict instanceof YamlError)) return read;

  const warning: Finding = {
    code: "LOOSE_YAML",
    message:
      'The front matter isn\'t valid YAML, so it was read as "key: text" lines. Put this value in quotes, or remove the field if it is repeated.',
    line: strict.line,
  };
  return { ...read, warnings: [warning] };
}

function underKnownNames({ value, lineOf, spellingOf }: Yaml): FrontMatter {
  const typed = isRecord(value) ? (withoutProtoKeys(value) as Fields) : {};
  const keys = new Map<string, string>();
  for (const key of Object.keys(typed)) {
    const field = fieldFor(key) ?? key;
    const other = keys.get(field);
    if (other !== undefined) throw repeated(other, key, lineOf([key]));
    keys.set(field, key);
  }
  const asTyped = ([field = "", ...rest]: readonly string[]): string[] => [keys.get(field) ?? field, ...rest];
  return {
    fields: Object.fromEntries([...keys].map(([field, key]) => [field, typed[key]])),
    lineOf: (path) => lineOf(asTyped(path)),
    spellingOf: (path) => spellingOf(asTyped(path)),
    warnings: [],
  };
}

function repeated(first: string, second: string, line: number): Refusal {
  const subject =
    first === second ? `"${first}" is there twice` : `"${first}" and "${second}" are the same field`;
  return new Refusal("BAD_FIELD", `${subject}. Join them into one.`, line);
}

/** Text pasted from a web page has no-break spaces. As indentation they would empty a `tools` map. */
function withPlainSpaces(yaml: string): string {
  return yaml.replace(/^[ \u00a0-]*(?:[\w.-]+:[ \u00a0]*)?/gm, (start) => start.replaceAll("\u00a0", " "));
}

/** Reads the passage as YAML, or returns why it isn't valid. Lines are counted as in the file. */
function readStrictly({ text, line }: Passage): Yaml | YamlError {
  try {
    const maxSize = (text.length + 1) * maxGrowth;
    const yaml = readYaml(text, { maxSize, keepsSpelling, isProse: () => true });
    return { ...yaml, lineOf: (path) => line + yaml.lineOf(path) - 1 };
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    if (error.code === "INVALID") return new YamlError(error.code, error.message, line + error.line - 1);
    const message = `The front matter can't be read. ${error.message}`;
    throw new Refusal("BAD_FRONT_MATTER", message, line + error.line - 1);
  }
}

/** Reads each `key: text` entry by itself: as YAML if it is valid, and otherwise as text. */
function readLoosely(frontMatter: Passage): Yaml {
  const entries = new Map<string, Yaml>();
  for (const entry of cutIntoEntries(frontMatter)) {
    const yaml = readEntry(entry);
    for (const key of Object.keys(yaml.value as Fields)) {
      // Of any other field, the last counts.
      if (entries.has(key) && restricts(key)) throw repeated(key, key, entry.line);
      entries.set(key, yaml);
    }
  }
  return {
    value: Object.fromEntries([...entries].map(([key, { value }]) => [key, (value as Fields)[key]])),
    lineOf: (path) => entries.get(path[0] ?? "")?.lineOf(path) ?? frontMatter.line,
    spellingOf: (path) => entries.get(path[0] ?? "")?.spellingOf(path),
  };
}

function readEntry({ key, value, line, strayRestriction }: Entry): Yaml {
  const yaml = readStrictly({ text: `${key}: ${value}`, line });
  if (!(yaml instanceof YamlError) && isRecord(yaml.value)) return yaml;
  if (yaml instanceof YamlError && hasStructure(key, value)) {
    throw new Refusal("BAD_FRONT_MATTER", `"${key}" can't be read. ${yaml.message}`, yaml.line);
  }
  if (strayRestriction !== undefined) {
    const message = `This looks like a restriction, but would be read as part of "${key}". Start it at the margin, with a colon after its name.`;
    throw new Refusal("BAD_FRONT_MATTER", message, strayRestriction);
  }
  return { value: { [key]: value.trim() }, lineOf: () => line, spellingOf: () => undefined };
}

/** Whether the entry is a mapping, which plain text can't stand in for. */
function hasStructure(key: string, value: string): boolean {
  const field = requestFieldFor(key);
  if (field === "parameters" || field === "outputSchema") return isRequestEntry(key, value);
  return fieldFor(key) === "settings" || (restricts(key) && /:(\s|$)|^\s*\{/.test(value));
}

/** A number or a boolean that would print otherwise than it was typed (007, 4.10) stays text. */
function keepsSpelling(value: number | boolean, typed: string, [field]: readonly string[]): boolean {
  if (typeof value === "number" && !Number.isFinite(value)) return true;
  // In a JSON Schema, `maximum: 1.0` has to be a number.
  return fieldFor(field ?? "") !== "settings" && String(value) !== typed;
}

function withoutProtoKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutProtoKeys);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).filter(([key]) => key !== "__proto__");
  return Object.fromEntries(entries.map(([key, child]) => [key, withoutProtoKeys(child)]));
}

/** YAML escapes can spell two things that PostgreSQL can't store. */
function refuseUnstorableText({ fields, lineOf }: FrontMatter): void {
  for (const [key, value] of Object.entries(fields)) {
    const text = [key, ...textsIn(value)].find((text) => text.includes("\0") || !text.isWellFormed());
    if (text === undefined) continue;
    const cause = text.includes("\0") ? "U+0000" : "a lone surrogate (U+D800 to U+DFFF)";
    throw new Refusal(
      "BAD_CHARACTER",
      `The field ${JSON.stringify(key)} holds an escape for ${cause}, which can't be stored. Remove it, or use single quotes to keep the backslash.`,
      lineOf([key]),
    );
  }
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return isRecord(value) ? Object.entries(value).flatMap(textsIn) : [];
}
