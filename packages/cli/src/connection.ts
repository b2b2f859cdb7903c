import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Option } from "commander";

export interface ConnectionFlags {
  url?: string;
  token?: string;
  dataDir?: string;
}

export function connectionOptions(): Option[] {
  return [
    new Option("--url <url>", "the server (http://127.0.0.1:4000)").env("REINS_URL"),
    new Option("--token <token>", "a bearer token (else REINS_ADMIN_TOKEN)").env("REINS_TOKEN"),
    new Option("--data-dir <folder>", "where a local server keeps its token (.reins)").env("REINS_DATA_DIR"),
  ].map((option) => option.helpGroup("Server:"));
}

/** A blank value counts as unset, as it does for the server. */
export function findServer(flags: ConnectionFlags, env: NodeJS.ProcessEnv): { url: string; token: string } {
  const url = flags.url?.trim() || `http://127.0.0.1:${env.REINS_PORT?.trim() || 4000}`;
  const address = URL.parse(url);
  if (!address || !/^https?:$/.test(address.protocol)) {
    throw new Error("The server's URL must look like https://reins.example.com. Check --url or REINS_URL.");
  }
  const token =
    flags.token?.trim() ||
    env.REINS_ADMIN_TOKEN?.trim() ||
    // The token that a server on this machine generated is never sent to another machine.
    (isLoopback(address) && savedToken(flags.dataDir?.trim() || ".reins"));
  if (token) return { url, token };
  throw new Error(`There is no token for ${address.origin}. Set REINS_TOKEN, or pass --token.`);
}

function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

function savedToken(dataDir: string): string | null {
  try {
    return readFileSync(resolve(dataDir, "admin-token"), "utf8").trim();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return null;
    throw error;
  }
}
