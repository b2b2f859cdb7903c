import { cached } from "../cached.ts";
import { getOwn, isArray, isObject, type JsonObject } from "../json.ts";
import type { Pattern } from "../patterns/matcher.ts";
import { childPointer } from "../pointer.ts";
import type { SettingsSchema } from "../types.ts";
import type { SchemaNode } from "./node.ts";
import { createResolver, type Resolver } from "./references.ts";
import { isSchema, subschemas, type Located } from "./subschemas.ts";

export interface SchemaGraph {
  root: SchemaNode;
  /** Every subschema, used or not. */
  nodes: SchemaNode[];
  /** Each distinct pattern, with the first place that has it. */
  patterns: Map<string, Pattern & { pointer: string }>;
  brokenReferences: { pointer: string; reason: "remote" | "dangling" }[];
}

export const graphOf = cached((schema: SettingsSchema): SchemaGraph => new GraphBuilder(schema));

class GraphBuilder implements SchemaGraph {
  readonly root: SchemaNode;
  readonly nodes: SchemaNode[] = [];
  readonly patterns: SchemaGraph["patterns"] = new Map();
  readonly brokenReferences: SchemaGraph["brokenReferences"] = [];
  readonly #bySchema = new Map<JsonObject, SchemaNode>();
  readonly #resolve: Resolver;

  constructor(schema: SettingsSchema) {
    this.#resolve = createResolver(schema);
    this.root = this.#nodeFor({ schema, pointer: "" });
    // Linking appends the nodes that it meets, so a long chain of references needs no deep stack.
    for (const node of this.nodes) {
      this.#linkParts(node);
      this.#linkChoices(node);
      this.#linkProperties(node);
      this.#linkItems(node);
      for (const child of subschemas({ schema: node.keywords, pointer: node.pointer })) this.#nodeFor(child);
    }
  }

  #nodeFor({ schema, pointer }: Located): SchemaNode {
    const keywords = isObject(schema) ? schema : {};
    const known = this.#bySchema.get(keywords);
    if (known) return known;
    const node: SchemaNode = {
      keywords,
      pointer,
      never: schema === false,
      parts: [],
      choices: [],
      properties: new Map(),
      patternProperties: [],
      required: strings(keywords.required),
      dependentRequired: [],
      prefixItems: [],
    };
    this.#bySchema.set(keywords, node);
    this.nodes.push(node);
    return node;
  }

  #linkParts(node: SchemaNode): void {
    for (const keyword of ["$ref", "$dynamicRef"]) {
      const reference = node.keywords[keyword];
      if (typeof reference !== "string") continue;
      const target = this.#resolve(reference, node.keywords);
      if (typeof target !== "string") node.parts.push(this.#nodeFor(target));
      else this.brokenReferences.push({ pointer: childPointer(node.pointer, keyword), reason: target });
    }
    node.parts = node.parts.concat(this.#list(node, "allOf"));
    node.not = this.#one(node, "not");
    const { pattern } = node.keywords;
    if (typeof pattern === "string") node.pattern = this.#pattern(pattern, `${node.pointer}/pattern`);
  }

  #linkChoices(node: SchemaNode): void {
    const named = getOwn(node.keywords.discriminator, "propertyName");
    for (const kind of ["oneOf", "anyOf"] as const) {
      const branches = this.#list(node, kind);
      const discriminator = typeof named === "string" ? named : undefined;
      if (branches.length > 0) node.choices.push({ kind, branches, discriminator });
    }
    const test = this.#one(node, "if");
    if (test) {
      const [whenTrue, whenFalse] = [this.#one(node, "then"), this.#one(node, "else")];
      const branches = [whenTrue, whenFalse].filter((branch) => branch !== undefined);
      node.choices.push({ kind: "if", test, branches, whenTrue, whenFalse });
    }
    for (const keyword of ["dependentSchemas", "dependentRequired", "dependencies"]) {
      for (const [key, branch] of this.#named(node, keyword)) {
        node.choices.push({ kind: "dependency", key, branches: [branch] });
      }
      for (const [key, required] of Object.entries(node.keywords[keyword] ?? {})) {
        if (isArray(required)) node.dependentRequired.push({ key, required: strings(required) });
      }
    }
  }

  #linkProperties(node: SchemaNode): void {
    node.properties = new Map(this.#named(node, "properties"));
    node.patternProperties = this.#named(node, "patternProperties").map(([source, child]) => ({
      pattern: this.#pattern(source, child.pointer),
      node: child,
    }));
    node.additionalProperties = this.#one(node, "additionalProperties");
    node.unevaluatedProperties = this.#one(node, "unevaluatedProperties");
    node.propertyNames = this.#one(node, "propertyNames");
  }

  #linkItems(node: SchemaNode): void {
    const draft7Tuple = isArray(node.keywords.items);
    node.prefixItems = this.#list(node, draft7Tuple ? "items" : "prefixItems");
    node.items = this.#one(node, draft7Tuple ? "additionalItems" : "items");
    node.unevaluatedItems = this.#one(node, "unevaluatedItems");
    node.contains = this.#one(node, "contains");
  }

  #one(node: SchemaNode, keyword: string): SchemaNode | undefined {
    const schema = node.keywords[keyword];
    return isSchema(schema) ? this.#nodeFor({ schema, pointer: `${node.pointer}/${keyword}` }) : undefined;
  }

  #list(node: SchemaNode, keyword: string): SchemaNode[] {
    return isArray(node.keywords[keyword]) ? this.#named(node, keyword).map(([, child]) => child) : [];
  }

  #named(node: SchemaNode, keyword: string): [string, SchemaNode][] {
    return Object.entries(node.keywords[keyword] ?? {}).flatMap(([key, schema]): [string, SchemaNode][] =>
      isSchema(schema)
        ? [[key, this.#nodeFor({ schema, pointer: childPointer(`${node.pointer}/${keyword}`, key) })]]
        : [],
    );
  }

  #pattern(source: string, pointer: string): Pattern {
    const pattern = this.patterns.get(source) ?? { source, pointer };
    this.patterns.set(source, pattern);
    return pattern;
  }
}

function strings(list: unknown): string[] {
  return isArray(list) ? list.filter((item) => typeof item === "string") : [];
}
