import { defineConfig, type BuildEnvironmentOptions, type Plugin } from "vite";
import { buildHash, chunkFileNames } from "./build/build-hash.ts";
import { codeSplitting } from "./build/chunks.ts";
import { compactTemplates } from "./build/compact-templates.ts";
import { plainOperations } from "./build/plain-operations.ts";
import { precompress } from "./build/precompress.ts";
import { splitLanguages } from "./build/split-languages.ts";

/** Or the console would show in the system's theme before the chosen one. Vite drops this from `index.html`. */
const themeBeforePaint: Plugin = {
  name: "theme-before-paint",
  transformIndexHtml: (page) => page.replace(`<script type="module"`, `$& blocking="render"`),
};

const elements: BuildEnvironmentOptions = {
  outDir: "dist/elements",
  lib: { entry: { reins: "src/reins.ts", index: "src/index.ts" }, formats: ["es"] },
  // Vite leaves a library's whitespace to a later bundler, and this one goes straight to browsers.
  rolldownOptions: {
    preserveEntrySignatures: "allow-extension",
    output: {
      minify: true,
      comments: false,
      generatedCode: { symbols: false },
      codeSplitting,
      chunkFileNames,
    },
  },
};

export default defineConfig(({ mode }) => ({
  base: "./",
  plugins: [
    plainOperations,
    compactTemplates,
    mode === "elements" && [splitLanguages(), buildHash],
    themeBeforePaint,
    precompress,
  ],
  build: {
    // The first versions with light-dark(). For older ones Vite would rewrite it to ignore the host's scheme.
    target: ["chrome123", "firefox128", "safari18"],
    modulePreload: false,
    // For the explorer's editor, which only that page loads.
    chunkSizeWarningLimit: 800,
    ...(mode === "elements" ? elements : {}),
  },
}));
