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
      await writeFile(`${file}.gz`, gzipSync(content, { level: 9 }));
    }
  },
};
