import { existsSync } from "node:fs";
import path from "node:path";

export const repositoryRoot = path.resolve(import.meta.dirname, "../../..");

const sharedRoot = path.resolve(repositoryRoot, "../shared");

/** Whether the optional `shared` folder of reference data lies beside the repository. */
export const hasShared: boolean = existsSync(sharedRoot);

export function sharedPath(relative: string): string {
  return path.join(sharedRoot, relative);
}
