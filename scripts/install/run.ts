import { execFile, type ExecFileOptions } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { root } from "../pack/workspace.js";

const PATIENCE_MS = 20 * 60_000;

/** The variables of a user who has no checkout. */
export function userEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !/^(REINS_|NODE_PATH$|NODE_ENV$)/.test(name));
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const PATH = folders.filter((folder) => !folder.startsWith(root + path.sep)).join(path.delimiter);
  return { ...Object.fromEntries(kept), PATH };
}

/** Resolves with the command's stdout. If it fails, rejects with all that it printed. */
export async function run([file = "", ...args]: string[], options: ExecFileOptions = {}): Promise<string> {
  try {
    const defaults = { env: userEnvironment(), timeout: PATIENCE_MS, maxBuffer: Infinity };
    return (await promisify(execFile)(file, args, { ...defaults, ...options, encoding: "utf8" })).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout?: string };
    throw new Error(`${message}\n${stdout ?? ""}`);
  }
}
