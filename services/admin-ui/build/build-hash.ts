import { createHash } from "node:crypto";
import type { Plugin } from "vite";

const PLACEHOLDER = "BUILD_HASH";

export const chunkFileNames = `[name]-${PLACEHOLDER}.js`;

/** Names all scripts by one hash of them all. Scripts name each other often, and a repeated hash compresses away. */
export const buildHash: Plugin = {
  name: "build-hash",
  generateBundle(_, bundle) {
    const scripts = Object.values(bundle).filter((file) => file.type === "chunk");
    const contents = scripts.map(({ fileName, code }) => fileName + code).sort();
    const hash = createHash("sha256").update(contents.join()).digest("hex").slice(0, 8);
    for (const script of scripts) {
      script.code = script.code.replaceAll(PLACEHOLDER, hash);
      script.fileName = script.fileName.replace(PLACEHOLDER, hash);
    }
  },
};
