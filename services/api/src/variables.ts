import { existsSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { parseRange, type AddressRange } from "./core/addresses.ts";
import { quote, StartError } from "./core/errors.ts";
import { parseIssuer, parseRoleMap, parseScopes } from "./modules/sign-in/options.ts";

export interface Variable<Value = unknown> {
  /** What the flag's help calls the value, as in `--host <address>`. */
  valueName: string;
  /** Markdown, for the manual. The flag's help gets it without the markup. */
  meaning: string;
  /** The text that is parsed when the variable is unset. Without one, the variable's value is then null. */
  default?: string;
  /** Markdown that says what happens when a variable with no `default` is unset. */
  whenUnset?: string;
  /** Whether it holds a token, a key or a password, which `reins run` keeps from its program. */
  isSecret: boolean;
  /** Whether it lists paths as PATH does, so that its flag may be repeated. */
  isPathList?: boolean;
  /** Throws a StartError that names the variable if the text is no valid value. */
  parse: (text: string, name: string) => Value;
}

/**
 * The server's variables. `npm run generate` writes the flags of `reins serve` and the table in
 * docs/reference/operating.md from this. A flag is named after its variable: REINS_DATA_DIR is `--data-dir`.
 */
export const VARIABLES = {
  REINS_HOST: {
    valueName: "address",
    meaning: "The address to listen on.",
    default: "127.0.0.1",
    isSecret: false,
    parse: (text) => text,
  },
  REINS_PORT: {
    valueName: "number",
    meaning: "The port to listen on. 0 picks a free one.",
    default: "4000",
    isSecret: false,
    parse: parsePort,
  },
  REINS_PUBLIC_URL: {
    valueName: "url",
    meaning: "Where people open the console, with any path prefix. Sign-in and webhooks link to it.",
    isSecret: false,
    parse: parsePublicUrl,
  },
  REINS_DATA_DIR: {
    valueName: "folder",
    meaning: "Holds the embedded database and the generated token and key.",
    default: ".reins",
    isSecret: false,
    parse: (text) => resolve(text),
  },
  REINS_DATABASE_URL: {
    valueName: "url",
    meaning: "A PostgreSQL to use instead of the embedded database.",
    isSecret: true,
    parse: parseDatabaseUrl,
  },
  REINS_DATABASE_DIRECT_URL: {
    valueName: "url",
    meaning: "The same database without its [pooler](#poolers), for quicker pushes.",
    isSecret: true,
    parse: parseDatabaseUrl,
  },
  REINS_AGENTS: {
    valueName: "folder",
    meaning: "Catalog folders, separated by `:`. Each must exist.",
    whenUnset: "`agents` and `.claude/agents`, if they exist at the start",
    isSecret: false,
    isPathList: true,
    parse: parseFolders,
  },
  REINS_BUILTIN_AGENTS: {
    valueName: "true|false",
    meaning: "Whether to load the seven built-in agents.",
    default: "true",
    isSecret: false,
    parse: parseBoolean,
  },
  REINS_ADMIN_TOKEN: {
    valueName: "token",
    meaning: "A token with the [ADMIN role](access.md).",
    whenUnset: "generated",
    isSecret: true,
    parse: parseHeaderValue,
  },
  REINS_OIDC_ISSUER: {
    valueName: "url",
    meaning: "The OpenID Connect provider through which people [sign in](../guides/sign-in.md).",
    isSecret: false,
    parse: parseIssuer,
  },
  REINS_OIDC_CLIENT_ID: {
    valueName: "id",
    meaning: "Reins's client id at that provider.",
    isSecret: false,
    parse: (text) => text,
  },
  REINS_OIDC_CLIENT_SECRET: {
    valueName: "secret",
    meaning: "Reins's client secret at that provider.",
    isSecret: true,
    parse: (text) => text,
  },
  REINS_OIDC_ROLES: {
    valueName: "map",
    meaning: "Who gets [which role](../guides/sign-in.md#roles), as in `platform=ADMIN,support=EDITOR`.",
    isSecret: false,
    parse: parseRoleMap,
  },
  REINS_OIDC_CLAIM: {
    valueName: "name",
    meaning: "The claim whose values `REINS_OIDC_ROLES` names.",
    default: "groups",
    isSecret: false,
    parse: (text) => text,
  },
  REINS_OIDC_SCOPES: {
    valueName: "names",
    meaning: "The scopes to ask the provider for.",
    whenUnset: "`openid profile email`, and the claim's if there is one",
    isSecret: false,
    parse: parseScopes,
  },
  REINS_SECRET_KEY: {
    valueName: "keys",
    meaning: "Encrypts secrets. Of several, separated by commas, the first encrypts.",
    whenUnset: "generated for the embedded database",
    isSecret: true,
    parse: (text) => splitList(text),
  },
  REINS_CORS_ORIGINS: {
    valueName: "origins",
    meaning: "Origins whose pages may call the API, separated by commas.",
    whenUnset: "any",
    isSecret: false,
    parse: parseOrigins,
  },
  REINS_WEBHOOK_ALLOW: {
    valueName: "ranges",
    meaning:
      "Private addresses and ranges that [webhooks](../guides/webhooks.md#addresses) may reach, separated by commas.",
    isSecret: false,
    parse: parseRanges,
  },
  REINS_MODELS: {
    valueName: "names",
    meaning: "The models that menus offer, separated by commas.",
    default: "opus,sonnet,haiku",
    isSecret: false,
    parse: (text) => splitList(text),
  },
  REINS_LITELLM_URL: {
    valueName: "url",
    meaning: "A LiteLLM proxy to take the [models](../guides/models.md) from.",
    isSecret: false,
    parse: parseLiteLlmUrl,
  },
  REINS_LITELLM_KEY: {
    valueName: "key",
    meaning: "The key for the LiteLLM proxy.",
    isSecret: true,
    parse: parseHeaderValue,
  },
  REINS_BUDGET_MB: {
    valueName: "n",
    meaning: "The memory that all callers together may [hold](api.md#the-budget).",
    whenUnset: "half of Node.js's heap",
    isSecret: false,
    parse: parseMebibytes,
  },
  REINS_PROJECT_BUDGET_MB: {
    valueName: "n",
    meaning: "The memory that the tokens limited to one project may hold together.",
    default: "96",
    isSecret: false,
    parse: parseMebibytes,
  },
  REINS_TOKEN_BUDGET_MB: {
    valueName: "n",
    meaning: "The memory that one token limited to projects may hold.",
    default: "48",
    isSecret: false,
    parse: parseMebibytes,
  },
  REINS_TIME_SHARE_PERCENT: {
    valueName: "n",
    meaning: "The share of the server's time for one project's slow requests.",
    default: "15",
    isSecret: false,
    parse: parsePercent,
  },
  REINS_PROJECT_QUOTA_MB: {
    valueName: "n",
    meaning: "What the tokens limited to a project may [store in it](access.md#storage-quotas).",
    default: "256",
    isSecret: false,
    parse: parseMebibytes,
  },
  REINS_RUN_RETENTION_DAYS: {
    valueName: "n",
    meaning:
      "Deletes runs that ended more than [so many days ago](../guides/erasing.md#keep-less-in-the-first-place). Unset, runs are kept.",
    isSecret: false,
    parse: parseDays,
  },
  REINS_MAX_OFFLINE_SECONDS: {
    valueName: "n",
    meaning: "How long to serve from memory [without the database](#outages).",
    default: "300",
    isSecret: false,
    parse: parseSeconds,
  },
  REINS_SHUTDOWN_DELAY_SECONDS: {
    valueName: "n",
    meaning: "How long to go on serving after a [stop signal](#stopping).",
    default: "0",
    isSecret: false,
    parse: parseSeconds,
  },
} satisfies Record<`REINS_${string}`, Variable>;

const MAX_SECONDS = 86_400;

/** Trims the items, and drops those that are blank or repeated. */
function splitList(text: string, separator = ","): string[] {
  return [...new Set(text.split(separator).map((item) => item.trim()))].filter((item) => item !== "");
}

function parsePort(text: string, name: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new StartError(`${name} is ${quote(text)}. It must be a number from 0 to 65535.`);
}

function parseSeconds(text: string, name: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_SECONDS) return Number(text);
  throw new StartError(`${name} is ${quote(text)}. It must be a whole number from 0 to ${MAX_SECONDS}.`);
}

