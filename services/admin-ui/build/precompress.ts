import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Writes `.br` and `.gz` siblings, so that the server compresses nothing at request time. */
export const precompress: Plugin = {
  name: "precompress",
  async writeBundle({ dir = "" }, bundle) {
    for (const name of Object.keys(bundle)) {
      const file = path.join(dir, name);
      const content = await readFile(file);
      await writeFile(`${file}.br`, brotliCompressSync(content));
      await writeFile(`${file}.gz`, smallestGzip(content));
    }
  },
};

/** `memLevel` sets the size of gzip's blocks, and smaller ones suit a script that mixes code, CSS and text. */
function smallestGzip(content: Buffer): Buffer {
  const tries = [5, 6, 7, 8].map((memLevel) => gzipSync(content, { level: 9, memLevel }));
  return tries.reduce((best, next) => (next.length < best.length ? next : best));
}
