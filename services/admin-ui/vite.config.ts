import { defineConfig, type BuildEnvironmentOptions, type Plugin } from "vite";
import { compactOperations } from "./build/compact-operations.ts";
import { compactTemplates } from "./build/compact-templates.ts";
import { fetchBeforeImport } from "./build/fetch-before-import.ts";
import { precompress } from "./build/precompress.ts";
import { splitLanguages } from "./build/split-languages.ts";
import { standaloneEntry } from "./build/standalone-entry.ts";

/** Or the console would show in the system's theme before the chosen one. Vite drops this from `index.html`. */
const themeBeforePaint: Plugin = {
  name: "theme-before-paint",
  transformIndexHtml: (page) => page.replace(`<script type="module"`, `$& blocking="render"`),
};

// Left alone, each set of elements that share a module gets a script: thirty requests for one editor. This copies
// the small ones into the scripts that use them. A module still runs only once.
const codeSplitting = { inlineChunks: { maxSize: 15_000 } };

const elements: BuildEnvironmentOptions = {
  outDir: "dist/elements",
  lib: { entry: { reins: "src/reins.ts", index: "src/index.ts" }, formats: ["es"] },
  rolldownOptions: {
    preserveEntrySignatures: "exports-only",
    // Vite leaves a library's whitespace to a later bundler, and this one goes straight to browsers.
    output: { minify: true, comments: false, generatedCode: { symbols: false }, codeSplitting },
  },
};

export default defineConfig(({ mode }) => ({
  base: "./",
  plugins: [
    compactOperations,
    compactTemplates,
    fetchBeforeImport,
    mode === "elements" && [splitLanguages(), standaloneEntry("reins.js")],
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
