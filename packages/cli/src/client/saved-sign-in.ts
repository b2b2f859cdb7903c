// What `reins login` keeps: a file for each server, so that two commands never write the same one by accident.
import { hash } from "node:crypto";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { toGraphqlUrl } from "@reins/client/internal";

export interface SavedSignIn {
  token: string;
  expiresAt: string;
}

/** The port and the path prefix count too, since another server may be behind each. */
function fileFor(url: string, env: NodeJS.ProcessEnv): string {
  const config = env.XDG_CONFIG_HOME || join(homedir(), ".config");
  return join(config, "reins", "sign-ins", `${hash("sha256", toGraphqlUrl(url)).slice(0, 32)}.json`);
}

/** A file that can't be read counts as none: a command in a container may have no home folder at all. */
export function readSignIn(url: string, env: NodeJS.ProcessEnv): SavedSignIn | null {
  try {
    const { token, expiresAt } = JSON.parse(readFileSync(fileFor(url, env), "utf8")) as Record<
      string,
      unknown
    >;
    return typeof token === "string" && typeof expiresAt === "string" ? { token, expiresAt } : null;
  } catch {
    return null;
  }
}

export function saveSignIn(url: string, env: NodeJS.ProcessEnv, { token, expiresAt }: SavedSignIn): void {
  const file = fileFor(url, env);
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  chmodSync(dirname(file), 0o700);
  // A file that is there would keep its rights, and others may hold it open.
  removeSignIn(url, env);
  const text = JSON.stringify({ url: toGraphqlUrl(url), token, expiresAt });
  writeFileSync(file, `${text}\n`, { flag: "wx", mode: 0o600 });
}

export function removeSignIn(url: string, env: NodeJS.ProcessEnv): void {
  rmSync(fileFor(url, env), { force: true });
}
