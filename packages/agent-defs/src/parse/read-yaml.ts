import { isAlias, isMap, isScalar, isSeq, parseDocument, type Scalar, type YAMLMap } from "yaml";
import { Refusal } from "../problems.ts";
import { hideHashSigns, restoreHashSigns } from "./hash-signs.ts";

const maxDepth = 64;
/** How many times its own length aliases may make a text. */
const maxGrowth = 20;

export type YamlResult = { valid: true; value: unknown } | { valid: false; lineIndex: number };

/** Reads YAML as plain JSON data. */
export function readYaml(yaml: string): YamlResult {
  const source = hideHashSigns(yaml);
  const invalidAt = (offset: number): YamlResult => ({
    valid: false,
    lineIndex: source.slice(0, offset).split("\n").length - 1,
  });
  // The parser's own search for repeated keys is quadratic, so the converter looks for them.
  const document = parseDocument(source, { uniqueKeys: false, prettyErrors: false, resolveKnownTags: false });
  if (document.errors.some(({ code }) => code === "RESOURCE_EXHAUSTION")) throw tooDeep();
  // An unknown tag is the first word of a text such as "!important rules", and YAML would drop it.
  const error = document.errors[0] ?? document.warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
  if (error) return invalidAt(error.pos[0]);
  try {
    return {
      valid: true,
      value: new JsonConverter(source.length * maxGrowth).convert(document.contents, 0, false),
    };
  } catch (thrown) {
    if (thrown instanceof InvalidNode) return invalidAt(thrown.offset);
    throw thrown;
  }
}

function tooDeep(): Refusal {
  return new Refusal(
    "BAD_FRONT_MATTER",
    `The front matter nests more than ${maxDepth} levels deep, or an alias refers to itself. Flatten it.`,
  );
}

class InvalidNode extends Error {
  readonly offset: number;

  constructor(node: { range?: readonly number[] | null }) {
    super("Invalid YAML");
    this.offset = node.range?.[0] ?? 0;
  }
}

/** Copies aliases out within a budget, so that cycles and alias bombs end in a refusal. */
class JsonConverter {
  readonly #anchors = new Map<string, unknown>();
  #budget: number;

  constructor(budget: number) {
    this.#budget = budget;
  }

  convert(node: unknown, depth: number, inSchema: boolean): unknown {
    if (depth > maxDepth) throw tooDeep();
    if (this.#budget-- < 0) {
      throw new Refusal("BAD_FRONT_MATTER", "The front matter's aliases expand too far. Use fewer of them.");
    }
    if (isAlias(node)) {
      if (!this.#anchors.has(node.source)) throw new InvalidNode(node);
      return this.convert(this.#anchors.get(node.source), depth, inSchema);
    }
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return null;
    if (node.anchor) this.#anchors.set(node.anchor, node);
    if (isSeq(node)) return node.items.map((item) => this.convert(item, depth + 1, inSchema));
    return isMap(node) ? this.#object(node, depth, inSchema) : this.#scalar(node, inSchema);
  }

  #object(map: YAMLMap, depth: number, inSchema: boolean): Record<string, unknown> {
    const entries = new Map<string, unknown>();
    for (const pair of map.items) {
      // Text such as {{name}} parses as a map whose key is a map.
      if (!isScalar(pair.key)) throw new InvalidNode(map);
      const key = String(this.convert(pair.key, depth + 1, false));
      if (entries.has(key)) throw new InvalidNode(pair.key);
      entries.set(key, this.convert(pair.value, depth + 1, inSchema || (depth === 0 && key === "settings")));
    }
    entries.delete("__proto__");
    return Object.fromEntries(entries);
  }

  /** A number or a boolean that would print otherwise than it was typed (007, 4.10) stays text. */
  #scalar({ value, source = "" }: Scalar, inSchema: boolean): unknown {
    this.#budget -= source.length;
    if (value === null) return null;
    if (typeof value === "boolean" || (typeof value === "number" && Number.isFinite(value))) {
      // In a JSON Schema, `maximum: 1.0` has to be a number.
      if (inSchema || String(value) === source) return value;
    }
    return restoreHashSigns(source);
  }
}
