import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { readText } from "@reins/text-files/read-text";
import { readYaml, YamlError, type Yaml } from "@reins/text-files/read-yaml";
import { Document, visit } from "yaml";

export interface ConfigFile {
  document: Record<string, unknown>;
  /** `file:line` for the path of a problem that applyConfig reports. Null where it doesn't point into the file. */
  locationOf: (path: string | null) => string | null;
}

/** In characters. It is more than the server takes in one request, so only a runaway file meets it. */
const MAX_ALIAS_GROWTH = 32 * 1024 * 1024;

const HEADER = "# Reins configuration. Compare it with `reins diff`, and store it with `reins apply`.\n";

/** No line is folded, so that an edit changes only its own. Words such as `no` are quoted for older parsers. */
export function toYaml(document: object): string {
  const yaml = new Document(document, { compat: "yaml-1.1", aliasDuplicateObjects: false });
  // The library loses spaces from blank text in a block, and from quoted text that it spreads over lines.
  visit(yaml, {
    Scalar(_key, scalar) {
      if (typeof scalar.value !== "string") return;
      // Without quotes, a no-break space or a merge key would be read as a slip or as syntax.
      if (scalar.value.trim() === "" || /^<<$|^[^\n]*\u00a0[^\n]*$/.test(scalar.value))
        scalar.type = "QUOTE_DOUBLE";
    },
  });
  return HEADER + yaml.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

/** Reads YAML, and so JSON too. */
export async function readConfigFile(file: string): Promise<ConfigFile> {
  const name = file === "-" ? "<stdin>" : file;
  const { value, lineOf } = parse(readText(await readBytes(file, name), { name }), name);
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new Error(`${name} holds no configuration. Start from what reins export writes.`);
  return {
    document: value as Record<string, unknown>,
    locationOf(path) {
      const [, root, ...names] =
        path?.split("/").map((it) => it.replaceAll("~1", "/").replaceAll("~0", "~")) ?? [];
      if (root !== "document") return null;
      return names.length === 0 ? name : `${name}:${lineOf(names)}`;
    },
  };
}

function isProse(path: readonly string[]): boolean {
  return ["instructions", "description", "name", "title"].includes(path.at(-1) ?? "");
}

function parse(text: string, name: string): Yaml {
  try {
    return readYaml(text, { maxSize: text.length + MAX_ALIAS_GROWTH, isProse });
  } catch (error) {
    throw error instanceof YamlError ? new Error(`${name}:${error.line}: ${error.message}`) : error;
  }
}

function readBytes(file: string, name: string): Promise<Buffer> {
  return (file === "-" ? buffer(process.stdin) : readFile(file)).catch((error: NodeJS.ErrnoException) => {
    throw new Error(
      error.code === "ENOENT" ? `There is no file ${name}.` : `${name} can't be read: ${error.message}`,
    );
  });
}
