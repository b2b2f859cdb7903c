import fs from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { StorageFailed } from "../failures.ts";
import { abandon, guardAgainstCrash, type PostgresModule } from "./crash-guard.ts";

// PGlite never syncs by default. Making it do so uses its internals, which is why its version is pinned.

interface EmscriptenStream {
  /** The host's descriptor. A directory has none. */
  nfd?: number;
  node: unknown;
}

interface EmscriptenModule {
  NODEFS: {
    stream_ops: { fsync?: (stream: EmscriptenStream) => number };
    realPath(node: unknown): string;
  };
}

/** PostgreSQL's fdatasync does nothing under Emscripten, so the log has to use fsync. */
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
  // The operating system caches the files too, and can give that memory back.
  ...["-c", "shared_buffers=32MB"],
];

class SyncingNodeFS extends NodeFS {
  module: PostgresModule | undefined;

  override async init(...args: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...args);
    const keep = (module: unknown): void => void (this.module = module as PostgresModule);
    const preRun = [...(emscriptenOpts.preRun ?? []), addFsync, keep];
    return { emscriptenOpts: { ...emscriptenOpts, preRun } };
  }
}

function addFsync(module: unknown): void {
  const { NODEFS } = module as EmscriptenModule;
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    if (nfd === undefined) syncPath(NODEFS.realPath(node));
    else fs.fsyncSync(nfd);
    return 0;
  };
}

export function syncPath(path: string): void {
  const descriptor = fs.openSync(path, "r");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** A PGlite whose commits are on the disk by the time they return. It throws StorageFailed if PostgreSQL dies. */
export async function openDurablePGlite(folder: string): Promise<PGlite> {
  let lastWords: string | undefined;
  const explain = (thrown: unknown): StorageFailed =>
    new StorageFailed(lastWords ?? (thrown as Partial<Error>).message ?? String(thrown));
  function onStderr(line: string): boolean {
    lastWords ??= /^[^"]*\b(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
    return false;
  }

  const files = new SyncingNodeFS(folder);
  try {
    const pglite = await PGlite.create({ fs: files, startParams: START_PARAMS, onStderr });
    guardAgainstCrash(pglite.Module, explain);
    return pglite;
  } catch (thrown) {
    const failure = explain(thrown);
    if (files.module) abandon(files.module, failure);
    throw failure;
  }
}
