import { existsSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import type { CatalogOptions } from "@reins/agent-defs";
import { quote, StartError } from "./core/errors.ts";

export interface ServerOptions {
  host: string;
  port: number;
  dataDir: string;
  databaseUrl: string | null;
  maxOfflineSeconds: number;
  shutdownDelaySeconds: number;
  catalog: CatalogOptions;
  adminToken: string | null;
  /** Null allows any. */
  corsOrigins: string[] | null;
  models: { names: string[]; liteLlm: { url: string; key: string | null } | null };
  /** The first encrypts. */
  secretKeys: string[];
}

const DEFAULT_FOLDERS = ["agents", ".claude/agents"];
const DAY_SECONDS = 86_400;

/** A blank variable counts as unset, which is how compose files and CI pass on one that is missing. */
export function readEnvironment(env: NodeJS.ProcessEnv): ServerOptions {
  const read = (name: string): string | null => env[name]?.trim() || null;
  const headerToken = (name: string): string | null => checkedToken(name, read(name));
  const seconds = (name: string, usual: string): number => checkedSeconds(name, read(name) ?? usual);
  return {
    host: read("REINS_HOST") ?? "127.0.0.1",
    port: port(read("REINS_PORT") ?? "4000"),
    dataDir: resolve(read("REINS_DATA_DIR") ?? ".reins"),
    databaseUrl: databaseUrl(read("REINS_DATABASE_URL")),
    maxOfflineSeconds: seconds("REINS_MAX_OFFLINE_SECONDS", "300"),
    shutdownDelaySeconds: seconds("REINS_SHUTDOWN_DELAY_SECONDS", "0"),
    catalog: {
      folders: folders(read("REINS_AGENTS")),
      builtIns: builtIns(read("REINS_BUILTIN_AGENTS") ?? "true"),
    },
    adminToken: headerToken("REINS_ADMIN_TOKEN"),
    corsOrigins: origins(read("REINS_CORS_ORIGINS") ?? "*"),
    models: {
      names: split(read("REINS_MODELS") ?? "opus,sonnet,haiku", ","),
      liteLlm: liteLlm(read("REINS_LITELLM_URL"), headerToken("REINS_LITELLM_KEY")),
    },
    secretKeys: split(read("REINS_SECRET_KEY") ?? "", ","),
  };
}

function split(text: string, separator: string): string[] {
  return [...new Set(text.split(separator).map((item) => item.trim()))].filter((item) => item !== "");
}

function port(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new StartError(`REINS_PORT is ${quote(text)}. It must be a number from 0 to 65535.`);
}

function checkedSeconds(name: string, text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= DAY_SECONDS) return Number(text);
  throw new StartError(`${name} is ${quote(text)}. It must be a whole number from 0 to ${DAY_SECONDS}.`);
}

function databaseUrl(text: string | null): string | null {
  // pg also reads a URL with no host, as used with a Unix socket.
  if (text === null || (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text.replace("@/", "@localhost/"))))
    return text;
  // Not quoted, since it may hold a password.
  throw new StartError(
    "REINS_DATABASE_URL must look like postgres://user:password@host:5432/database, with any of # / ? in the password percent-encoded.",
  );
}

function folders(text: string | null): string[] {
  if (text === null) return DEFAULT_FOLDERS.filter((folder) => existsSync(folder));
  const named = split(text, delimiter);
  for (const folder of named) {
    // Going on without it would mark all its agents as removed, over a typing error.
    if (!existsSync(folder) || !statSync(folder).isDirectory()) {
      throw new StartError(
        `REINS_AGENTS names ${quote(folder)}, but there is no folder at ${resolve(folder)}. Separate several folders with "${delimiter}".`,
      );
    }
  }
  return named;
}

function builtIns(text: string): boolean {
  if (/^(true|1|yes|on)$/i.test(text)) return true;
  if (/^(false|0|no|off)$/i.test(text)) return false;
  throw new StartError(`REINS_BUILTIN_AGENTS is ${quote(text)}. It must be true or false.`);
}

function checkedToken(name: string, text: string | null): string | null {
  if (text === null || /^[\x20-\x7e]+$/.test(text)) return text;
  throw new StartError(
    `${name} may hold only printable ASCII characters, since it travels in an HTTP header.`,
  );
}

function liteLlm(url: string | null, key: string | null): ServerOptions["models"]["liteLlm"] {
  if (url === null) return null;
  const parsed = URL.parse(url);
  if (/^https?:$/.test(parsed?.protocol ?? "") && !parsed?.username && !parsed?.password) return { url, key };
  throw new StartError(
    "REINS_LITELLM_URL must look like http://litellm:4000. Its key goes in REINS_LITELLM_KEY.",
  );
}

function origins(text: string): string[] | null {
  const named = split(text, ",");
  if (named.includes("*")) return null;
  return named.map((item) => {
    const origin = URL.parse(item)?.origin ?? "null";
    if (origin !== "null" && !origin.includes("*")) return origin;
    throw new StartError(
      `REINS_CORS_ORIGINS names ${quote(item)}. Give whole origins, such as https://app.example.com.`,
    );
  });
}
