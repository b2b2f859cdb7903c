import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from "yaml";
import { hideHashSigns } from "./hash-signs.ts";
import { JsonConverter, TOO_DEEP, typedText, type JsonOptions, type Path } from "./json-converter.ts";
import { explainError, findSlip } from "./slips.ts";
import { YamlError } from "./yaml-error.ts";

export { YamlError };

export interface Yaml {
  /** Plain JSON data. Keys are as they were typed, so a task keyed `007` doesn't become task 7. */
  value: unknown;
  /** The line of the last key or item of the path that the text has, counted from 1. */
  lineOf: (path: Path) => number;
  /** The text that was typed for a number or a boolean, such as `1.10`. */
  spellingOf: (path: Path) => string | undefined;
}

/**
 * Reads one YAML document, and so JSON too.
 * @throws {YamlError}
 */
export function readYaml(text: string, options: JsonOptions): Yaml {
  const lines = new LineCounter();
  const lineAt = (offset = 0): number => lines.linePos(offset).line || 1;
  const document = parseDocument(hideHashSigns(text), {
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
  if (mistake) throw explainError(text, mistake, lineAt);
  // A slip before the first key can turn the whole file into one valid piece of text.
  const slip = isScalar(document.contents) && findSlip(text);
  if (slip) throw slip;

  const converter = new JsonConverter(options, lineAt);
  return {
    value: converter.convert(document.contents, []),
    spellingOf: (path) => converter.spellings.get(JSON.stringify(path)),
    lineOf: (path) => lineAt(offsetOf(document, path)),
  };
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
