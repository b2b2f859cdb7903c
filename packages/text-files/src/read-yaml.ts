import {
  isAlias,
  isMap,
  isNode,
  isSeq,
  LineCounter,
  parseDocument,
  type Document,
  type YAMLError,
} from "yaml";
import { hideHashSigns, restoreHashSigns } from "./hash-signs.ts";
import { JsonConverter, TOO_DEEP, typedText, type JsonOptions, type Path } from "./json-converter.ts";
import { YamlError } from "./yaml-error.ts";

export { YamlError };

export interface YamlOptions extends JsonOptions {
  /** Reads the `#` of `color: #7b3f61` and `Fixes #12` as text. A comment then needs a space after its `#`. */
  keepsHashSigns?: boolean;
}

export interface Yaml {
  /** Plain JSON data. Keys are as they were typed, so a task keyed `007` doesn't become task 7. */
  value: unknown;
  /** The line of the last key or item of the path that the text has, counted from 1. */
  lineOf: (path: Path) => number;
}

/**
 * Reads one YAML document, and so JSON too.
 * @throws {YamlError}
 */
export function readYaml(text: string, options: YamlOptions): Yaml {
  const lines = new LineCounter();
  const lineAt = (offset = 0): number => lines.linePos(offset).line || 1;
  const document = parseDocument(options.keepsHashSigns ? hideHashSigns(text) : text, {
    lineCounter: lines,
    prettyErrors: false,
    // Tags such as `!!binary` and `!!set` have no form in JSON.
    resolveKnownTags: false,
    // The library compares each key with every other, so the converter looks for repeated keys instead.
    uniqueKeys: false,
  });

  const overflow = document.errors.find(({ code }) => code === "RESOURCE_EXHAUSTION");
  if (overflow) throw new YamlError("TOO_COMPLEX", TOO_DEEP, lineAt(overflow.pos[0]));
  // A warning means that something would be dropped, such as the first word of "!important rules".
  const mistake = document.errors[0] ?? document.warnings[0];
  if (mistake) throw new YamlError("INVALID", describe(mistake), lineAt(mistake.pos[0]));

  return {
    value: new JsonConverter(options, lineAt).convert(document.contents, []),
    lineOf: (path) => lineAt(offsetOf(document, path)),
  };
}

function describe({ code, message }: YAMLError): string {
  const cause =
    code === "MULTIPLE_DOCS" ? "A second document starts here. Keep each in a file of its own" : message;
  return `This isn't valid YAML or JSON. ${restoreHashSigns(cause)}.`;
}

function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => typedText(key) === step) : undefined;
    const start: unknown = pair?.key ?? (isSeq(node) ? node.items[Number(step)] : undefined);
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : start;
  }
  return offset;
}
