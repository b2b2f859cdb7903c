// A program that makes an empty database in the folder that it is given, with a quarter of the memory that PGlite
// takes by itself. It relies on how PGlite runs initdb, and first-start.embedded.test.ts fails if that changes.
import { MemoryFS, PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

const CHUNK_BYTES = 65_536;
/** The server sets its own as it starts. */
const SMALL_BUFFERS = ["-c", "shared_buffers=1MB"];

/** PGlite lets initdb write straight to a MemoryFS. For any other it makes, packs and unpacks a copy in memory. */
class FolderAsMemoryFS extends MemoryFS {
  constructor(private readonly files: NodeFS) {
    super();
  }

  override init(...args: Parameters<MemoryFS["init"]>): ReturnType<MemoryFS["init"]> {
    return this.files.init(...args);
  }

  override closeFs(): Promise<void> {
    return this.files.closeFs();
  }
}

/** Writes only the chunks that differ, since memory that has never been written takes no room. */
function copyChanges(from: Uint8Array, to: Uint8Array): Uint8Array {
  for (let start = 0; start < from.length; start += CHUNK_BYTES) {
    const source = from.subarray(start, start + CHUNK_BYTES);
    const target = to.subarray(start, start + CHUNK_BYTES);
    if (Buffer.compare(source, target) !== 0) target.set(source);
  }
  return to;
}

/** For initdb, PGlite saves a second instance's 128 MB of mostly unused memory, and puts it back for each step. */
function copyMemorySparsely({ Module: module }: PGlite): void {
  const sparse = (memory: Uint8Array): Uint8Array =>
    Object.assign(memory, {
      slice: () => copyChanges(memory, new Uint8Array(memory.length)),
      set: (saved: Uint8Array, offset?: number) =>
        offset === undefined ? copyChanges(saved, memory) : memory.subarray(offset).set(saved),
    });
  // The view is replaced whenever the memory grows.
  let view = sparse(module.HEAPU8 as Uint8Array);
  Object.defineProperty(module, "HEAPU8", {
    get: () => view,
    set: (grown: Uint8Array) => (view = sparse(grown)),
  });
}

const create = PGlite.create.bind(PGlite);
PGlite.create = (async (options: PGliteOptions) => {
  const forInitdb = await create(options);
  copyMemorySparsely(forInitdb);
  return forInitdb;
}) as typeof PGlite.create;

let lastComplaint = "";
try {
  const pglite = await create({
    fs: new FolderAsMemoryFS(new NodeFS(process.argv[2] ?? "")),
    initDbStartParams: SMALL_BUFFERS,
    onStderr(line) {
      lastComplaint = /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1] ?? lastComplaint;
      return false;
    },
  });
  await pglite.close();
  process.exit(0);
} catch (error) {
  console.error(lastComplaint || (error as Error).message);
  process.exit(1);
}
