import { readdir, realpath, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { explain, toProblem } from "../problems.ts";
import type { Problem } from "../types.ts";
import { byCodeUnit, isInside } from "./paths.ts";

export interface Found {
  /** The catalog folder as it was configured. */
  folder: string;
  /** Relative to the folder, with `/` separators. */
  path: string;
  /** With every link followed. */
  realPath: string;
}

export interface Walk {
  /** The real paths of the catalog folders. */
  roots: string[];
  /** Folder by folder, each in path order. */
  files: Found[];
  problems: Problem[];
}

export interface WalkListener {
  /** Called before the directory is listed. */
  onDirectory?(realPath: string): void;
  /** Called before the link is followed. */
  onLink?(path: string): void;
  /** Called for a file of any name, since a contract may have one. */
  onFile?(realPath: string): void;
}

/** Finds each markdown file once, however many folders and links lead to it. */
export function walkFolders(folders: string[], listener?: WalkListener): Promise<Walk> {
  return new Walker(listener).walk(folders);
}

/** Markdown, and the formats that other tools keep agents in, which are listed so as to say that they aren't read. */
function isCandidate(name: string): boolean {
  return (
    /\.(md|md\.txt|mdc|mdx|markdown|prompty?|(prompt|agent)\.(ya?ml|json)|toml)$/i.test(name) &&
    !name.startsWith("README") &&
    name.toLowerCase() !== "readme.md"
  );
}

/** Kubernetes keeps a mount's versions in `..data` and `..<date>`, and links to them under the real names. */
function isPassedOver(name: string): boolean {
  return name === ".git" || name === "node_modules" || /^\.\.(data|\d{4}_)/.test(name);
}

class Walker {
  readonly #listener: WalkListener | undefined;
  readonly #result: Walk = { roots: [], files: [], problems: [] };
  readonly #seenDirectories = new Set<string>();
  readonly #seenFiles = new Set<string>();
  readonly #links: Found[] = [];

  constructor(listener?: WalkListener) {
    this.#listener = listener;
  }

  async walk(folders: string[]): Promise<Walk> {
    for (const folder of new Set(folders)) await this.#enterRoot(folder);
    // Links come last, so that a file goes by its own name where it has one. The list grows on the way.
    for (const link of this.#links) await this.#follow(link);
    this.#result.files.sort(
      (a, b) => folders.indexOf(a.folder) - folders.indexOf(b.folder) || byCodeUnit(a.path, b.path),
    );
    return this.#result;
  }

  async #enterRoot(folder: string): Promise<void> {
    try {
      const realPath = await realpath(resolve(folder));
      this.#result.roots.push(realPath);
      await this.#enter({ folder, path: "", realPath });
    } catch (error) {
      this.#report(folder, "", error);
    }
  }

  async #enter({ folder, path, realPath }: Found): Promise<void> {
    if (this.#seenDirectories.has(realPath)) return;
    this.#seenDirectories.add(realPath);
    this.#listener?.onDirectory?.(realPath);
    const entries = await readdir(realPath, { withFileTypes: true }).catch((error: unknown) => {
      this.#report(folder, path, error);
      return [];
    });
    for (const entry of entries.sort((a, b) => byCodeUnit(a.name, b.name))) {
      const { name } = entry;
      if (isPassedOver(name)) continue;
      const child = { folder, path: path ? `${path}/${name}` : name, realPath: join(realPath, name) };
      if (entry.isSymbolicLink()) this.#links.push(child);
      else if (entry.isDirectory()) await this.#enter(child);
      else this.#add(child);
    }
  }

  async #follow(link: Found): Promise<void> {
    this.#listener?.onLink?.(link.realPath);
    try {
      const target = { ...link, realPath: await realpath(link.realPath) };
      // A link to a folder above itself is a loop, and would bring in all of that folder.
      if (isInside(target.realPath, link.realPath)) return;
      if ((await stat(target.realPath)).isDirectory()) await this.#enter(target);
      else this.#add(target);
    } catch {
      // A broken link is listed like a file. Reading it then says what is wrong.
      this.#add(link);
    }
  }

  #add(file: Found): void {
    this.#listener?.onFile?.(file.realPath);
    if (!isCandidate(basename(file.path)) || this.#seenFiles.has(file.realPath)) return;
    this.#seenFiles.add(file.realPath);
    this.#result.files.push(file);
  }

  #report(folder: string, path: string, error: unknown): void {
    const message = `The folder "${join(folder, path)}" can't be read: ${explain(error)}.`;
    this.#result.problems.push(toProblem({ code: "BAD_FOLDER", message }, path || null));
  }
}
