import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Alias,
  type Node,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { beforeHashSign, restoreHashSigns } from "./hash-signs.ts";
import { JSON_COMMENT, NO_BREAK_SPACE } from "./slips.ts";
import { YamlError } from "./yaml-error.ts";

const MAX_DEPTH = 64;
export const TOO_DEEP = `This nests more than ${MAX_DEPTH} levels deep. Flatten it.`;

/** The keys and indexes that lead from the top of a document to a value. */
export type Path = readonly string[];

export interface JsonOptions {
  /** The most values and characters that the data may hold once its aliases are copied out. */
  maxSize: number;
  /** Chooses between a number or a boolean and the text that was typed for it. By default, never the text. */
  keepsSpelling?: (value: number | boolean, typed: string, path: Path) => boolean;
  /** Where the `#` of `Fixes #12` is surely text. Elsewhere it could start a comment, and is refused. */
  isProse: (path: Path) => boolean;
}

/** A scalar's text without its quotes. Undefined for any other node. */
export function typedText(node: unknown): string | undefined {
  return isScalar(node) ? restoreHashSigns(node.source ?? "") : undefined;
}

/** Stands in for the library's `toJS`, which keeps cycles and limits aliases by their number, not their size. */
export class JsonConverter {
  /** What was typed for each number and boolean, by its path in JSON. */
  readonly spellings = new Map<string, string>();
  readonly #options: JsonOptions;
  readonly #lineAt: (offset?: number) => number;
  readonly #anchors = new Map<string, Node>();
  /** What each alias met so far refers to. An anchor's name may be used again further down. */
  readonly #targets = new Map<Alias, Node>();
  /** The anchored nodes that have been converted to their end. An alias to any other would be a cycle. */
  readonly #finished = new Set<Node>();
  #size = 0;
  #isInJson = false;

  constructor(options: JsonOptions, lineAt: (offset?: number) => number) {
    this.#options = options;
    this.#lineAt = lineAt;
  }

  convert(node: unknown, path: Path): unknown {
    if (!isNode(node)) return null;
    if (path.length > MAX_DEPTH) throw this.#error("TOO_COMPLEX", TOO_DEEP, node);
    this.#count(node);
    if (path.length === 0) this.#isInJson = isMap(node) && node.flow === true;
    if (isAlias(node)) return this.convert(this.#targetOf(node), path);
    return this.#withAnchor(node, () => this.#valueOf(node, path));
  }

  /** Notes the node's anchor, if it has one, the first time that the node is read. */
  #withAnchor<Value>(node: Node, read: () => Value): Value {
    if (!node.anchor || this.#finished.has(node)) return read();
    this.#anchors.set(node.anchor, node);
    const value = read();
    this.#finished.add(node);
    return value;
  }

  #valueOf(node: Exclude<Node, Alias>, path: Path): unknown {
    if (isMap(node)) return this.#objectOf(node, path);
    if (isSeq(node)) return node.items.map((item, index) => this.convert(item, [...path, String(index)]));

    const [value, typed = ""] = [node.value, typedText(node)];
    if (value === null) return null;
    if (typeof value !== "number" && typeof value !== "boolean") return this.#textOf(node, path);
    this.spellings.set(JSON.stringify(path), typed);
    if (this.#options.keepsSpelling?.(value, typed, path)) return typed;
    if (typeof value === "boolean" || Number.isFinite(value)) return value;
    const message = `${typed} isn't a number that can be stored. If it is text, put it in quotes.`;
    throw this.#error("INVALID", message, node);
  }

  #textOf(scalar: Scalar, path: Path): unknown {
    const text = this.#checkedText(scalar);
    const before = scalar.type === "PLAIN" ? beforeHashSign(scalar.source ?? "") : undefined;
    if (before === undefined || this.#options.isProse(path)) return text;
    if (before === "true" || before === "false") return before === "true";
    const message =
      "This # could start a comment, or be part of the value. Put a space after it, or put the value in quotes.";
    throw this.#error("INVALID", message, scalar);
  }

  /** These slips give valid YAML, in which they have become part of a text. */
  #checkedText(scalar: Scalar): string {
    const text = typedText(scalar) ?? "";
    if (scalar.type !== "PLAIN") return text;
    if (/^([\w.-]+:|-)?\u00a0/.test(text)) throw this.#error("INVALID", NO_BREAK_SPACE, scalar);
    if (this.#isInJson && /(^|\s)\/[/*]/.test(text)) throw this.#error("INVALID", JSON_COMMENT, scalar);
    return text;
  }

  #objectOf(map: YAMLMap, path: Path): Record<string, unknown> {
    const entries = new Map<string, unknown>();
    const written = new Set<string>();
    for (const { key, value } of map.items) {
      if (!isScalar(key)) {
        const message = "A key must be plain text. If this is a text such as {{name}}, put it in quotes.";
        throw this.#error("INVALID", message, isNode(key) ? key : map);
      }
      const name = this.#withAnchor(key, () => this.#checkedText(key));
      if (name === "<<" && key.type === "PLAIN") {
        for (const entry of this.#merged(key, value, path)) if (!entries.has(entry[0])) entries.set(...entry);
        continue;
      }
      if (written.has(name)) {
        throw this.#error("INVALID", `The key ${JSON.stringify(name)} is there twice. Remove one.`, key);
      }
      written.add(name);
      this.#count(key);
      entries.set(name, this.convert(value, [...path, name]));
    }
    return Object.fromEntries(entries);
  }

  #merged(key: Scalar, value: unknown, path: Path): [string, unknown][] {
    return (isSeq(value) ? value.items : [value]).flatMap((item) => {
      const source = this.convert(item, path);
      if (typeof source === "object" && source !== null && !Array.isArray(source))
        return Object.entries(source);
      throw this.#error(
        "INVALID",
        "<< merges mappings. Give it an alias of one, or a list of such aliases.",
        key,
      );
    });
  }

  #targetOf(alias: Alias): Node {
    const target = this.#targets.get(alias) ?? this.#anchors.get(alias.source);
    if (!target || !this.#finished.has(target)) {
      const message = `*${alias.source} must refer to an anchor that ends above it. If it is text, put it in quotes.`;
      throw this.#error(target ? "TOO_COMPLEX" : "INVALID", message, alias);
    }
    this.#targets.set(alias, target);
    return target;
  }

  #count(node: Node): void {
    this.#size += 1 + (typedText(node)?.length ?? 0);
    if (this.#size <= this.#options.maxSize) return;
    throw this.#error("TOO_COMPLEX", "Aliases repeat this too often. Use fewer of them.", node);
  }

  #error(code: YamlError["code"], message: string, node: Node): YamlError {
    return new YamlError(code, message, this.#lineAt(node.range?.[0]));
  }
}
