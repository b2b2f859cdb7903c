import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type BuildEnvironmentOptions, type Plugin } from "vite";

/** Writes `.br` and `.gz` siblings, so that the server compresses nothing at request time. */
const precompress: Plugin = {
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

/** Ships each operation as a short plain string, so that the bundler can drop those that nothing sends. */
const plainOperations: Plugin = {
  name: "plain-operations",
  enforce: "pre",
  transform(code, id) {
    if (!id.includes("/generated/")) return;
    const operation = /new TypedDocumentString\(`([^`]*)`.*?\) as /g;
    return code.replace(operation, (_, text: string) => `\`${text.replace(/\s+/g, " ").trim()}\` as `);
  },
};

const elements: BuildEnvironmentOptions = {
  outDir: "dist/elements",
  lib: { entry: "src/reins.ts", formats: ["es"], fileName: "reins" },
  // Vite leaves a library's whitespace to a later bundler, and this one goes straight to browsers.
  rolldownOptions: { output: { minify: true } },
};

export default defineConfig(({ mode }) => ({
  base: "./",
  plugins: [plainOperations, precompress],
  build: {
    // The first versions with light-dark(). For older ones Vite would rewrite it to ignore the host's scheme.
    target: ["chrome123", "firefox128", "safari18"],
    modulePreload: false,
    ...(mode === "elements" ? elements : {}),
  },
}));
