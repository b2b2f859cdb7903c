import { readYaml, YamlError, type Yaml } from "@reins/text-files/read-yaml";
import { readInput } from "./read-input.ts";
import { toYaml } from "./to-yaml.ts";

export interface ConfigFile {
  document: Record<string, unknown>;
  /** `file:line` for the path of a problem that applyConfig reports. Null where it doesn't point into the file. */
  locationOf: (path: string | null) => string | null;
}

/** In characters. It is more than the server takes in one request, so only a runaway file meets it. */
const MAX_ALIAS_GROWTH = 32 * 1024 * 1024;

const HEADER = "# Reins configuration. Compare it with `reins diff`, and store it with `reins apply`.\n";

export function toConfigYaml(document: object): string {
  return HEADER + toYaml(document);
}

/** Reads YAML, and so JSON too. */
export async function readConfigFile(file: string): Promise<ConfigFile> {
  const { name, text } = await readInput(file);
  const { value, lineOf } = parse(text, name);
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
  return ["instructions", "description", "name", "title", "text"].includes(path.at(-1) ?? "");
}

function parse(text: string, name: string): Yaml {
  try {
    return readYaml(text, { maxSize: text.length + MAX_ALIAS_GROWTH, isProse });
  } catch (error) {
    throw error instanceof YamlError ? new Error(`${name}:${error.line}: ${error.message}`) : error;
  }
}
