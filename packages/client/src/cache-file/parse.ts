import { ReinsError } from "../errors.ts";
import type { ConfigFieldsFragment } from "../generated/operations.ts";
import { FORMAT, type CacheDocument } from "./format.ts";

/** Gives the path of the first part that doesn't fit, or undefined. */
type Check = (value: unknown) => string | undefined;

function is(test: (value: unknown) => boolean): Check {
  return (value) => (test(value) ? undefined : "");
}

function orNull(check: Check): Check {
  return (value) => (value === null ? undefined : check(value));
}

function optional(check: Check): Check {
  return (value) => (value === undefined ? undefined : check(value));
}

function shape(checks: Record<string, Check>): Check {
  return (value) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return "";
    for (const [name, check] of Object.entries(checks)) {
      const fault = check((value as Record<string, unknown>)[name]);
      if (fault !== undefined) return `/${name}${fault}`;
    }
    return undefined;
  };
}

function listOf(check: Check): Check {
  return (value) => {
    if (!Array.isArray(value)) return "";
    const index = value.findIndex((item) => check(item) !== undefined);
    return index === -1 ? undefined : `/${index}${check(value[index])}`;
  };
}

const text = is((value) => typeof value === "string");
const flag = is((value) => typeof value === "boolean");
const number = is((value) => typeof value === "number");
const object = shape({});
const texts = listOf(text);

const config = shape({
  templateHash: text,
  enabled: flag,
  revision: number,
  agent: orNull(shape({ blueprintKey: text, blueprintVersion: text, name: text })),
  model: orNull(text),
  fallbackModels: texts,
  parameters: object,
  promptParts: listOf(shape({ text, layer: shape({ kind: text }) })),
  messages: listOf(shape({ role: is((role) => role === "USER" || role === "ASSISTANT"), content: text })),
  variables: texts,
  outputSchema: orNull(object),
  tools: orNull(texts),
  disallowedTools: texts,
  permissionMode: orNull(text),
  needsHooks: flag,
  values: object,
  workingDir: orNull(text),
  commitType: orNull(text),
  problems: listOf(shape({ severity: text, code: text, message: text, path: orNull(text) })),
} satisfies Record<keyof ConfigFieldsFragment, Check>);

const trial = optional(shape({ proposal: is(Number.isInteger), percent: number, config }));

const document = shape({
  url: text,
  agents: listOf(shape({ key: text, definitionHash: text, version: text, savedAt: text })),
  configs: listOf(shape({ scope: object, savedAt: text, config, trial })),
});

/** Throws `BAD_CACHE_FILE` for anything but a cache file of this server. An empty text has no entries. */
export function parseCacheFile(content: string, file: string, url: string): Partial<CacheDocument> {
  if (content === "") return {};
  let parsed: unknown;
  try {
    parsed = JSON.parse(content);
  } catch {
    // The parser's message quotes the text, and a wrong path may have led to a file of secrets.
    throw badCacheFile(file, "is damaged, or is no cache file: it isn't JSON");
  }
  const format = (parsed as { reinsCache?: unknown } | null)?.reinsCache;
  if (typeof format !== "number") throw badCacheFile(file, "holds something other than a cache of Reins");
  if (format !== FORMAT)
    throw badCacheFile(file, `has format ${format}, and this client reads format ${FORMAT}`);
  const fault = document(parsed);
  if (fault !== undefined) throw badCacheFile(file, `is damaged at ${fault}`);
  const saved = parsed as CacheDocument;
  if (saved.url !== url) throw badCacheFile(file, `is for ${saved.url}, and not for ${url}`);
  return saved;
}

export function badCacheFile(file: string, complaint: string): ReinsError {
  return new ReinsError(
    "BAD_CACHE_FILE",
    `The cache file ${file} ${complaint}. It is left as it is, and not used. Name another file, or delete this one if nothing needs it.`,
  );
}