function parseDays(text: string, name: string): number {
  if (/^[1-9]\d{0,4}$/.test(text)) return Number(text);
  throw new StartError(
    `${name} is ${quote(text)}. It must be a whole number of days, and at least 1. Leave it unset to keep every run.`,
  );
}

/** Returns bytes. */
function parseMebibytes(text: string, name: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text) * 1024 * 1024;
  throw new StartError(`${name} is ${quote(text)}. It must be a whole number of MiB, and at least 1.`);
}

/** Returns a fraction. */
function parsePercent(text: string, name: string): number {
  if (/^([1-9]\d?|100)$/.test(text)) return Number(text) / 100;
  throw new StartError(`${name} is ${quote(text)}. It must be a whole number from 1 to 100.`);
}

function parseBoolean(text: string, name: string): boolean {
  if (/^(true|1|yes|on)$/i.test(text)) return true;
  if (/^(false|0|no|off)$/i.test(text)) return false;
  throw new StartError(`${name} is ${quote(text)}. It must be true or false.`);
}

function parseDatabaseUrl(text: string, name: string): string {
  // pg accepts a URL with no host, for a Unix socket. The URL class doesn't, so the check supplies one.
  if (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text.replace("@/", "@localhost/"))) return text;
  // The message leaves the value out, since it may hold a password.
  throw new StartError(
    `${name} must look like postgres://user:password@host:5432/database, with any of # / ? in the password percent-encoded.`,
  );
}

