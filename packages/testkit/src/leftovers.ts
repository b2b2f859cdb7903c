import { spawn } from "node:child_process";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Writable } from "node:stream";

export type Leftover = { pid: number; signal: NodeJS.Signals } | { folder: string };

const leftovers = new Set<Leftover>();
let reaper: Writable | undefined;

/** Has a process or folder cleared away when this process ends. Returns a function that calls that off. */
export function reapOnExit(leftover: Leftover): () => void {
  leftovers.add(leftover);
  tellReaper();
  return () => {
    if (leftovers.delete(leftover)) tellReaper();
  };
}

export interface TempFolder {
  path: string;
  remove(): Promise<void>;
}

export async function createTempFolder(prefix: string, parent = tmpdir()): Promise<TempFolder> {
  const folder = await realpath(await mkdtemp(path.join(parent, prefix)));
  const forget = reapOnExit({ folder });
  return {
    path: folder,
    async remove() {
      await rm(folder, { recursive: true, force: true, maxRetries: 10 });
      forget();
    },
  };
}

function tellReaper(): void {
  reaper ??= startReaper();
  reaper.write(`${JSON.stringify([...leftovers])}\n`);
}

// An exit handler would not do: test runners end their workers with a signal.
function startReaper(): Writable {
  const child = spawn(process.execPath, [path.join(import.meta.dirname, "reaper.js")], {
    // Its own process group keeps Ctrl-C from reaching it.
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  child.unref();
  return child.stdin;
}
