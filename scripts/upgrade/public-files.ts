import { readdirSync } from "node:fs";
import path from "node:path";
import { hasShared, sharedPath } from "@reins/testkit";

/** The catalogs of public agent files in the reference data, where there is any. */
export function publicCatalogs(): string[] {
  if (!hasShared) return [];
  const folder = sharedPath("data/agent-files/public");
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => path.join(folder, name));
}
