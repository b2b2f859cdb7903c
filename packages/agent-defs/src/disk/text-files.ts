import { constants, type Stats } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { readText } from "@reins/text-files/read-text";
import { Refusal, toRefusal } from "../problems.ts";

export const maxFileBytes = 2 ** 20;

export interface TextFile {
  /** Changes when the file is written or replaced. */
  stamp: string;
  /** The text with LF line ends, or why there is none. */
  content: string | Refusal;
}

/** Reads text files, and reads each again only once it has changed. */
export class TextFiles {
  #earlier = new Map<string, TextFile>();
  #current = new Map<string, TextFile>();

  /** Forgets the files that weren't asked for in the round before. */
  startRound(): void {
    this.#earlier = this.#current;
    this.#current = new Map();
  }

  async read(path: string): Promise<TextFile> {
    let stamp = "";
    try {
      const askedAt = Date.now();
      const stats = await stat(path);
      stamp = stampOf(stats);
      const known = this.#current.get(path) ?? this.#earlier.get(path);
      const file = known?.stamp === stamp ? known : { stamp, content: await readTextFile(path, stats) };
      if (stampIsFinal(stats, askedAt)) this.#current.set(path, file);
      return file;
    } catch (error) {
      return { stamp, content: toRefusal(error) };
    }
  }
}

export function stampOf({ dev, ino, size, mtimeMs, ctimeMs }: Stats): string {
  return [dev, ino, size, mtimeMs, ctimeMs].join();
}

/** File times move in ticks, so a second write within the same tick can leave the stamp as it was. */
function stampIsFinal({ ctimeMs }: Stats, now: number): boolean {
  const tickMs = ctimeMs % 1000 === 0 ? 2000 : 20;
  return Math.abs(now - ctimeMs) > tickMs;
}

async function readTextFile(path: string, stats: Stats): Promise<string> {
  if (!stats.isFile()) {
    throw new Refusal(
      "UNREADABLE",
      "This is a folder, pipe, socket or device. Put a text file in its place.",
    );
  }
  if (stats.size > maxFileBytes) throw new Refusal("TOO_LARGE", "The file is over 1 MiB. Shorten it.");
  // Without O_NONBLOCK, a pipe swapped in since the stat would block for ever.
  const bytes = await readFile(path, { flag: constants.O_RDONLY | constants.O_NONBLOCK });
  // Agent files are shared with other tools and kept in git, which takes UTF-16 for binary.
  return readText(bytes, { utf8Only: true });
}
