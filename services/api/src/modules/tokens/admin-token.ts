import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newTokenSecret } from "./token-secret.ts";

export interface AdminToken {
  secret: string;
  /** Where it is kept, or null when it was given in the environment. */
  file: string | null;
  /** Made just now, and not yet saved. */
  isNew: boolean;
}

export function findAdminToken(configured: string | null, dataDir: string): AdminToken {
  if (configured) return { secret: configured, file: null, isNew: false };
  const file = join(dataDir, "admin-token");
  const saved = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  return { secret: saved || newTokenSecret(), file, isNew: !saved };
}

/** Called once the start has worked, so that the start that saves a token is the one that shows it. */
export function saveAdminToken({ secret, file, isNew }: AdminToken, dataDir: string): void {
  if (!isNew || !file) return;
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  writeFileSync(file, `${secret}\n`, { mode: 0o600, flush: true });
}
