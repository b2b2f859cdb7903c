import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";

export interface ConfigFile {
  document: Record<string, unknown>;
  /** `file:line` for the path of a problem that applyConfig reports. Null where it doesn't point into the file. */
  placeOf: (path: string | null) => string | null;
}

const HEADER = "# Reins configuration. Compare it with `reins diff`, and store it with `reins apply`.\n";

/** No line is folded, so that an edit changes only its own. Words such as `no` are quoted for older parsers. */
export function toYaml(document: object): string {
  const yaml = new Document(document, { compat: "yaml-1.1", aliasDuplicateObjects: false });
  // The library loses spaces from blank text in a block, and from quoted text that it spreads over lines.
  visit(yaml, {
    Scalar(_key, scalar) {
      if (typeof scalar.value === "string" && scalar.value.trim() === "") scalar.type = "QUOTE_DOUBLE";
    },
  });
  return HEADER + yaml.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

/** Reads YAML, and so JSON too. */
export async function readConfigFile(file: string): Promise<ConfigFile> {
  const name = file === "-" ? "<stdin>" : file;
  const lines = new LineCounter();
  const at = (offset: number): string => `${name}:${lines.linePos(offset).line}`;
  // With stringKeys, a task keyed 007 doesn't become task 7.
  const yaml = parseDocument(await readText(file, name), {
    lineCounter: lines,
    prettyErrors: false,
    stringKeys: true,
    // Checked below, as the library compares each key with every other.
    uniqueKeys: false,
  });

  const [mistake] = [...yaml.errors, ...yaml.warnings];
  if (mistake) {
    const message =
      mistake.code === "MULTIPLE_DOCS"
        ? "A second document starts here. Keep each in a file of its own"
        : mistake.message;
    throw new Error(`${at(mistake.pos[0])}: This isn't valid YAML or JSON. ${message}.`);
  }
  if (!isMap(yaml.contents))
    throw new Error(`${name} holds no configuration. Start from what reins export writes.`);
  visit(yaml, {
    Map(_key, { items }) {
      const seen = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        if (seen.has(key.value))
          throw new Error(
            `${at(key.range?.[0] ?? 0)}: The key ${JSON.stringify(key.value)} is there twice. Remove one.`,
          );
        seen.add(key.value);
      }
    },
    Scalar(_key, { value, range, source }) {
      if (typeof value !== "number" || Number.isFinite(value)) return;
      throw new Error(
        `${at(range?.[0] ?? 0)}: ${source} isn't a number that can be stored. If it is text, put it in quotes.`,
      );
    },
    Alias(_key, alias, ancestors) {
      const target = alias.resolve(yaml);
      if (target && !ancestors.includes(target)) return;
      throw new Error(
        `${at(alias.range?.[0] ?? 0)}: *${alias.source} must refer to an anchor that ends above it. If it is text, put it in quotes.`,
      );
    },
  });

  return {
    document: yaml.toJS() as Record<string, unknown>,
    placeOf(path) {
      const [, root, ...names] =
        path?.split("/").map((it) => it.replaceAll("~1", "/").replaceAll("~0", "~")) ?? [];
      if (root !== "document") return null;
      return names.length === 0 ? name : at(offsetOf(yaml, names));
    },
  };
}

async function readText(file: string, name: string): Promise<string> {
  const bytes = await (file === "-" ? buffer(process.stdin) : readFile(file)).catch(
    (error: NodeJS.ErrnoException) => {
      throw new Error(
        error.code === "ENOENT" ? `There is no file ${name}.` : `${name} can't be read: ${error.message}`,
      );
    },
  );
  // Windows PowerShell's `>` writes UTF-16.
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new Error(`${name} isn't UTF-8 text. Save it as UTF-8.`);
  }
}

/** Of the last key or item on the way that the file has. */
function offsetOf(yaml: Document, names: string[]): number {
  let node: unknown = yaml.contents;
  let offset = 0;
  for (const name of names) {
    if (isAlias(node)) node = node.resolve(yaml);
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === name) : undefined;
    const start: unknown = pair?.key ?? (isSeq(node) ? node.items[Number(name)] : undefined);
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : start;
  }
  return offset;
}
