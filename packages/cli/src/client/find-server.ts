import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { ConnectionFlags } from "../options/connection.ts";

/** The server's URL and the token to send it. A blank flag or variable counts as unset, as in the server. */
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
