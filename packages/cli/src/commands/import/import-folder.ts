import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { textHash } from "@reins/prompt/hash";
import { z } from "zod";
import { Slugs } from "./names.ts";

const RECORD_FILE = ".reins-import.json";

const Slug = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*(\/[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*)*$/u);
const ImportRecord = z.object({
  agents: z.record(z.string(), Slug),
  snippets: z.record(z.string(), Slug),
  /** The hash of each file as an import wrote it, by which a person's edit is noticed. */
  files: z.record(z.string(), z.string()),
});

/** `edited` is a file that only a person has changed, and `conflict` one whose source has changed too. */
export type FileOutcome = "added" | "updated" | "unchanged" | "edited" | "conflict";

/** The folder that an import writes to, with what earlier imports wrote there. */
export class ImportFolder {
  readonly agentSlugs: Slugs;
  readonly snippetSlugs: Slugs;
  readonly #folder: string;
  readonly #hashes: Map<string, string>;

  private constructor(folder: string, record: z.infer<typeof ImportRecord>) {
    this.#folder = folder;
    this.agentSlugs = new Slugs(record.agents);
    this.snippetSlugs = new Slugs(record.snippets);
    this.#hashes = new Map(Object.entries(record.files));
  }

  static async open(folder: string): Promise<ImportFolder> {
    const path = join(folder, RECORD_FILE);
    const text = await readIfThere(path);
    if (text === null) return new ImportFolder(folder, { agents: {}, snippets: {}, files: {} });
    try {
      return new ImportFolder(folder, ImportRecord.parse(JSON.parse(text)));
    } catch {
      throw new Error(
        `${path} is damaged. Restore it, or delete it: files that differ then count as edited.`,
      );
    }
  }

  /** Writes each file that no person has changed. Resolves to the outcomes by path. */
  async write(
    files: Map<string, string>,
    { overwrite, dryRun }: { overwrite?: boolean; dryRun?: boolean },
  ): Promise<Map<string, FileOutcome>> {
    const outcomes = new Map<string, FileOutcome>();
    for (const [path, text] of files) outcomes.set(path, await this.#outcomeOf(path, text, overwrite));
    if (dryRun) return outcomes;
    try {
      for (const [path, text] of files) {
        const outcome = outcomes.get(path);
        if (outcome === "added" || outcome === "updated") await this.#replace(path, text);
        if (outcome !== "conflict") this.#hashes.set(path, hashOf(text));
      }
    } finally {
      const record = {
        agents: this.agentSlugs,
        snippets: this.snippetSlugs,
        files: Object.fromEntries(this.#hashes),
      };
      await this.#replace(RECORD_FILE, `${JSON.stringify(record, null, 2)}\n`);
    }
    return outcomes;
  }

  /** The files of earlier imports that are still there, and aren't among these. */
  async leftOver(files: Map<string, string>): Promise<string[]> {
    const paths: string[] = [];
    for (const path of this.#hashes.keys()) {
      if (!files.has(path) && (await readIfThere(join(this.#folder, path))) !== null) paths.push(path);
    }
    return paths;
  }

  async #outcomeOf(path: string, text: string, overwrite = false): Promise<FileOutcome> {
    const present = await readIfThere(join(this.#folder, path));
    const now = present === null ? undefined : hashOf(present);
    const before = this.#hashes.get(path);
    if (now === hashOf(text)) return "unchanged";
    if (now === before || overwrite) return present === null ? "added" : "updated";
    return present === null || before === hashOf(text) ? "edited" : "conflict";
  }

  async #replace(path: string, text: string): Promise<void> {
    const target = join(this.#folder, path);
    // Outside the agents' folder, which a server may be watching.
    const draft = join(this.#folder, `.reins-import-${process.pid}.tmp`);
    await mkdir(dirname(target), { recursive: true });
    await writeFile(draft, text);
    await rename(draft, target);
  }
}

/** Other line ends, as git gives a file on Windows, are no edit. */
function hashOf(text: string): string {
  return textHash(text.replaceAll("\r\n", "\n"));
}

function readIfThere(path: string): Promise<string | null> {
  return readFile(path, "utf8").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return null;
    throw new Error(`${path} can't be read: ${error.message}`);
  });
}
