import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { analyzeElements } from "./manifest.ts";

const source = path.join(import.meta.dirname, "../src");
const elements = analyzeElements().map((element) => [element.tagName, element] as const);

/** A task's editor shares its fields with the others, but is never proposed, and so never loads these. */
const NEVER_LOADED: Record<string, string[]> = {
  ReinsTaskSettings: ["proposing/propose-draft.ts", "proposing/marks/marks.ts"],
};

/** A file's text, with that of all that it imports at run time, at once or later. */
function textReachedFrom(file: string, seen = new Set<string>()): string {
  if (seen.has(file)) return "";
  seen.add(file);
  const text = readFileSync(file, "utf8").replace(/^import type [^;]*;|\/\*\*[^]*?\*\//gm, "");
  const imports = found(text, /(?:from |import\()"(\.[^"?]+)/g);
  return text + imports.map((it) => textReachedFrom(path.resolve(file, "..", it), seen)).join("");
}

function found(text: string, pattern: RegExp): string[] {
  return [...new Set([...text.matchAll(pattern)].flatMap(([, match = ""]) => match.split(" ")))];
}

function codeOf(className: string): string {
  const [file = ""] = found(
    readFileSync(`${source}/elements.ts`, "utf8"),
    new RegExp(`{ ${className} } from "(.*)"`, "g"),
  );
  const skipped = NEVER_LOADED[className]?.map((it) => path.join(source, it));
  return textReachedFrom(path.join(source, file), new Set(skipped));
}

test.for(elements)("all that <%s> offers is described", ([, element]) => {
  const { members = [], events = [], slots = [], cssParts = [], cssProperties = [] } = element;
  const items = [element, ...members, ...events, ...slots, ...cssParts, ...cssProperties];
  expect(items.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
  expect(members.filter((it) => it.kind === "field" && !it.type).map(({ name }) => name)).toEqual([]);
});

test.for(elements)("the parts and CSS properties of <%s> are those in its code", ([, element]) => {
  const code = codeOf(element.name);
  const listed = [...(element.cssParts ?? []), ...(element.cssProperties ?? [])];
  const chosen = [...code.matchAll(/\bpart=\$\{.*?\}/g)].join();
  const used = [
    ...found(code, /\bpart="([\w -]+)"/g),
    ...found(chosen, /[?:] "([\w-]+)"/g),
    ...found(code, /var\((--reins-[\w-]+)/g),
  ];
  expect(used.filter((name) => !listed.some((item) => item.name === name))).toEqual([]);
  expect(listed.filter((item) => !("inheritedFrom" in item) && !used.includes(item.name))).toEqual([]);
});
