import { watch, type FSWatcher } from "node:fs";
import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { PathPoller } from "./path-poller.ts";
import { stampOf } from "./text-files.ts";
import { walkFolders } from "./walk-folders.ts";

/** Counted from the first event of a burst, so that a steady stream of edits can't put the notice off. */
const gatherMs = 75;
const folderPollMs = 100;
const linkPollMs = 500;
const retryMs = 500;
/** Some mounts, such as NFS, send no events. Rescans are further apart where they take long. */
const rescanMs = 2000;
const rescanShare = 0.02;

/** The load reports these as problems, and mending them causes an event. */
const pathErrors = new Set(["ENOENT", "ENOTDIR", "ELOOP", "EACCES"]);

/** Calls `onChange` soon after anything in the folders changes. Resolves once it is watching. */
export async function watchCatalog(
  folders: string[],
  onChange: () => void,
  onError: (error: unknown) => void,
): Promise<{ close(): Promise<void> }> {
  const watcher = new CatalogWatcher(folders, onChange, onError);
  await watcher.start();
  return { close: () => watcher.close() };
}

/** Takes the same walk as a load, so that it watches exactly what a load reads. */
class CatalogWatcher {
  readonly #folders: string[];
  readonly #onChange: () => void;
  readonly #onError: (error: unknown) => void;
  readonly #folderPoller = new PathPoller(folderPollMs, () => this.#schedule(gatherMs));
  readonly #linkPoller = new PathPoller(linkPollMs, () => this.#schedule(gatherMs));
  #watchers: FSWatcher[] = [];
  #work: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #rescanTimer: NodeJS.Timeout | undefined;
  #stamps: string | undefined;
  #scheduled = false;
  #failing = false;
  #closed = false;

  constructor(folders: string[], onChange: () => void, onError: (error: unknown) => void) {
    this.#folders = folders.map((folder) => resolve(folder));
    this.#onChange = onChange;
    this.#onError = onError;
  }

  start(): Promise<void> {
    for (const folder of this.#folders) this.#folderPoller.add(folder);
    return (this.#work = this.#rewatch().then(() => this.#rescan()));
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#work;
    clearTimeout(this.#rescanTimer);
    for (const watcher of this.#watchers) watcher.close();
    this.#folderPoller.keepOnly(new Set());
    this.#linkPoller.keepOnly(new Set());
  }

  #schedule(delayMs: number): void {
    if (this.#scheduled || this.#closed) return;
    this.#scheduled = true;
    this.#timer = setTimeout(() => {
      this.#work = this.#work.then(() => this.#notify()).catch(this.#onError);
    }, delayMs);
  }

  /** Compares every file's stamp with the one before, and plans the next rescan. */
  async #rescan(): Promise<void> {
    const started = performance.now();
    const paths: string[] = [];
    const { files } = await walkFolders(this.#folders, { onFile: (path) => paths.push(path) });
    const stamps =
      (await Promise.all(paths.map((path) => stat(path).then(stampOf, () => "")))).join() +
      files.map(({ path }) => path).join();
    if (this.#stamps !== undefined && stamps !== this.#stamps) this.#schedule(gatherMs);
    this.#stamps = stamps;
    const delayMs = Math.max(rescanMs, (performance.now() - started) / rescanShare);
    this.#rescanTimer = setTimeout(() => {
      if (!this.#closed) this.#work = this.#work.then(() => this.#rescan()).catch(this.#onError);
    }, delayMs);
  }

  /** Watches first and tells second, so that no change falls between the caller's load and the watch. */
  async #notify(): Promise<void> {
    this.#scheduled = false;
    await this.#rewatch();
    if (!this.#closed) this.#onChange();
  }

  /** Opens every watcher anew: a directory made again under its old name needs a new one. */
  async #rewatch(): Promise<void> {
    const stale = this.#watchers;
    const links = new Set<string>();
    const failures: unknown[] = [];
    this.#watchers = [];
    await walkFolders(this.#folders, {
      onDirectory: (path) => this.#open(path, failures),
      onLink: (path) => {
        links.add(path);
        this.#linkPoller.add(path);
        this.#open(path, failures);
      },
    });
    for (const watcher of stale) watcher.close();
    this.#linkPoller.keepOnly(links);

    // When the system is out of watchers, the retries keep the catalog live. The failure is told once.
    const wasFailing = this.#failing;
    this.#failing = failures.length > 0;
    if (this.#failing) this.#schedule(retryMs);
    if (this.#failing && !wasFailing) this.#onError(failures[0]);
  }

  #open(path: string, failures: unknown[]): void {
    const changed = (): void => this.#schedule(gatherMs);
    try {
      this.#watchers.push(watch(path, changed).on("error", changed));
    } catch (error) {
      if (!pathErrors.has((error as NodeJS.ErrnoException).code ?? "")) failures.push(error);
    }
  }
}