/** Ends it with a slash, so that a relative address keeps the path prefix. */
function parsePublicUrl(text: string, name: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) {
    return url.href.replace(/\/*$/, "/");
  }
  // The message leaves the value out, since it may hold a password.
  throw new StartError(
    `${name} must look like https://reins.example.com or https://example.com/reins, with no password, "?" or "#".`,
  );
}

function parseFolders(text: string, name: string): string[] {
  const folders = splitList(text, delimiter);
  for (const folder of folders) {
    // Starting without a mistyped folder would mark all its agents as removed.
    if (!existsSync(folder) || !statSync(folder).isDirectory()) {
      throw new StartError(
        `${name} names ${quote(folder)}, but there is no folder at ${resolve(folder)}. Separate several folders with "${delimiter}".`,
      );
    }
  }
  return folders;
}

function parseHeaderValue(text: string, name: string): string {
  if (/^[\x20-\x7e]+$/.test(text)) return text;
  throw new StartError(
    `${name} may hold only printable ASCII characters, since it travels in an HTTP header.`,
  );
}

function parseLiteLlmUrl(text: string, name: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return text;
  throw new StartError(`${name} must look like http://litellm:4000. Its key goes in REINS_LITELLM_KEY.`);
}

/** Returns null for `*`, which allows any origin. */
function parseOrigins(text: string, name: string): string[] | null {
  const items = splitList(text);
  if (items.includes("*")) return null;
  return items.map((item) => {
    const origin = URL.parse(item)?.origin ?? "null";
    if (origin !== "null" && !origin.includes("*")) return origin;
    throw new StartError(
      `${name} names ${quote(item)}. Give whole origins, such as https://app.example.com.`,
    );
  });
}

function parseRanges(text: string, name: string): AddressRange[] {
  return splitList(text).map((item) => {
    const range = parseRange(item);
    if (range) return range;
    throw new StartError(
      `${name} names ${quote(item)}. Give IP addresses or ranges, and no host names, such as 127.0.0.1,10.0.0.0/8.`,
    );
  });
}
