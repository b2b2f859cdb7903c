import { unwatchFile, watchFile, type Stats } from "node:fs";

/** Notices when a path comes to lead somewhere else. A watcher can't, since it stays with what it opened. */
export class PathPoller {
  readonly #paths = new Set<string>();
  readonly #intervalMs: number;
  readonly #listener: (now: Stats, before: Stats) => void;

  constructor(intervalMs: number, onChange: () => void) {
    this.#intervalMs = intervalMs;
    this.#listener = (now, before) => {
      // A path that is missing from the start is reported once, with both stats zeroed.
      if (now.nlink > 0 || before.nlink > 0) onChange();
    };
  }

  add(path: string): void {
    if (this.#paths.has(path)) return;
    this.#paths.add(path);
    watchFile(path, { interval: this.#intervalMs }, this.#listener);
  }

  keepOnly(wanted: ReadonlySet<string>): void {
    for (const path of this.#paths) {
      if (wanted.has(path)) continue;
      this.#paths.delete(path);
      unwatchFile(path, this.#listener);
    }
  }
}
