import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../pack/workspace.js";

/** Every page under docs/, by its path from the repository's root. */
export const DOCS = readdirSync(path.join(root, "docs"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".md"))
  .map((file) => `docs/${file}`);

export const PAGES = ["README.md", "examples/README.md", ...DOCS];

export function readPage(page: string): string {
  return readFileSync(path.join(root, page), "utf8");
}
