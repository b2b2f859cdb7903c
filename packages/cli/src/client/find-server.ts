import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { toGraphqlUrl } from "@reins/client/internal";
import type { ConnectionFlags } from "../options/connection.ts";
import { readSignIn } from "./saved-sign-in.ts";

export interface FoundServer {
  url: string;
  token: string;
  /** Set where the token is that of `reins login`. */
  isSignIn?: true;
}

/** The server's URL and the token to send it. A blank flag or variable counts as unset, as in the server. */
export function findServer(flags: ConnectionFlags, env: NodeJS.ProcessEnv): FoundServer {
  const url = findUrl(flags, env);
  const given = flags.token?.trim() || env.REINS_ADMIN_TOKEN?.trim();
  if (given) return { url, token: given };
  // Also one that has expired, or its person would go on as the admin without knowing it.
  const signIn = readSignIn(url, env);
  if (signIn) return { url, token: signIn.token, isSignIn: true };

  const address = new URL(url);
  // The token that a server on this machine generated is never sent to another machine.
  const token = isLoopback(address) && savedToken(flags.dataDir?.trim() || ".reins");
  if (token) return { url, token };
  throw new Error(
    `There is no token for ${rootOf(url).slice(0, -1)}. Set REINS_TOKEN, pass --token, or run reins login.`,
  );
}

export function findUrl(flags: Pick<ConnectionFlags, "url">, env: NodeJS.ProcessEnv): string {
  const url = flags.url?.trim() || `http://127.0.0.1:${env.REINS_PORT?.trim() || 4000}`;
  return readServerUrl(url, "--url or REINS_URL");
}

/** `givenAs` names the flag or the variable. */
export function readServerUrl(url: string, givenAs: string): string {
  if (/^https?:$/.test(URL.parse(url)?.protocol ?? "")) return url;
  throw new Error(`The server's URL must look like https://reins.example.com. Check ${givenAs}.`);
}

/** The server's own address, with a slash at the end and no password. */
export function rootOf(url: string): string {
  return new URL(".", toGraphqlUrl(url)).href;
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
